package dexfile

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// clean gives text one spelling: accents composed, invisible characters
// dropped, and single ordinary spaces between words.
func clean(text string) string {
	if isPlain(text) {
		return text
	}
	var kept strings.Builder
	var last rune
	for _, r := range text {
		// Emoji and Persian words need their joiners.
		joins := (r == '\u200c' || r == '\u200d') && last > unicode.MaxLatin1
		if unicode.IsSpace(r) || !isInvisible(r) || joins {
			kept.WriteRune(r)
			last = r
		}
	}
	return norm.NFC.String(trim(strings.Join(strings.Fields(kept.String()), " ")))
}

// isPlain spots the usual text, which is clean already.
func isPlain(text string) bool {
	for i := range len(text) {
		c := text[i]
		if c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(text)-1 || text[i-1] == ' ') {
			return false
		}
	}
	return true
}

func trim(text string) string { return strings.TrimFunc(text, isInvisible) }

func isInvisible(r rune) bool {
	if r <= unicode.MaxASCII {
		return r <= ' ' || r == unicode.MaxASCII
	}
	return unicode.IsSpace(r) || unicode.IsControl(r) || unicode.Is(unicode.Cf, r)
}

// isBlank reports whether a cell is empty, or holds a usual way to say so.
func isBlank(cell string) bool {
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
