package json

import (
	"iter"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
)

// groupKeys name objects whose members belong to the entry itself. Other nested
// objects, such as an evolution with its own name and number, are decoys.
var groupKeys = []string{"base", "stats", "basestats", "fields", "attributes", "properties", "profile", "info", "details", "node"}

// recordCells yields an entry's values under their headers.
func recordCells(record node) iter.Seq2[string, node] {
	return func(yield func(string, node) bool) {
		for key, value := range record.members() {
			if !value.isObject() {
				if !yield(key, value) {
					return
				}
				continue
			}
			m := field.MeaningOf(key)
			// {"name": {"english": …}} and {"evolution": {"prev": …, "next": …}}
			isBranched := m.Key == field.Name && m.Rank >= field.Usual || m.Key == field.EvolvesInto && m.Rank == field.Weak
			if !isBranched && !slices.Contains(groupKeys, field.FoldHeader(key)) {
				if m.Key != "" && !yield(key, value) {
					return
				}
				continue
			}
			for inner, member := range value.members() {
				if isBranched {
					inner = key + "." + inner
				}
				if !yield(inner, member) {
					return
				}
			}
		}
	}
}

// partsUnder is how many of a list's values matter under a header.
func partsUnder(header string) int {
	switch field.MeaningOf(header).Key {
	case field.Image, field.Description:
		return 1
	case field.EvolvesInto:
		return 20
	default:
		return usualParts
	}
}

// usualParts are enough to show that there are too many types.
const usualParts = 3

// textUnder is a value as the cell under a header.
func (v node) textUnder(header string) string {
	if v.isScalar() {
		return v.scalar()
	}
	return v.cellText(partsUnder(header))
}

// cellText flattens a value: ["Grass", "Poison"] and
// [{"type": {"name": "Grass"}}, ...] both give "Grass, Poison".
func (v node) cellText(mostParts int) string {
	if v.isScalar() {
		return v.scalar()
	}
	var parts []string
	for key, member := range v.members() {
		if slices.Contains([]string{"name", "type", "en", "english"}, strings.ToLower(key)) {
			return member.cellText(mostParts)
		}
		if len(parts) < mostParts {
			if part := member.cellText(mostParts); part != "" {
				parts = append(parts, part)
			}
		}
	}
	return strings.Join(parts, ", ")
}
