// Package interpret turns a table of any format into species: it chooses the columns,
// decides the catch scale, checks each row, and fills in what the file lacks.
package interpret

import (
	"errors"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

const maxListedErrors = 50

// Report is what was made of a file.
type Report struct {
	Format          message.Message // such as "CSV with semicolons, Windows-1252"
	EncodingInDoubt bool            // the file gave no table, and might in another encoding
	Sheets          []string        // of a workbook, given despite errors
	Lists           []string        // of a JSON file that has several; Options.Sheet chooses among them
	Header          table.Header    // as it was found; HeaderAuto in a format that leaves no choice
	Columns         []table.Column  // given despite errors, so that the user can correct them
	Scale           table.Scale     // ScaleAuto when the file has no catch column
	ScaleGuessed    bool
	ScaleFixed      bool          // the file has a count line, and so is in percent
	Species         []dex.Species // the good rows, in the file's order
	Origins         []Origin      // one for each of Species
	Warnings        []message.Message
	Errors          []message.Message // the first 50
	ErrorCount      int               // all of them
	Skippable       bool              // the errors are all about single rows, and good rows remain
}

// OK reports that there are no errors, and so that dex.New accepts the species.
func (r Report) OK() bool { return r.ErrorCount == 0 }

// Origin is what a file says of a species that a Pokédex does not keep: the means to find its picture, and its row.
type Origin struct {
	Image   string // the text of its Image cell, such as "art/moss.png"
	Section string // its internal name in Pokémon Essentials: "MOSSLING", and "MOSSLING_1" for a form
	Row     int    // counted from the last, so that it is the same with a header as without
}

// Refusal is the report on a file that gave no table.
func Refusal(err error) (r Report) {
	r.refuse(err)
	return r
}

// refuse adds an error that skipping rows cannot mend: a table.Problem or a message.
func (r *Report) refuse(err error) {
	p, isLocated := errors.AsType[table.Problem](err)
	if !isLocated {
		p.Cause, _ = errors.AsType[message.Message](err)
	}
	r.addError(p)
}

func (r *Report) addError(p table.Problem) {
	if r.ErrorCount++; r.ErrorCount <= maxListedErrors {
		r.Errors = append(r.Errors, p.Message())
	}
}

// Table interprets a table, and adds to its warnings on the way.
func Table(t *table.Table, asked table.Options) Report {
	r := Report{Format: t.Format, Header: t.HasHeader, Lists: t.Lists, ScaleFixed: t.HasCount && t.Count != table.SlipInCount}
	badRows, err := r.interpret(t, asked)
	r.Warnings = t.List()
	canSkip := err == nil && len(badRows) > 0 && len(r.Species) > 0
	if canSkip && asked.SkipBadRows {
		r.warnOfSkipped(badRows)
		return r
	}
	for _, p := range badRows {
		r.addError(p)
	}
	if r.Skippable = canSkip; err != nil {
		r.refuse(err)
	}
	return r
}

// interpret's error is one that refuses the whole file.
func (r *Report) interpret(t *table.Table, asked table.Options) (badRows []table.Problem, err error) {
	columns, err := chooseColumns(t, asked.Columns)
	r.Columns = columns.describe(t)
	switch {
	case err != nil:
		return nil, err
	case len(t.Rows) == 0:
		return nil, table.ErrNoEntries
	case !columns.has(table.Name):
		return nil, message.New("file.no-names")
	}
	r.Scale, r.ScaleGuessed = chooseScale(t, columns, asked.Scale)

	entries, badRows := readEntries(t, columns, r.Scale)
	records := len(entries) + len(badRows)
	if r.ScaleFixed && t.Count != records {
		t.Warn(message.New("file.wrong-count", message.Number("Said", t.Count), message.Count(records)))
	}
	if len(entries) > dex.MaxEntries {
		return badRows, table.ErrTooManyEntries
	}
	if records == 0 {
		return nil, message.New("file.names-empty", message.Nested("Column", t.Column(columns.column(table.Name)).Label()))
	}
	warnOfTypos(t, entries)
	linkFamilies(t, columns, entries)
	r.Species = fillIn(t, entries)
	r.Origins = make([]Origin, len(entries))
	for i := range entries {
		e := &entries[i]
		r.Origins[i] = Origin{Image: e.image, Section: e.row.Section, Row: len(t.Rows) - e.index}
		if e.EvolvesFrom > 0 && e.EvolvesFrom != r.Species[i].EvolvesFrom { // dex.New dropped it
			t.WarnAt(e.row.Line, e.Label(), message.New("file.row.loop"))
		}
	}
	return badRows, nil
}

func (r *Report) warnOfSkipped(badRows []table.Problem) {
	for _, p := range badRows[:min(len(badRows), maxListedErrors)] {
		p.Cause = message.New("file.row.skipped", message.Nested("Cause", p.Cause))
		r.Warnings = append(r.Warnings, p.Message())
	}
	if len(badRows) > maxListedErrors {
		r.Warnings = append(r.Warnings, message.New("file.rows-skipped", message.Number("Rows", len(badRows))))
	}
}
