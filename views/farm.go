package views

import (
	"fmt"
	"strings"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/refusal"
)

const helpersOffered = 12

func (p *Play) selectedProperty() (farm.Property, bool) {
	if p.Selected == nil {
		return farm.Property{}, false
	}
	return p.Adventure.Farm.PropertyAt(*p.Selected)
}

func building(kind farm.PropertyKind, corner farm.Cell) game.Move {
	return game.Move{Action: game.Build, Property: kind, At: corner}
}

func (p *Play) fits(build game.Move) bool { return refusal.CauseOf(p.Check(build)) != refusal.NoRoom }

// pips is a path of dots, one for each level, in rows of six.
func pips(level int) string {
	const dot = "h0m.4 0"
	return "M1.3 .3" + strings.Repeat(dot, min(level, 6)) + "M1.3 .7" + strings.Repeat(dot, max(level-6, 0))
}

func hiring(kind farm.WorkerKind, at farm.Cell, quantity int) game.Move {
	return game.Move{Action: game.Hire, Worker: kind, At: at, Quantity: quantity}
}

// mostHires is the largest quantity that the rules would allow, and at least 1.
func (p *Play) mostHires(property farm.Property, rules farm.WorkerRules) int {
	return max(1, min(property.FreePlaces(), int(p.Adventure.Farm.Money/rules.Price)))
}

func workerState(w farm.Worker) string {
	if left, mortal := w.DaysLeft(); mortal {
		return choose(left == 1, "last day", days(left)+" left")
	}
	next := choose(w.NextChange() == 1, "tomorrow", "in "+days(w.NextChange()))
	return choose(w.Working(), "in work, rests ", "resting, works ") + next
}

func workerTerms(rules farm.WorkerRules) string {
	if rules.Lifespan > 0 {
		return "no salary, lives " + days(rules.Lifespan+1)
	}
	return fmt.Sprintf("%s a day, works %s and rests %d", rules.Salary, days(rules.WorkDays), rules.RestDays)
}

// staffOf writes workers as "2 Feeders, 1 Cow".
func staffOf(workers []farm.Worker) string {
	var parts []string
	for _, rules := range farm.WorkerKinds() {
		if n := (farm.Property{Workers: workers}).Count(rules.Kind); n > 0 {
			parts = append(parts, count(n, rules.Name, rules.Name+"s"))
		}
	}
	return choose(len(parts) == 0, "nobody", strings.Join(parts, ", "))
}

var propertyPitches = map[farm.PropertyKind]string{
	farm.Farmland:   "Earns little, but each worked field gives one more hunt a day.",
	farm.Cattlefarm: "Where the money is, once it has Feeders, Cows and upgrades.",
}

// daysEnded are the ledgers of the last move, which may have skipped several days.
func (p *Play) daysEnded() []game.Event {
	var ended []game.Event
	if p.Last != nil {
		for _, event := range p.Last.Events {
			if event.Kind == game.EventDayEnded {
				ended = append(ended, event)
			}
		}
	}
	return ended
}

// gainAt is what the property on that corner paid over the days that the last move ended.
func (p *Play) gainAt(corner farm.Cell) farm.Money {
	var gain farm.Money
	for _, ended := range p.daysEnded() {
		for _, reward := range ended.Ledger.Rewards {
			if reward.At == corner {
				gain += reward.Amount + reward.Helper
			}
		}
	}
	return gain
}

// lastNews is how the last move ended; the zero Event before the first.
func (p *Play) lastNews() game.Event {
	if p.Last == nil {
		return game.Event{}
	}
	return p.Last.Events[len(p.Last.Events)-1]
}

// dayNews is what cut the last move's days short, or "".
func (p *Play) dayNews() string {
	switch news := p.lastNews(); news.Kind {
	case game.EventBankrupt, game.EventStoppedForCows, game.EventStoppedForRisk:
		return news.Text(p.Dex)
	}
	return ""
}
