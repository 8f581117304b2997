package dexfile

import (
	"errors"
	"fmt"
)

// warnings keeps a file's warnings short: of those with one cause it lists the
// first few and counts the rest.
type warnings struct {
	listed []Problem
	counts map[string]int
}

const listedPerCause = 5

func (w *warnings) add(p Problem) {
	if w.counts == nil {
		w.counts = map[string]int{}
	}
	if w.counts[p.Cause]++; w.counts[p.Cause] <= listedPerCause {
		p.Found = shorten(p.Found)
		w.listed = append(w.listed, p)
	}
}

// addf adds a warning about the whole file.
func (w *warnings) addf(format string, args ...any) {
	w.add(Problem{Cause: fmt.Sprintf(format, args...)})
}

func (w *warnings) list() []Problem {
	var list []Problem
	seen := map[string]int{}
	for _, p := range w.listed {
		list = append(list, p)
		seen[p.Cause]++
		if more := w.counts[p.Cause] - listedPerCause; more > 0 && seen[p.Cause] == listedPerCause {
			list = append(list, Problem{Cause: fmt.Sprintf("likewise %s: %s", plural(more, "more line", "more lines"), p.Cause)})
		}
	}
	return list
}

// lineError is a reason to refuse the whole file that lies on one line.
type lineError struct{ Problem }

func (e lineError) Error() string { return e.String() }

// refuse adds an error that skipping rows cannot mend.
func (r *Report) refuse(err error) {
	problem := Problem{Cause: err.Error()}
	if located, ok := errors.AsType[lineError](err); ok {
		problem = located.Problem
	}
	r.addError(problem)
	r.Skippable = false
}

func (r *Report) addError(p Problem) {
	if r.ErrorCount++; r.ErrorCount <= maxListedErrors {
		p.Found = shorten(p.Found)
		r.Errors = append(r.Errors, p)
	}
}

// skipBadRows turns the errors, each of which is about one row, into warnings.
func (r *Report) skipBadRows() {
	for _, p := range r.Errors {
		p.Cause += ", so the row was skipped"
		r.Warnings = append(r.Warnings, p)
	}
	if r.ErrorCount > len(r.Errors) {
		r.Warnings = append(r.Warnings, Problem{Cause: fmt.Sprintf("in all, %d bad rows were skipped", r.ErrorCount)})
	}
	r.Errors, r.ErrorCount, r.Skippable = nil, 0, false
}

func plural(count int, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", count, many)
}
