package dex

import (
	"cmp"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Fold reduces a name to what a search compares: lower-case letters and digits
// without accents, with ♀ and ♂ as f and m. "Mr. Mime" and "mr-mime" fold alike.
func Fold(name string) string {
	var room [4 * MaxNameLength]byte
	return string(appendFolded(room[:0], name))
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

// foldedRunes caches foldByRule for single characters, in pages that are filled on first
// use. That is many times quicker, which a search of 50,000 long names needs.
var foldedRunes [cachedRunes / runesPerPage]atomic.Pointer[[runesPerPage]foldedRune]

const (
	runesPerPage = 256
	cachedRunes  = 0x40000 // the planes that hold letters
)

type foldedRune struct {
	text                  string
	firstClass, lastClass uint8 // the combining classes at either end
}

func appendFolded(to []byte, text string) []byte {
	start, lastClass := len(to), uint8(0)
	for _, r := range text {
		if r >= cachedRunes {
			return append(to[:start], foldByRule(text)...)
		}
		page := foldedRunes[r/runesPerPage].Load()
		if page == nil {
			page = fillPage(r)
		}
		next := &page[r%runesPerPage]
		if next.firstClass != 0 && next.firstClass < lastClass { // marks that are out of order change places
			return append(to[:start], foldByRule(text)...)
		}
		to, lastClass = append(to, next.text...), next.lastClass
	}
	return to
}

func fillPage(r rune) *[runesPerPage]foldedRune {
	page, first := new([runesPerPage]foldedRune), r-r%runesPerPage
	for i := range page {
		parts := norm.NFKD.String(string(first + rune(i)))
		_, lastSize := utf8.DecodeLastRuneInString(parts)
		page[i] = foldedRune{foldByRule(parts), norm.NFKD.PropertiesString(parts).CCC(), norm.NFKD.PropertiesString(parts[len(parts)-lastSize:]).CCC()}
	}
	foldedRunes[r/runesPerPage].Store(page)
	return page
}

// NameKey is Fold, but keeps a name that has no letter or digit.
func NameKey(name string) string { return cmp.Or(Fold(name), name) }
