package ui

import "bytes"

// The embeddings, overrides and isolates of Unicode's bidirectional text.
const directionControls = "\u202A\u202B\u202C\u202D\u202E\u2066\u2067\u2068\u2069"

// WithoutDirectionControls takes out of a page the hidden characters with which
// a name, be it a creature's, a type's or a file's, could turn its neighbours
// around. Our own text has none, and right-to-left names need none.
func WithoutDirectionControls(page []byte) []byte {
	for _, control := range directionControls {
		if bytes.ContainsRune(page, control) {
			page = bytes.ReplaceAll(page, []byte(string(control)), nil)
		}
	}
	return page
}
