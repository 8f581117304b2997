package dex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to what a search compares: lower-case letters and digits
// without accents, with ♀ and ♂ as f and m. "Mr. Mime" and "mr-mime" fold alike.
func Fold(name string) string {
	var room [4 * MaxNameLength]byte
	return string(folding.append(room[:0], name))
}

func foldByRule(name string) string {
	var folded strings.Builder
	folded.Grow(len(name))
	for _, r := range norm.NFKD.String(name) {
		switch {
		case r == '♀':
			folded.WriteByte('f')
		case r == '♂':
			folded.WriteByte('m')
		case isLetterOrDigit(r) || isMeaningfulMark(r):
			folded.WriteRune(unicode.ToLower(r))
		}
	}
	return folded.String()
}

// isMeaningfulMark tells the marks that make another letter, as in kana and
// Indic scripts, from Latin accents and emoji variation selectors.
func isMeaningfulMark(r rune) bool {
	const lastLatinAccent = 0x036F
	return r > lastLatinAccent && unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
}

// TypeName is the one spelling of a type: "water" and "WATER" give "Water".
// A type in mixed case, such as "SciFi", stays as it was written.
func TypeName(written string) string {
	lower := strings.ToLower(written)
	if _, known := habitatByType[lower]; !known && written != lower && written != strings.ToUpper(written) {
		return written
	}
	first, size := utf8.DecodeRuneInString(lower)
	if size == 0 {
		return ""
	}
	return string(unicode.ToTitle(first)) + lower[size:]
}
