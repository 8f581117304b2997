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
			isNames := m.Key == field.Name && m.Rank >= field.Usual
			if !isNames && !slices.Contains(groupKeys, field.FoldHeader(key)) {
				if m.Key != "" && !yield(key, value) {
					return
				}
				continue
			}
			for inner, member := range value.members() {
				if isNames {
					inner = key + "." + inner
				}
				if !yield(inner, member) {
					return
				}
			}
		}
	}
}

// cellText flattens a value: ["Grass", "Poison"] and
// [{"type": {"name": "Grass"}}, ...] both give "Grass, Poison".
func (v node) cellText() string {
	if v.isScalar() {
		return v.scalar()
	}
	var parts []string
	for key, member := range v.members() {
		if slices.Contains([]string{"name", "type", "en", "english"}, strings.ToLower(key)) {
			return member.cellText()
		}
		// Three parts are enough to show that there are too many.
		if len(parts) < 3 {
			if part := member.cellText(); part != "" {
				parts = append(parts, part)
			}
		}
	}
	return strings.Join(parts, ", ")
}
