package game

import (
	"errors"
	"slices"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/words"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Raised reports whether the entry joined the Pokédex by evolving. It then counts
// as caught, though it adds nothing to the tallies or the catch rate.
func (s State) Raised(entry int) bool { return s.Adventure != nil && s.Adventure.Raised.Has(entry) }

// Evolutions lists what the entry evolves into that is still missing.
func (g Game) Evolutions(entry int) []int {
	var missing []int
	for _, later := range g.Dex.LaterStages(entry) {
		if !g.Caught.Has(later) {
			missing = append(missing, later)
		}
	}
	return missing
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
		return refusal.Newf(refusal.NotNow, "No helper works at %s.", move.At)
	}
	helper, next := g.Dex.At(p.Helper.ID).Label(), g.Dex.At(move.Entry)
	switch daysLeft, growing := g.Growing(p); {
	case !slices.Contains(g.Dex.LaterStages(p.Helper.ID), move.Entry):
		return refusal.Newf(refusal.BadInput, "%s does not evolve into %s.", helper, next.Label())
	case g.Caught.Has(move.Entry):
		return refusal.Newf(refusal.NotNow, "You have %s already.", next.Label())
	case !growing:
		return refusal.Newf(refusal.NotNow, "Helpers grow only on Farmland.")
	case daysLeft > 0:
		return refusal.Newf(refusal.NotNow, "%s must work %s more.", helper, words.Count(daysLeft, "day"))
	}
	return g.Adventure.Stores.canPay(EvolutionPrice(next))
}

func (d *draft) evolve(move Move) {
	a, price := d.Adventure, EvolutionPrice(d.Dex.At(move.Entry))
	p, _ := a.Farm.PropertyAt(move.At)
	a.Stores = a.Stores.minus(price)
	a.Farm, _ = a.Farm.SetHelper(move.At, d.helper(move.Entry))
	d.raise(Event{Kind: EventEvolved, Entry: move.Entry, From: p.Helper.ID, Crops: price, Property: p.Kind, At: p.At})
}

// bringEvolution is what a Love Ball does for a matchmaker.
func bringEvolution(d *draft, t throw) {
	if !t.caught || t.ball != d.terms().bringsEvolution {
		return
	}
	if missing := d.Evolutions(t.entry); len(missing) > 0 {
		d.raise(Event{Kind: EventFollowed, Entry: missing[0], From: t.entry})
	}
}

func (d *draft) raise(how Event) {
	d.Caught, d.Adventure.Raised = d.Caught.With(how.Entry), d.Adventure.Raised.With(how.Entry)
	d.record(how)
	d.welcome(how.Entry)
}

func validateRaised(g Game) error {
	if g.Adventure.Raised.CountWithout(g.Caught) > 0 {
		return errors.New("an entry is marked as raised and not as caught")
	}
	return nil
}
