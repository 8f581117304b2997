package dex

import (
	_ "embed"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// Each row is one of the eighteen types: in English, then in other languages.
//
//go:embed type_names.csv
var typeNamesTable string

var standardByFoldedName = sync.OnceValue(func() map[string]string {
	standard := map[string]string{}
	for _, names := range typeNames()[1:] {
		for _, name := range names {
			standard[Fold(name)] = names[0]
		}
	}
	return standard
})

// StandardType gives the English name of one of the eighteen types: "Feu" and
// "ほのお" give "Fire". Any other type comes back as it is, and not known.
func StandardType(written string) (name string, known bool) {
	if name, known = standardByFoldedName()[Fold(written)]; known {
		return name, true
	}
	return written, false
}

// HabitatOfType is the Home to give a new entry with this first type, in any language.
// [Species.Habitat] knows only English, so that stored entries stay where they were.
func HabitatOfType(written string) Habitat {
	name, _ := StandardType(written)
	return Species{Types: []string{name}}.Habitat()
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
