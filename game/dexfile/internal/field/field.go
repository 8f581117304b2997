// Package field describes the fields of a species as files hold them, and knows
// which of them a header names.
package field

import (
	"iter"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
)

// Key identifies a field. Keys are stored with uploads, and must never change.
type Key string

// The core fields. They depend on each other and on other rows, so the reader
// knows them by name. Every other field is a Detail.
const (
	Number      Key = "number"
	Name        Key = "name"
	Form        Key = "form"
	Type1       Key = "type1"
	Type2       Key = "type2"
	Catch       Key = "catch"
	CaptureRate Key = "capture_rate"
	EvolvesFrom Key = "evolves_from"
	EvolvesInto Key = "evolves_into"
	Image       Key = "image"
)

// The details that the reader also knows by name.
const (
	Legend      Key = "legend"
	Description Key = "description"
)

// Field is what a column can become.
type Field struct {
	Key       Key
	Label     string // as players see it
	CSVHeader string
	CSVCell   func(Entry) string // nil for a field that is only read
	Detail    *Detail            // nil for a core field

	headers headers
	// An aside's header is also a word in cells, or a key of other things than
	// species, so it is no sign of a header row or of a list of entries.
	isAside bool
}

// Entry is a species with the cells that it cannot give by itself.
type Entry struct {
	dex.Species
	EarlierStage, Image string
}

// Detail is how to read a field that a species can do without.
type Detail struct {
	// Read takes a clean cell that is not blank. Its error becomes a warning.
	Read func(s *dex.Species, text string) error
	// Inherit, if there is one, fills what the file left out from the built-in
	// species of the same name.
	Inherit func(s *dex.Species, builtIn dex.Species)
	// Stat is set for a battle stat. Its column is also known by a header such as
	// "base.hp", and by holding the built-in species' values.
	Stat func(dex.Species) int
}

// headers are the words that name a field, by their Rank.
type headers struct {
	exact, usual, weak, faint string
	usualForRate              string // usual, and suggesting the scale of 0 to 255
}

// All yields every field, in the order of a CSV file's columns.
func All() iter.Seq[Field] { return slices.Values(fields) }

// Of finds a field by its key.
func Of(key Key) (Field, bool) {
	index := slices.IndexFunc(fields, func(f Field) bool { return f.Key == key })
	if index < 0 {
		return Field{}, false
	}
	return fields[index], true
}

// Label is the field as players see it.
func (k Key) Label() string {
	if f, known := Of(k); known {
		return f.Label
	}
	return string(k)
}

// IsAside reports whether the field's header is a weak sign of a Pokédex.
func (k Key) IsAside() bool {
	f, _ := Of(k)
	return f.isAside
}

// IsStat reports whether the field is a battle stat.
func (f Field) IsStat() bool { return f.Detail != nil && f.Detail.Stat != nil }
