package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Raised reports whether the entry joined the Pokédex by evolving. It then counts
// as caught, though it adds nothing to the tallies or the catch rate.
func (s State) Raised(entry int) bool { return s.adventure().Raised.Has(entry) }

// Evolutions lists what the entry evolves into that is still missing.
func (g Game) Evolutions(entry int) []int {
	return slices.DeleteFunc(slices.Clone(g.Dex.LaterStages(entry)), g.Caught.Has)
}

// Growing reports whether the property's helper is on its way to a missing entry,
// and how many more days it must work first.
func (g Game) Growing(p farm.Property) (daysLeft int, growing bool) {
	missing := func(entry int) bool { return !g.Caught.Has(entry) }
	if p.Helper == nil || !g.GrowsOn(p.Kind) || !slices.ContainsFunc(g.Dex.LaterStages(p.Helper.ID), missing) {
		return 0, false
	}
	return max(0, GrowingDays-p.Helper.Days), true
}

// IdleGrowers lists up to limit caught entries that have no post and could evolve
// into something missing. Those whose evolution is hardest to catch come first.
func (g Game) IdleGrowers(limit int) []int {
	return g.idle(limit, func(entry int) (rank int, fit bool) {
		for _, later := range g.Dex.LaterStages(entry) {
			if rate := g.Dex.AdventureRate(later); !g.Caught.Has(later) && (!fit || rate < rank) {
				rank, fit = rate, true
			}
		}
		return rank, fit
	})
}

func checkEvolve(g Game, move Move) error {
	p, found := g.Adventure.Farm.PropertyAt(move.At)
	switch {
	case !g.Dex.Has(move.Entry):
		return g.refuseUnknownEntry()
	case !found || p.Helper == nil:
		return refusal.New(refusal.NotNow, "evolve.no-helper", message.Text("Cell", move.At.String()))
	}
	next := g.Dex.At(move.Entry)
	switch daysLeft, growing := g.Growing(p); {
	case !slices.Contains(g.Dex.LaterStages(p.Helper.ID), move.Entry):
		return refusal.New(refusal.BadInput, "evolve.not-into", g.name(p.Helper.ID), message.Nested("Next", g.Dex.Name(move.Entry)))
	case g.Caught.Has(move.Entry):
		return refusal.New(refusal.NotNow, "move.have-already", g.name(move.Entry))
	case !growing:
		return refusal.New(refusal.NotNow, "evolve.not-here")
	case daysLeft > 0:
		return refusal.New(refusal.NotNow, "evolve.too-soon", g.name(p.Helper.ID), message.Count(daysLeft))
	}
	return g.Adventure.Stores.canPay(EvolutionPrice(next))
}

func (u *update) evolve(move Move) {
	a, price := u.Adventure, EvolutionPrice(u.Dex.At(move.Entry))
	p, _ := a.Farm.PropertyAt(move.At)
	a.Stores = a.Stores.minus(price)
	a.Farm, _ = a.Farm.SetHelper(move.At, u.helper(move.Entry))
	u.raise(Event{Kind: EventEvolved, Entry: move.Entry, From: p.Helper.ID, Crops: price, Property: p.Kind, Number: a.Farm.Number(p), At: p.At})
}

func (u *update) raise(how Event) {
	u.Caught, u.Adventure.Raised = u.Caught.With(how.Entry), u.Adventure.Raised.With(how.Entry)
	u.record(how)
	u.afterNewEntry(how.Entry)
}
