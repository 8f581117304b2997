package problem

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// Warnings keeps a file's warnings short: of those with one cause it lists the
// first few and counts the rest.
type Warnings struct {
	listed []Problem
	counts map[string]int
}

const listedPerCause = 5

// Add adds a warning, and shortens the text that it quotes.
func (w *Warnings) Add(p Problem) {
	if w.counts == nil {
		w.counts = map[string]int{}
	}
	if w.counts[p.Cause]++; w.counts[p.Cause] <= listedPerCause {
		p.Found = cell.Shorten(p.Found)
		w.listed = append(w.listed, p)
	}
}

// Addf adds a warning about the whole file.
func (w *Warnings) Addf(format string, args ...any) {
	w.Add(Problem{Cause: fmt.Sprintf(format, args...)})
}

// List gives the warnings in the order in which they came.
func (w *Warnings) List() []Problem {
	var list []Problem
	seen := map[string]int{}
	for _, p := range w.listed {
		list = append(list, p)
		seen[p.Cause]++
		if more := w.counts[p.Cause] - listedPerCause; more > 0 && seen[p.Cause] == listedPerCause {
			list = append(list, Problem{Cause: fmt.Sprintf("likewise %s: %s", Plural(more, "more line", "more lines"), p.Cause)})
		}
	}
	return list
}
