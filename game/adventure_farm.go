package game

import (
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/words"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// farmRule makes a rule of a change to the farm. A farm is a value, so the
// change is checked by making it and dropping the result.
func farmRule(kind EventKind, change func(Game, Move) (farm.Farm, error), question func(Game, Move) string) actionRule {
	return actionRule{
		question: question,
		check: func(g Game, move Move) error {
			_, err := change(g, move)
			return err
		},
		apply: func(d *draft, move Move) {
			before := d.Adventure.Farm
			d.Adventure.Farm, _ = change(d.Game, move)
			d.record(farmEvent(kind, move, before, d.Adventure.Farm))
		},
	}
}

func farmEvent(kind EventKind, move Move, before, after farm.Farm) Event {
	was, _ := before.PropertyAt(move.At)
	property, stands := after.PropertyAt(move.At)
	if !stands {
		property = was
	}
	event := Event{Kind: kind, Property: property.Kind, At: property.At, Money: before.Money - after.Money}
	switch kind {
	case EventHired:
		event.Worker, event.Quantity = move.Worker, move.Quantity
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

func build(g Game, m Move) (farm.Farm, error) { return g.Adventure.Farm.Build(m.Property, m.At) }
func hire(g Game, m Move) (farm.Farm, error) {
	return g.Adventure.Farm.Hire(m.Worker, m.At, m.Quantity)
}
func upgrade(g Game, m Move) (farm.Farm, error)  { return g.Adventure.Farm.Upgrade(m.At) }
func dismiss(g Game, m Move) (farm.Farm, error)  { return g.Adventure.Farm.Dismiss(m.At) }
func demolish(g Game, m Move) (farm.Farm, error) { return g.Adventure.Farm.Demolish(m.At) }
func restock(g Game, m Move) (farm.Farm, error)  { return g.Adventure.Farm.SetKeepStocked(m.At, m.On) }

func setHelper(g Game, move Move) (farm.Farm, error) {
	f := g.Adventure.Farm
	switch {
	case move.Entry == NoEntry:
		return f.SetHelper(move.At, nil)
	case !g.Dex.Has(move.Entry):
		return f, g.refuseUnknownEntry()
	case !g.Caught.Has(move.Entry):
		return f, refusal.Newf(refusal.NotNow, "You have not caught %s.", g.Dex.At(move.Entry).Label())
	}
	return f.SetHelper(move.At, g.helper(move.Entry))
}

func (g Game) helper(entry int) *farm.Helper {
	return &farm.Helper{ID: entry, Percent: HelperPercent(g.Dex.At(entry))}
}

func askDemolish(g Game, move Move) string {
	property, _ := g.Adventure.Farm.PropertyAt(move.At)
	return fmt.Sprintf("Demolish the %s? It is at level %d with %s, and nothing is refunded.",
		property, property.Level, words.Count(len(property.Workers), "worker"))
}

func validateHelpers(g Game) error {
	for _, p := range g.Adventure.Farm.Properties {
		if h := p.Helper; h != nil && (!g.Caught.Has(h.ID) || h.Percent < 0 || h.Percent > generous || !allCounts(h.Days)) {
			return fmt.Errorf("the helper at %s was not caught, or has an impossible bonus or age", p.At)
		}
	}
	return nil
}

// IdleHelpers lists up to limit caught entries that could help on a property
// and do not, the most helpful first.
func (g Game) IdleHelpers(limit int) []int {
	return g.idle(limit, func(entry int) (int, bool) { return g.Dex.AdventureRate(entry), true })
}

// idle lists up to limit caught entries that have no post and are fit, the lowest rank first.
func (g Game) idle(limit int, judge func(entry int) (rank int, fit bool)) []int {
	if !g.Offers(SetHelper) {
		return nil
	}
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
	return refusal.Newf(refusal.BadInput, "This Pokédex has entries 1 to %d.", g.Dex.Len())
}
