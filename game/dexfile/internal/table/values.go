package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// IsBuiltIn reports whether a built-in species has this name.
func IsBuiltIn(name string) bool {
	_, found := dex.Lookup(name)
	return found
}

// TypeSeparators can stand between two types in one cell.
const TypeSeparators = ",/|;&+、・／，"

// StandardTypes are the eighteen types in English.
var StandardTypes = strings.Fields(`normal fire water electric grass ice fighting poison ground
	flying psychic bug rock ghost dragon dark steel fairy`)

// IsStandardType reports whether the word is one of the eighteen types, in any case.
func IsStandardType(word string) bool { return isOneOf(StandardTypes, word) }

// IsKnownType is IsStandardType in any language. It is weaker evidence, since
// "Sol" and "Gift" are also names.
func IsKnownType(word string) bool {
	const longest = 32
	if len(word) > longest {
		return false
	}
	_, known := dex.StandardType(word)
	return known
}

// TypeName sees a standard type in "Grass." or "Ｇｒａｓｓ", and keeps others as written.
func TypeName(written string) string {
	if !IsStandardType(written) {
		if folded := dex.Fold(written); IsStandardType(folded) {
			written = folded
		}
	}
	return dex.TypeName(written)
}

// SplitTypes reads "Grass/Poison", "['grass', 'poison']" and the like. A space
// or a hyphen parts only standard types, so that "Sci-Fi" stays whole.
func SplitTypes(cell string) []string {
	var types []string
	for part := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(TypeSeparators, r) }) {
		if part = strings.Trim(part, ` '"[]{}`); !IsBlank(part) {
			types = append(types, part)
		}
	}
	if len(types) == 1 && strings.ContainsAny(types[0], " -") {
		words := strings.Fields(strings.NewReplacer(" and ", " ", "-", " ", "'", " ").Replace(types[0]))
		if len(words) > 1 && Count(words, IsKnownType) == len(words) {
			return words
		}
	}
	return types
}

// IsOneType reports whether a type reads back as itself. Any other must be written in quotes.
func IsOneType(name string) bool {
	types := SplitTypes(name)
	return len(types) == 1 && types[0] == name && !IsNumber(name) && !SaysNo(name) && TypeName(name) == name
}

// SaysNo spots a second type or a later stage that is filled in only to say that there is none.
func SaysNo(text string) bool {
	return isOneOf([]string{"0", "no", "false", "doesnotevolve", "noevolution", "final", "finalform", "finalstage"}, dex.Fold(text))
}

var nameWord = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN'’♀♂・-]*$|^\p{Lu}\pL?\.$|^[♀♂]$`)

// LooksLikeName tells "Sir Ripple Jr." from a line of prose, verse or code.
func LooksLikeName(text string) bool {
	const mostWords, mostLetters = 4, 30
	if utf8.RuneCountInString(text) > mostLetters || !strings.ContainsFunc(text, unicode.IsLetter) {
		return false
	}
	words := strings.Fields(text)
	if len(words) > mostWords || Count(words, nameWord.MatchString) < len(words) {
		return IsBuiltIn(text) && !strings.HasSuffix(text, ",")
	}
	small := Count(words, func(word string) bool { return strings.IndexFunc(word, unicode.IsLower) == 0 })
	return small == 0 || small == len(words) && small <= 2
}

// FirstStage is how an "Evolves from" cell says dex.NoEarlierStage.
const FirstStage = "(first stage)"

// Unknown is how a cell says that a built-in name is not to get its usual HP, colour or shape.
const Unknown = "(unknown)"

// NthOfLabel is how "Mossling [2]" names the second entry with that label.
var NthOfLabel = regexp.MustCompile(`^(.+) \[([1-9]\d{0,5})\]$`)

// IsLegendWord spots "Legendary", "Sub-legendary", "Mythical" and the like.
func IsLegendWord(text string) bool {
	word := strings.TrimPrefix(dex.Fold(text), "sub")
	return strings.HasPrefix(word, "legend") || strings.HasPrefix(word, "myth")
}

var (
	groupedDigits = regexp.MustCompile(`^-?[1-9]\d{0,2}([,. '’\x{a0}\x{202f}]\d{3})+([.,]0{1,2})?$`)
	groupingMark  = regexp.MustCompile(`[^-\d]`)
	numberPrefix  = regexp.MustCompile(`^(?i)(#|№|n[or°º]\.?|')\s*`)
	formSuffix    = regexp.MustCompile(`^(-?\d+)([-_.]\d{1,2}|[a-hA-H]|[-_ ]\(?\pL.*)$`)
)

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// HasDigit reports whether any of the text is a digit.
func HasDigit(text string) bool { return strings.ContainsFunc(text, unicode.IsDigit) }

// StartsWithDigit passes numbers, and numbers with a slip in them such as "3q3".
func StartsWithDigit(text string) bool {
	text = strings.TrimPrefix(text, ".")
	return text != "" && isDigit(text[0])
}

// ParseDecimal reads a number with a decimal point or comma. Unlike
// strconv.ParseFloat it takes no hexadecimal, underscores, "Inf" or "NaN".
func ParseDecimal(text string) (float64, bool) {
	if whole, isDigits := parseDigits(text); isDigits {
		return float64(whole), true
	}
	if !IsPlain(text) {
		text = strings.ReplaceAll(width.Narrow.String(Clean(text)), "−", "-")
	}
	if text == "" || strings.TrimLeft(text, "0123456789.,+-eE") != "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return value, err == nil
}

// parseDigits reads the usual number, which is a few digits and nothing else.
func parseDigits(text string) (whole int, isDigits bool) {
	for i := range len(text) {
		if whole = 10*whole + int(text[i]-'0'); !isDigit(text[i]) || i == 9 {
			return 0, false
		}
	}
	return whole, text != ""
}

// IsNumber reports whether a cell is a number of any kind: 7, #007, 007-1, 4.5 or 45%.
func IsNumber(cell string) bool {
	if _, isDigits := parseDigits(cell); isDigits || !HasDigit(cell) {
		return isDigits
	}
	if _, isDecimal := ParseDecimal(strings.TrimRight(cell, "% ")); isDecimal {
		return !strings.HasSuffix(cell, ",") // "1," is a number and a delimiter
	}
	_, doubt, err := ParseEntryNumber(cell)
	return err == nil && (doubt.Key == "" || !strings.ContainsFunc(cell, unicode.IsLetter))
}

// WithoutGrouping turns 1,025 and 1 025 into 1025.
func WithoutGrouping(text string) string {
	if len(text) < len("1,000") {
		return text
	}
	match := groupedDigits.FindStringSubmatch(text)
	if match == nil {
		return text
	}
	return groupingMark.ReplaceAllString(strings.TrimSuffix(text, match[2]), "")
}

// ParseEntryNumber reads an entry's number, with a doubt if it had to choose.
func ParseEntryNumber(cell string) (number int, doubt message.Message, err error) {
	if whole, isDigits := parseDigits(cell); isDigits {
		return whole, doubt, nil
	}
	value, isDecimal := ParseDecimal(cell)
	if !isDecimal || strings.ContainsAny(cell, ".,") {
		cell = numberPrefix.ReplaceAllString(cell, "")
		if digits := WithoutGrouping(cell); digits != cell {
			if strings.HasSuffix(cell, ".000") {
				doubt = message.New("file.cell.thousands")
			}
			cell = digits
		}
		value, isDecimal = ParseDecimal(cell)
	}
	if !isDecimal || value != math.Trunc(value) {
		match := formSuffix.FindStringSubmatch(cell)
		if match == nil {
			return 0, doubt, message.New("file.cell.not-whole")
		}
		value, _ = strconv.ParseFloat(match[1], 64) // too long gives infinity
		doubt = message.New("file.cell.number-suffix")
	}
	if math.Abs(value) > dex.MaxNumber {
		return 0, doubt, message.New("file.cell.long-number")
	}
	return int(value), doubt, nil
}
