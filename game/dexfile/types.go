package dexfile

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

const typeSeparators = ",/|;&+"

var standardTypes = strings.Fields(`normal fire water electric grass ice fighting poison ground
	flying psychic bug rock ghost dragon dark steel fairy`)

func isStandardType(word string) bool {
	return slices.ContainsFunc(standardTypes, func(name string) bool { return len(name) == len(word) && strings.EqualFold(name, word) })
}

// typeName sees a standard type in "Grass." or "Ｇｒａｓｓ", and keeps others as written.
func typeName(written string) string {
	if !isStandardType(written) {
		if folded := dex.Fold(written); isStandardType(folded) {
			written = folded
		}
	}
	return dex.TypeName(written)
}

// splitTypes reads "Grass/Poison", "['grass', 'poison']" and the like. A space
// or a hyphen parts only standard types, so that "Sci-Fi" stays whole.
func splitTypes(cell string) []string {
	var types []string
	for part := range strings.FieldsFuncSeq(cell, func(r rune) bool { return strings.ContainsRune(typeSeparators, r) }) {
		if part = strings.Trim(part, ` '"[]{}`); !isBlank(part) {
			types = append(types, part)
		}
	}
	if len(types) == 1 && strings.ContainsAny(types[0], " -") {
		words := strings.Fields(strings.NewReplacer(" and ", " ", "-", " ", "'", " ").Replace(types[0]))
		if len(words) > 1 && countIf(words, isStandardType) == len(words) {
			return words
		}
	}
	return types
}
