package dexfile

import (
	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/interpret"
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
