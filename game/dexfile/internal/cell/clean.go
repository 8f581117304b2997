// Package cell reads the text of one cell, whatever its format or its column.
package cell

import (
	"fmt"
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
	if isTidy(text) {
		return norm.NFC.String(text)
	}
	var kept strings.Builder
	var last rune
	for _, r := range text {
		// Emoji and Persian words need their joiners.
		joins := (r == '\u200c' || r == '\u200d') && last > unicode.MaxLatin1
		if unicode.IsSpace(r) || !IsInvisible(r) || joins {
			kept.WriteRune(r)
			last = r
		}
	}
	return norm.NFC.String(Trim(strings.Join(strings.Fields(kept.String()), " ")))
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

// isTidy spots text in any script that has nothing to drop, and so needs no copy.
func isTidy(text string) bool {
	last := ' '
	for _, r := range text {
		if r == unicode.ReplacementChar || IsInvisible(r) && (r != ' ' || last == ' ') {
			return false
		}
		last = r
	}
	return last != ' '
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
	for _, word := range []string{"null", "none", "nil", "nan", "na", "n/a", "#n/a", `\N`, "(none)", "undefined", "[]", "?"} {
		if len(cell) == len(word) && strings.EqualFold(cell, word) {
			return true
		}
	}
	return false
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
