package coach

import (
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
)

func posting(p farm.Property, entry int) game.Move {
	return game.Move{Action: game.SetHelper, At: p.At, Entry: entry}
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
			percent := message.Percent("Percent", game.HelperPercent(g.Dex.At(entry)))
			return newAdvice(posting(p, entry), "next.helper", name(g, entry), percent, place(g, p)), true
		}
	}
	return Advice{}, false
}

// postGrower gives each post where helpers grow to one that has something to become.
func (pl plan) postGrower(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		// Near the end, the hunts find what is missing before a helper has grown.
		if _, growing := g.Growing(p); growing || !g.GrowsOn(p.Kind) || g.Missing(dex.Anywhere) < 3*g.Adventure.HuntsLeft {
			continue
		}
		if growers := g.IdleGrowers(1); len(growers) > 0 && pl.makes(game.Evolve) {
			next := g.Evolutions(growers[0])[0]
			return newAdvice(posting(p, growers[0]), "next.grow", message.Number("Days", game.GrowingDays), place(g, p), name(g, growers[0]),
				message.Nested("Next", g.Dex.Name(next)), message.Nested("Crops", game.EvolutionPrice(g.Dex.At(next)).Message())), true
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
				return newAdvice(move, "next.evolve", name(g, p.Helper.ID), message.Nested("Next", g.Dex.Name(entry)), price), true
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

// canAffordFields keeps a young farm's money for its cattle, since fields earn little.
func canAffordFields(f farm.Farm) bool { return hasCattleAtWork(f) && dailyProfit(f) >= 40 }

// workFields hires a worker whenever a field would lie idle, which soon staggers their rests.
func workFields(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Farmland && !p.Worked() && p.FreePlaces() > 0 && canAffordFields(g.Adventure.Farm) {
			return ifAffordable(g, hiring(p, farm.Farmer, 1), "next.idle-field", place(g, p))
		}
	}
	return Advice{}, false
}

// improveFields upgrades a field in one step, and fills it with Employees for their berries.
// It waits for the day after the first Farmer came, so that they do not all rest at once.
func (pl plan) improveFields(g game.Game) (Advice, bool) {
	if g.Won() || !canAffordFields(g.Adventure.Farm) {
		return Advice{}, false
	}
	for _, p := range g.Adventure.Farm.Properties {
		switch {
		case p.Kind != farm.Farmland, daysWorked(p) == 0, p.DismissedToday:
		case p.Level < pl.fieldLevel:
			return ifAffordable(g, upgrading(p, pl.fieldLevel-p.Level), "next.upgrade-field", place(g, p))
		case p.FreePlaces() > 0:
			return ifAffordable(g, hiring(p, farm.Employee, p.FreePlaces()), "next.employees", place(g, p))
		}
	}
	return Advice{}, false
}

// daysWorked is how long the property has had its longest-serving worker.
func daysWorked(p farm.Property) int {
	if len(p.Workers) == 0 {
		return 0
	}
	return p.Workers[0].Age
}

// moreLand adds at most a field a day.
func (pl plan) moreLand(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	if !hasCattleAtWork(f) || f.Money < farm.Farmland.Rules().Price+pairPrice() {
		return Advice{}, false
	}
	for _, p := range f.Properties {
		if p.Kind == farm.Cattlefarm && p.Level < pl.settledLevel || p.Kind == farm.Farmland && daysWorked(p) == 0 {
			return Advice{}, false
		}
	}
	if f.Count(farm.Cattlefarm) < pl.cattlefarms {
		if _, room := f.FreeSite(farm.Cattlefarm); room {
			advice, found := ifAffordable(g, building(f, farm.Cattlefarm), "next.more-cattle")
			return advice, found && f.Money >= stillToPay(farm.Farm{}, firstPairs)
		}
	}
	if f.Count(farm.Farmland) == 0 {
		return ifAffordable(g, building(f, farm.Farmland), "next.first-field")
	}
	return ifAffordable(g, building(f, farm.Farmland), "next.more-fields")
}
