// Package dexfile reads Pokédex files as people really have them, and writes them.
//
// [Read] takes classic text, CSV, an Excel workbook, JSON or Pokémon Essentials'
// pokemon.txt, and tells them apart by their content. Its [Report] has the species,
// what each column became, and every warning and error. Where a guess was wrong,
// read the file again with [Options].
//
// [WriteCSV] and [WriteClassic] write files that Read takes back.
package dexfile

import (
	"io"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/classic"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/delimited"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/interpret"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// The types of Read are declared in internal, where the formats share them.
type (
	// Options are the user's corrections. The zero value detects everything.
	Options = table.Options
	// Header is the answer to "is the first row a header?".
	Header = table.Header
	// Scale is what the numbers in a catch column mean.
	Scale = table.Scale
	// Field is what a column can become.
	Field = table.Field
	// Column is one column of a file and what it became.
	Column = table.Column
	// Report is what Read made of a file.
	Report = interpret.Report
	// Origin is where a file has a species, and what it says of its picture.
	Origin = interpret.Origin
)

// Values for Options. The two Autos leave the choice to Read.
const (
	HeaderAuto = table.HeaderAuto
	HeaderYes  = table.HeaderYes
	HeaderNo   = table.HeaderNo
	ScaleAuto  = table.ScaleAuto
	NoColumn   = interpret.NoColumn
)

// Fields lists every field.
func Fields() []Field { return slices.Clone(table.Fields) }

// Scales lists the scales that a file can have.
func Scales() []Scale { return []Scale{table.ScalePercent, table.ScaleRate, table.ScaleFraction} }

// ParseScale reads a scale's value or a usual name for it, such as "%" or "0-255".
func ParseScale(text string) (Scale, error) {
	switch strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "–", "-") {
	case "", "auto", "automatic":
		return ScaleAuto, nil
	case "percent", "percentage", "%", "100", "0-100", "0..100":
		return table.ScalePercent, nil
	case "rate", "capture rate", "capture_rate", "255", "0-255", "0..255":
		return table.ScaleRate, nil
	case "fraction", "1", "0-1", "0..1":
		return table.ScaleFraction, nil
	}
	return ScaleAuto, message.New("file.unknown-scale", message.Text("Text", table.Shorten(text)))
}

// Sample is a small classic file, for players to try and to take after.
const Sample = `8
1 Mossling Grass 45
2 Thornbuck Grass 15
3 Cindermouse Fire 40
4 Kilnback Fire 10
5 Puddlepup Water 50
6 Sir Ripple Water 20
7 Zapwren Electric 35
8 Moonmoth Psychic 3
`

// WriteCSV writes all of a Pokédex, for spreadsheets and for Read.
func WriteCSV(w io.Writer, d *dex.Dex) error { return delimited.Write(w, d, nil) }

// WriteCSVWithImages is WriteCSV with an Image column. image gives the name of
// an entry's picture file, or "" if it has none.
func WriteCSVWithImages(w io.Writer, d *dex.Dex, image func(entry int) string) error {
	return delimited.Write(w, d, image)
}

// WriteClassic writes a classic file, which keeps only each entry's number,
// name, first type and catch %.
func WriteClassic(w io.Writer, d *dex.Dex) error { return classic.Write(w, d) }

// SpreadsheetText puts an apostrophe wherever a spreadsheet could start to run the
// text as a formula: at its start, or after a semicolon. Read takes it off again.
func SpreadsheetText(text string) string { return table.Guarded(text) }

// Clean gives text the spelling that it has when it is read from a file.
func Clean(text string) string { return table.Clean(text) }

// SplitTypes reads the types in one cell, such as "Water/Ice".
func SplitTypes(cell string) []string { return table.SplitTypes(cell) }
