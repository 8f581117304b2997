package table

import (
	"fmt"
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
func Trim(text string) string { return strings.TrimFunc(text, IsInvisible) }

// IsInvisible reports whether r is a space, a control character or a formatting mark.
func IsInvisible(r rune) bool {
	if r <= unicode.MaxASCII {
		return r <= ' ' || r == unicode.MaxASCII
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Cf, r)
}

// IsBlank reports whether a cell is empty, or holds a usual way to say so.
func IsBlank(cell string) bool {
	if strings.Trim(cell, "-–—_ ") == "" {
		return true
	}
	return slices.ContainsFunc(blankWords, func(word string) bool { return len(cell) == len(word) && strings.EqualFold(cell, word) })
}

var blankWords = []string{"null", "none", "nil", "nan", "na", "n/a", "#n/a", `\N`, "(none)", "undefined", "[]", "?"}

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

// cellBreaks start a new cell in some spreadsheet, quoted or not: one that splits
// on semicolons sees no quotes in the middle of what it takes for a cell.
const cellBreaks = ";\t\r\n"

// Guarded puts an apostrophe wherever a spreadsheet could start to run the text
// as a formula.
func Guarded(cell string) string {
	return atFormulas(cell, func(part string) string { return "'" + part })
}

// Unguarded takes off the apostrophes that Guarded puts on.
func Unguarded(cell string) string {
	return atFormulas(cell, func(part string) string { return strings.TrimPrefix(part, "'") })
}

// atFormulas changes each part of the cell that begins like a formula.
func atFormulas(cell string, change func(part string) string) string {
	if !strings.ContainsAny(cell, cellBreaks) && !startsFormula(cell) {
		return cell
	}
	var changed strings.Builder
	for cell != "" {
		part := cell
		if end := strings.IndexAny(cell, cellBreaks); end >= 0 {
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
	return strings.IndexAny(strings.TrimLeft(text, `'" `), "=+-@\t\r\n＝＋－＠") == 0
}
