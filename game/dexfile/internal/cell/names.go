package cell

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
)

// IsBuiltIn reports whether a built-in species has this name.
func IsBuiltIn(name string) bool {
	_, found := dex.Lookup(name)
	return found
}

// TypeSeparators can stand between two types in one cell.
const TypeSeparators = ",/|;&+、・／，"

var standardTypes = strings.Fields(`normal fire water electric grass ice fighting poison ground
	flying psychic bug rock ghost dragon dark steel fairy`)

// IsStandardType reports whether the word is one of the eighteen types, in any case.
func IsStandardType(word string) bool {
	return slices.ContainsFunc(standardTypes, func(name string) bool { return len(name) == len(word) && strings.EqualFold(name, word) })
}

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

// StandardTypes lists the eighteen types in English.
func StandardTypes() []string { return slices.Clone(standardTypes) }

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
		if len(words) > 1 && tally.Count(words, IsKnownType) == len(words) {
			return words
		}
	}
	return types
}

var nameWord = regexp.MustCompile(`^[\pL\pN][\pL\pM\pN'’♀♂・-]*$|^\p{Lu}\pL?\.$|^[♀♂]$`)

// LooksLikeName tells "Sir Ripple Jr." from a line of prose, verse or code.
func LooksLikeName(text string) bool {
	const mostWords, mostLetters = 4, 30
	if utf8.RuneCountInString(text) > mostLetters || !strings.ContainsFunc(text, unicode.IsLetter) {
		return false
	}
	words := strings.Fields(text)
	if len(words) > mostWords || tally.Count(words, nameWord.MatchString) < len(words) {
		return IsBuiltIn(text) && !strings.HasSuffix(text, ",")
	}
	small := tally.Count(words, func(word string) bool { return strings.IndexFunc(word, unicode.IsLower) == 0 })
	return small == 0 || small == len(words) && small <= 2
}
