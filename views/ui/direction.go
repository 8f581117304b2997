package ui

import (
	"bytes"
	"strings"
	"unicode/utf8"
)

// The embeddings, overrides and isolates of Unicode's bidirectional text. In UTF-8 all begin with the same byte.
const directionControls = "\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069"

// WithoutDirectionControls takes out of a page the hidden characters with which
// a name, be it a creature's, a type's or a file's, could turn its neighbours
// around. Our own text has none, and right-to-left names need none.
func WithoutDirectionControls(page []byte) []byte {
	if !hasDirectionControl(page) {
		return page
	}
	for _, control := range directionControls {
		page = bytes.ReplaceAll(page, []byte(string(control)), nil)
	}
	return page
}

// hasDirectionControl reads the page once.
func hasDirectionControl(page []byte) bool {
	for {
		at := bytes.IndexByte(page, directionControls[0])
		if at < 0 {
			return false
		}
		if r, _ := utf8.DecodeRune(page[at:]); strings.ContainsRune(directionControls, r) {
			return true
		}
		page = page[at+1:]
	}
}
