package dexfile

import (
	"iter"
	"slices"
	"strings"
)

// groupKeys name objects whose members belong to the entry itself. Other nested
// objects, such as an evolution with its own name and number, are decoys.
var groupKeys = []string{"base", "stats", "basestats", "fields", "attributes", "properties", "profile", "info", "details", "node"}

// recordCells yields an entry's values under their headers.
func recordCells(record jsonValue) iter.Seq2[string, jsonValue] {
	return func(yield func(string, jsonValue) bool) {
		for key, value := range record.members() {
			if !value.isObject() {
				if !yield(key, value) {
					return
				}
				continue
			}
			m := meaningOf(key)
			isNames := m.field == FieldName && m.rank >= usual
			if !isNames && !slices.Contains(groupKeys, foldKey(key)) {
				if m.field != "" && !yield(key, value) {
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
func (v jsonValue) cellText() string {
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
