package dexfile

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/interpret"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// Options are the user's corrections to how a file is read. The zero value
// detects everything.
type Options struct {
	// Scale is that of the catch column. A file with a count line is always in percent.
	Scale Scale
	// Columns gives a field's index in Report.Columns, or NoColumn.
	// Fields that are left out are detected.
	Columns map[Field]int
	// SkipBadRows leaves out rows with errors, and warns of them instead.
	SkipBadRows bool
	// Encoding is that of a text file, by its WHATWG name, such as "shift_jis".
	Encoding string
	// Sheet names the sheet of a workbook.
	Sheet string
	// Header says whether the first row of a table is its header.
	Header Header
}

// Header is the answer to "is the first row a header?".
type Header string

// The answers. HeaderAuto asks Read to decide.
const (
	HeaderAuto Header = ""
	HeaderYes  Header = "yes"
	HeaderNo   Header = "no"
)

func (o Options) choices() (table.Choices, error) {
	if o.Header != HeaderAuto && o.Header != HeaderYes && o.Header != HeaderNo {
		return table.Choices{}, fmt.Errorf("whether the first row is a header must be yes or no, not %q", cell.Shorten(string(o.Header)))
	}
	return table.Choices{Encoding: o.Encoding, Sheet: o.Sheet, Header: table.HeaderChoice(o.Header)}, nil
}

// NoColumn says, in Options.Columns, to read a field from no column.
const NoColumn = interpret.NoColumn

func (o Options) corrections() interpret.Corrections {
	columns := make(map[field.Key]int, len(o.Columns))
	for f, column := range o.Columns {
		columns[field.Key(f)] = column
	}
	return interpret.Corrections{Scale: catchrate.Scale(o.Scale), Columns: columns, SkipBadRows: o.SkipBadRows}
}
