package coach

import (
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
)

func posting(p farm.Property, entry int) game.Move {
	return game.Move{Action: game.SetHelper, At: p.At, Entry: entry}
}

func putToWork(g game.Game, p farm.Property, entry int) Advice {
	percent := message.Number("Percent", game.HelperPercent(g.Dex.At(entry)))
	return newAdvice(posting(p, entry), "next.helper", name(g, entry), percent, place(p))
}

// helpCattle gives each Cattlefarm the best helper that has no growing to do.
func helpCattle(g game.Game) (Advice, bool) {
	const looksAt, worthASwap = 8, 10
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind != farm.Cattlefarm || p.Helper != nil && (p.Helper.Percent >= 40 || g.GrowsOn(p.Kind)) {
			continue
		}
		idle := g.IdleHelpers(looksAt)
		if len(idle) == 0 {
			break
		}
		grown := slices.IndexFunc(idle, func(entry int) bool { return len(g.Evolutions(entry)) == 0 })
		if entry := idle[max(0, grown)]; p.Helper == nil || game.HelperPercent(g.Dex.At(entry)) >= p.Helper.Percent+worthASwap {
			return putToWork(g, p, entry), true
		}
	}
	return Advice{}, false
}

// plantHelper gives each post where helpers grow to one that has something to become.
func (pl plan) plantHelper(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if _, growing := g.Growing(p); growing || !g.GrowsOn(p.Kind) {
			continue
		}
		if growers := g.IdleGrowers(1); len(growers) > 0 && pl.makes(game.Evolve) {
			next := g.Dex.At(g.Evolutions(growers[0])[0])
			return newAdvice(posting(p, growers[0]), "next.grow", message.Number("Days", game.GrowingDays), place(p), name(g, growers[0]),
				message.Text("Next", next.Label()), message.Nested("Crops", game.EvolutionPrice(next).Message())), true
		}
		if p.Helper == nil {
			for _, entry := range g.IdleHelpers(1) {
				return putToWork(g, p, entry), true
			}
		}
	}
	return Advice{}, false
}

func (pl plan) evolve(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if daysLeft, growing := g.Growing(p); !growing || daysLeft > 0 || !pl.makes(game.Evolve) {
			continue
		}
		for _, entry := range g.Evolutions(p.Helper.ID) {
			if move, next := (game.Move{Action: game.Evolve, At: p.At, Entry: entry}), g.Dex.At(entry); g.Check(move) == nil {
				price := message.Nested("Crops", game.EvolutionPrice(next).Message())
				return newAdvice(move, "next.evolve", name(g, p.Helper.ID), message.Text("Next", next.Label()), price), true
			}
		}
	}
	return Advice{}, false
}

// riceForGrowers is what the helpers that are ready by tomorrow will eat.
func riceForGrowers(g game.Game) (rice int) {
	for _, p := range g.Adventure.Farm.Properties {
		if daysLeft, growing := g.Growing(p); growing && daysLeft <= 1 {
			rice += game.EvolutionPrice(g.Dex.At(g.Evolutions(p.Helper.ID)[0])).Rice
		}
	}
	return rice
}
