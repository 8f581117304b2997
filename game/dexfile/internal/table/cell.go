package table

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Clean gives text one spelling: accents composed, invisible characters
// dropped, and single ordinary spaces between words.
func Clean(text string) string {
	if IsPlain(text) {
		return text
	}
	last := ' '
	kept := strings.Map(func(r rune) rune {
		joins := (r == '\u200c' || r == '\u200d') && last > unicode.MaxLatin1 // as emoji and Persian words need
		if IsInvisible(r) && !unicode.IsSpace(r) && !joins {
			return -1
		}
		last = r
		return r
	}, text)
	return norm.NFC.String(Trim(strings.Join(strings.Fields(kept), " ")))
}

var colorCode = regexp.MustCompile(`\x1b\[[0-9;:]*[mK]`)

// WithoutColorCodes is for text that a program wrote for a terminal.
func WithoutColorCodes(text string) string {
	if !strings.Contains(text, "\x1b") { // which saves a copy
		return text
	}
	return colorCode.ReplaceAllString(text, "")
}

// IsPlain spots the usual text, which is clean already.
func IsPlain(text string) bool {
	for i := range len(text) {
		c := text[i]
		if c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(text)-1 || text[i-1] == ' ') {
			return false
		}
	}
	return true
}

// Trim drops the invisible characters around text.
func Trim(text string) string {
	if text == "" || isVisibleASCII(text[0]) && isVisibleASCII(text[len(text)-1]) {
		return text
	}
	return strings.TrimFunc(text, IsInvisible)
}

func isVisibleASCII(c byte) bool { return c > ' ' && c <= '~' }

// IsInvisible reports whether r is a space, a control character or a formatting mark.
func IsInvisible(r rune) bool {
	if r <= unicode.MaxASCII {
		return r <= ' ' || r == unicode.MaxASCII
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Cf, r)
}

// IsBlank reports whether a cell is empty, or holds a usual way to say so.
func IsBlank(cell string) bool {
	if cell == "" || isDigit(cell[0]) {
		return cell == ""
	}
	return strings.TrimLeftFunc(cell, isDash) == "" || isOneOf(blankWords, cell)
}

func isDash(r rune) bool { return r == '-' || r == '–' || r == '—' || r == '_' || r == ' ' }

func isOneOf(words []string, text string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return len(word) == len(text) && strings.EqualFold(word, text) })
}

var (
	blankWords   = []string{"null", "none", "nil", "nan", "na", "n/a", "#n/a", `\N`, "(none)", "undefined", "[]", "?"}
	pendingWords = []string{"tbd", "tba", "tbc", "todo", "wip", "xx", "xxx", "unknown"}
)

// IsPending is IsBlank for a number, which may also be "???" or "TBD". A name or a type can be called that.
func IsPending(cell string) bool {
	return IsBlank(cell) || !isDigit(cell[0]) && (strings.Trim(cell, "#?？") == "" || isOneOf(pendingWords, cell))
}

// Escaped is a cell that reads back as the text: Guarded, and with an apostrophe before a text such as "None".
func Escaped(text string) string {
	if spellsBlank(text) {
		return "'" + text
	}
	return Guarded(text)
}

// Unescaped takes off the apostrophes that Escaped puts on.
func Unescaped(cell string) string {
	if rest, found := strings.CutPrefix(cell, "'"); found && spellsBlank(rest) {
		return rest
	}
	return atFormulas(cell, func(part string) string { return strings.TrimPrefix(part, "'") })
}

func spellsBlank(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && IsBlank(text)
}

// Shorten makes a file's text fit to be quoted in a message.
func Shorten(text string) string {
	const shown = 40
	short := []rune(fmt.Sprintf("%.*s", shown+1, text))
	if len(short) > shown {
		short[shown] = '…'
	}
	return Clean(string(short))
}

// IsComment tells "# A remark" from "#001" and from "# 001".
func IsComment(line string) bool {
	if remark, found := strings.CutPrefix(line, "#"); found {
		remark = strings.TrimLeft(remark, " ")
		return remark == "" || !isDigit(remark[0])
	}
	return strings.HasPrefix(line, "//")
}

// isCellBreak spots what starts a new cell in some spreadsheet, quoted or not: one that splits
// on semicolons sees no quotes in the middle of what it takes for a cell.
func isCellBreak(r rune) bool { return r == ';' || r == '\t' || r == '\r' || r == '\n' }

// Guarded puts an apostrophe wherever a spreadsheet could start to run the text
// as a formula.
func Guarded(cell string) string {
	return atFormulas(cell, func(part string) string { return "'" + part })
}

// atFormulas changes each part of the cell that begins like a formula.
func atFormulas(cell string, change func(part string) string) string {
	if !strings.ContainsFunc(cell, isCellBreak) && !startsFormula(cell) {
		return cell
	}
	var changed strings.Builder
	for cell != "" {
		part := cell
		if end := strings.IndexFunc(cell, isCellBreak); end >= 0 {
			part = cell[:end+1]
		}
		if cell = cell[len(part):]; startsFormula(part) {
			part = change(part)
		}
		changed.WriteString(part)
	}
	return changed.String()
}

// startsFormula looks past apostrophes, so that text with its own keeps them.
func startsFormula(text string) bool {
	for _, r := range text {
		if r != '\'' && r != '"' && r != ' ' {
			return !unicode.IsLetter(r) && strings.ContainsRune("=+-@\t\r\n＝＋－＠", r)
		}
	}
	return false
}
