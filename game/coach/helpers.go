package coach

import (
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
)

func posting(g game.Game, p farm.Property, entry int, text string) Advice {
	return Advice{Text: text, Label: "Put " + g.Dex.At(entry).Label() + " to work", Move: game.Move{Action: game.SetHelper, At: p.At, Entry: entry}}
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
		entry := idle[max(0, grown)]
		species := g.Dex.At(entry)
		if percent := game.HelperPercent(species); p.Helper == nil || percent >= p.Helper.Percent+worthASwap {
			return posting(g, p, entry, fmt.Sprintf("Put a catch to work: %s adds %d%% to the %s, for free.", species.Label(), percent, p)), true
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
			name, next := g.Dex.At(growers[0]).Label(), g.Dex.At(g.Evolutions(growers[0])[0])
			return posting(g, p, growers[0], fmt.Sprintf("After %d days as the helper on the %s, %s can evolve into %s for %s.",
				game.GrowingDays, p, name, next.Label(), game.EvolutionPrice(next))), true
		}
		if p.Helper == nil {
			for _, entry := range g.IdleHelpers(1) {
				species := g.Dex.At(entry)
				return posting(g, p, entry, fmt.Sprintf("%s adds %d%% to the %s, for free.", species.Label(), game.HelperPercent(species), p)), true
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
			if move := (game.Move{Action: game.Evolve, At: p.At, Entry: entry}); g.Check(move) == nil {
				name, next := g.Dex.At(p.Helper.ID).Label(), g.Dex.At(entry)
				return Advice{
					Text:  fmt.Sprintf("%s is ready to evolve into %s, for %s. That counts as a catch.", name, next.Label(), game.EvolutionPrice(next)),
					Label: "Evolve " + name,
					Move:  move,
				}, true
			}
		}
	}
	return Advice{}, false
}

// riceForGrowers is what the helpers that are ready by tomorrow will eat.
func riceForGrowers(g game.Game) int {
	rice := 0
	for _, p := range g.Adventure.Farm.Properties {
		if daysLeft, growing := g.Growing(p); growing && daysLeft <= 1 {
			rice += game.EvolutionPrice(g.Dex.At(g.Evolutions(p.Helper.ID)[0])).Rice
		}
	}
	return rice
}
