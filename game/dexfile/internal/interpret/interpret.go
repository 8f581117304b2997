// Package interpret turns a table of any format into species: it chooses the columns,
// decides the catch scale, checks each row, and fills in what the file lacks.
package interpret

import (
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// Corrections are the user's choices. dexfile.Options documents them.
type Corrections struct {
	Scale       catchrate.Scale
	Columns     map[field.Key]int
	SkipBadRows bool
}

// Table interprets a table, and adds to its warnings on the way.
func Table(t *table.Table, asked Corrections) Result {
	var r Result
	err := r.interpret(t, asked)
	r.Warnings = t.Warnings.List()
	if err != nil {
		r.refuse(err)
	}
	if asked.SkipBadRows && r.Skippable {
		r.skipBadRows()
	}
	return r
}

// interpret's error is one that refuses the whole file.
func (r *Result) interpret(t *table.Table, asked Corrections) error {
	columns, err := chooseColumns(t, asked.Columns)
	r.Columns = columns.describe(t)
	switch {
	case err != nil:
		return err
	case asked.Scale != catchrate.Auto && !slices.Contains(catchrate.Scales(), asked.Scale):
		return fmt.Errorf("%q is not a catch scale", cell.Shorten(string(asked.Scale)))
	case len(t.Rows) == 0:
		return problem.ErrNoEntries
	case !columns.has(field.Name):
		return problem.ErrNoNames
	}
	r.Scale, r.ScaleGuessed = chooseScale(t, columns, asked.Scale)

	entries := readEntries(t, columns, r.Scale, r.addError)
	records := len(entries) + r.ErrorCount
	if t.HasCount && t.Count != records {
		t.Warnings.Addf("the count line says %d, but the file has %s; all were read", t.Count, problem.Plural(records, "entry", "entries"))
	}
	if len(entries) > dex.MaxEntries {
		return table.ErrTooManyEntries
	}
	if records == 0 {
		return fmt.Errorf("no row has a name in “%s”", t.Label(columns.column(field.Name)))
	}
	warnOfTypos(entries, &t.Warnings)
	linkFamilies(t, columns, entries)
	r.Species = fillIn(entries, &t.Warnings)
	warnOfLoops(t, entries, r.Species)
	r.Origins = make([]Origin, len(entries))
	for i, e := range entries {
		r.Origins[i] = Origin{Image: e.image, Section: e.row.Section}
	}
	r.Skippable = r.ErrorCount > 0 && len(entries) > 0
	return nil
}
