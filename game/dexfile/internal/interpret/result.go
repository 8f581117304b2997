package interpret

import (
	"errors"
	"fmt"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
)

const maxListedErrors = 50

// Result is what a table came to. dexfile.Report documents its fields.
type Result struct {
	Columns      []Column
	Scale        catchrate.Scale
	ScaleGuessed bool
	Species      []dex.Species
	Origins      []Origin
	Warnings     []problem.Problem
	Errors       []problem.Problem
	ErrorCount   int
	Skippable    bool
}

// Column is one column of the table and what it became.
type Column struct {
	Header, Sample string
	Field          field.Key
}

// Origin is what a row says of its species' picture.
type Origin struct{ Image, Section string }

// Refusal is the result of a file that gave no table.
func Refusal(err error) Result {
	var r Result
	r.refuse(err)
	return r
}

// refuse adds an error that skipping rows cannot mend.
func (r *Result) refuse(err error) {
	p, isLocated := errors.AsType[problem.Problem](err)
	if !isLocated {
		p.Cause = err.Error()
	}
	r.addError(p)
	r.Skippable = false
}

func (r *Result) addError(p problem.Problem) {
	if r.ErrorCount++; r.ErrorCount <= maxListedErrors {
		p.Found = cell.Shorten(p.Found)
		r.Errors = append(r.Errors, p)
	}
}

// skipBadRows turns the errors, each of which is about one row, into warnings.
func (r *Result) skipBadRows() {
	for _, p := range r.Errors {
		p.Cause += ", so the row was skipped"
		r.Warnings = append(r.Warnings, p)
	}
	if r.ErrorCount > len(r.Errors) {
		r.Warnings = append(r.Warnings, problem.Problem{Cause: fmt.Sprintf("in all, %d bad rows were skipped", r.ErrorCount)})
	}
	r.Errors, r.ErrorCount, r.Skippable = nil, 0, false
}
