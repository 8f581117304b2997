package coach

import (
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
)

// canAffordFields keeps a young farm's money for its cattle, since fields earn little.
func canAffordFields(f farm.Farm) bool { return hasCattleAtWork(f) && dailyProfit(f) >= 40 }

// workFields hires a worker whenever a field would lie idle, which soon staggers their rests.
func workFields(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Farmland && !p.Worked() && p.FreePlaces() > 0 && canAffordFields(g.Adventure.Farm) {
			return ifAffordable(g, hiring(p, farm.Farmer, 1), "next.idle-field", place(p))
		}
	}
	return Advice{}, false
}

// improveFields takes each field up a level every other day, so that no morning is all farm work.
// It fills the places once a few are free, with hires a day apart so that they do not all rest at once.
func (pl plan) improveFields(g game.Game) (Advice, bool) {
	if g.Won() || !canAffordFields(g.Adventure.Farm) {
		return Advice{}, false
	}
	for _, p := range g.Adventure.Farm.Properties {
		hiredToday := len(p.Workers) > 0 && p.Workers[len(p.Workers)-1].Age == 0
		switch pickers := min(p.FreePlaces(), (p.Places()*pl.pickers+5)/10-p.Count(farm.Employee)); {
		case p.Kind != farm.Farmland:
		case p.Level < min(pl.fieldLevel, 1+daysWorked(p)/2):
			return ifAffordable(g, upgrading(p), "next.upgrade-field", place(p))
		case p.FreePlaces() < 2 && p.Level < pl.fieldLevel || p.FreePlaces() == 0 || p.DismissedToday || hiredToday:
		case pickers > 0:
			return ifAffordable(g, hiring(p, farm.Employee, pickers), "next.employees", place(p))
		default:
			return ifAffordable(g, hiring(p, farm.Farmer, p.FreePlaces()), "next.farmers", place(p))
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
