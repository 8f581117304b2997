package dexfile

import (
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/interpret"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// Report is what Read made of a file.
type Report struct {
	Format       string   // for players, such as "CSV with semicolons, Windows-1252"
	Encoding     string   // of a text file, for players
	Sheet        string   // of a workbook: the one that was read
	Sheets       []string // and those to choose from, given despite errors
	Header       Header   // as it was found; HeaderAuto in a format that leaves no choice
	Columns      []Column // given despite errors, so that the user can correct them
	Scale        Scale    // ScaleAuto when the file has no catch column
	ScaleGuessed bool
	ScaleFixed   bool          // the file has a count line, and so is in percent
	Species      []dex.Species // the good rows, in the file's order
	Origins      []Origin      // one for each of Species
	Warnings     []Problem
	Errors       []Problem // the first 50
	ErrorCount   int       // all of them
	Skippable    bool      // the errors are all about single rows, and good rows remain
}

// OK reports that there are no errors, and so that dex.New accepts the species.
func (r Report) OK() bool { return r.ErrorCount == 0 && len(r.Errors) == 0 }

// Column is one column of the file and what it became.
type Column struct {
	Header string // as written, or "Column 3"
	Sample string // a first value, shortened
	Field  Field  // empty when unused
}

// Origin is what a file says of a species that a Pokédex does not keep: the means to find its picture.
type Origin struct {
	// Image is the text of its Image cell, such as "art/moss.png", or empty.
	Image string
	// Section is its internal name in Pokémon Essentials, as its pictures are named
	// there: "MOSSLING", and "MOSSLING_1" for a form. It is empty in other formats.
	Section string
}

func newReport(result interpret.Result) Report {
	report := Report{
		Scale:        Scale(result.Scale),
		ScaleGuessed: result.ScaleGuessed,
		Species:      result.Species,
		Warnings:     newProblems(result.Warnings),
		Errors:       newProblems(result.Errors),
		ErrorCount:   result.ErrorCount,
		Skippable:    result.Skippable,
	}
	for _, c := range result.Columns {
		report.Columns = append(report.Columns, Column{Header: c.Header, Sample: c.Sample, Field: Field(c.Field)})
	}
	for _, origin := range result.Origins {
		report.Origins = append(report.Origins, Origin(origin))
	}
	return report
}

// withSource adds what the format says of the file.
func (r Report) withSource(t *table.Table) Report {
	r.Encoding, r.Sheet, r.Sheets, r.ScaleFixed = t.Encoding, t.Sheet, t.Sheets, t.HasCount
	if t.Format != "" {
		r.Format = t.Describe()
	}
	if t.SeeksHeader && t.Header != nil {
		r.Header = HeaderYes
	} else if t.SeeksHeader {
		r.Header = HeaderNo
	}
	return r
}
