package game

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// farmRule is the rule of a move that changes the farm. A farm is a value, so the
// move is checked by making the change and dropping the result.
func farmRule(kind EventKind) actionRule {
	return actionRule{
		check: func(g Game, move Move) error {
			_, err := g.changeFarm(move)
			return err
		},
		apply: func(u *update, move Move) {
			before := u.Adventure.Farm
			u.Adventure.Farm, _ = u.changeFarm(move)
			u.record(farmEvent(kind, move, before, u.Adventure.Farm))
		},
	}
}

func farmEvent(kind EventKind, move Move, before, after farm.Farm) Event {
	was, _ := before.PropertyAt(move.At)
	property, stands := after.PropertyAt(move.At)
	number := after.Number(property)
	if !stands {
		property, number = was, before.Number(was)
	}
	event := Event{Kind: kind, Property: property.Kind, Number: number, At: property.At, Money: before.Money - after.Money}
	switch kind {
	case EventHired:
		event.Worker, event.Quantity = move.Worker, move.Quantity
	case EventStaffed:
		event.Quantity = move.Quantity
	case EventUpgraded:
		event.Level = property.Level
	case EventDismissed:
		worker, _ := was.WorkerAt(move.At)
		event.Worker = worker.Kind
	case EventHelperSet:
		event.Entry, event.On = max(move.Entry, 0), move.Entry != NoEntry
	case EventRestockSet:
		event.On = move.On
	}
	return event
}

func (g Game) changeFarm(move Move) (farm.Farm, error) {
	f := g.Adventure.Farm
	switch move.Action {
	case Build:
		return f.Build(move.Property, move.At)
	case Hire:
		return f.Hire(move.Worker, move.At, move.Quantity)
	case Staff:
		return f.Staff(move.At, move.Quantity)
	case Upgrade:
		return f.Upgrade(move.At, cmp.Or(move.Levels, 1))
	case Dismiss:
		return f.Dismiss(move.At)
	case Demolish:
		return f.Demolish(move.At)
	case Restock:
		return f.SetKeepStocked(move.At, move.On)
	}
	switch { // SetHelper
	case move.Entry == NoEntry:
		return f.SetHelper(move.At, nil)
	case !g.Dex.Has(move.Entry):
		return f, g.refuseUnknownEntry()
	case !g.Caught.Has(move.Entry):
		return f, refusal.New(refusal.NotNow, "move.not-caught", g.name(move.Entry))
	}
	return f.SetHelper(move.At, g.helper(move.Entry))
}

func (g Game) helper(entry int) *farm.Helper {
	return &farm.Helper{ID: entry, Percent: HelperPercent(g.Dex.At(entry))}
}

// IdleHelpers lists up to limit caught entries that could help on a property
// and do not, the most helpful first.
func (g Game) IdleHelpers(limit int) []int {
	return g.idle(limit, func(entry int) (int, bool) { return g.Dex.AdventureRate(entry), true })
}

// idle lists up to limit caught entries that have no post and are fit, the lowest rank first.
func (g Game) idle(limit int, judge func(entry int) (rank int, fit bool)) []int {
	var best, ranks []int
	for entry := range g.Caught.All() {
		rank, fit := judge(entry)
		if !fit || len(ranks) == limit && (limit == 0 || rank >= ranks[limit-1]) {
			continue
		}
		index, _ := slices.BinarySearch(ranks, rank+1)
		if _, busy := g.Adventure.Farm.HelpedBy(entry); !busy {
			kept := min(len(best)+1, limit)
			best, ranks = slices.Insert(best, index, entry)[:kept], slices.Insert(ranks, index, rank)[:kept]
		}
	}
	return best
}

func (g Game) refuseUnknownEntry() error {
	return refusal.New(refusal.BadInput, "move.unknown-entry", message.Count(g.Dex.Len()))
}
