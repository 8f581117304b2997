package farm

import (
	"fmt"
	"strings"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/views/ui"
)

func workerState(w farm.Worker) string {
	if left, mortal := w.DaysLeft(); mortal {
		return ui.Choose(left == 1, "last day", ui.Days(left)+" left")
	}
	next := ui.Choose(w.NextChange() == 1, "tomorrow", "in "+ui.Days(w.NextChange()))
	return ui.Choose(w.Working(), "in work, rests ", "resting, works ") + next
}

// WorkerTerms says what a kind of worker costs and how it works.
func WorkerTerms(rules farm.WorkerRules) string {
	if rules.Lifespan > 0 {
		return "no salary, lives " + ui.Days(rules.Lifespan+1)
	}
	return fmt.Sprintf("%s a day, works %s and rests %d", rules.Salary, ui.Days(rules.WorkDays), rules.RestDays)
}

// staffOf writes workers as "2 Feeders, 1 Cow".
func staffOf(workers []farm.Worker) string {
	var parts []string
	for _, rules := range farm.WorkerKinds() {
		if n := (farm.Property{Workers: workers}).Count(rules.Kind); n > 0 {
			parts = append(parts, ui.Count(n, rules.Name, rules.Name+"s"))
		}
	}
	return ui.Choose(len(parts) == 0, "nobody", strings.Join(parts, ", "))
}
