package coach

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
)

// canAffordFields keeps a young farm's money for its cattle, since fields earn little.
func canAffordFields(f farm.Farm) bool { return hasCattleAtWork(f) && dailyProfit(f) >= 40 }

// workFields hires a worker whenever a field would lie idle, which soon staggers their rests.
func workFields(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	for _, p := range f.Properties {
		if p.Kind == farm.Farmland && !p.Worked() && p.FreePlaces() > 0 && canAffordFields(f) {
			return offer(g, hiring(p, farm.Farmer, 1, fmt.Sprintf("Nobody is in work on the %s. A worked field gives one more hunt tomorrow.", p)))
		}
	}
	return Advice{}, false
}

// improveFields takes each field up a level every other day, so that no morning
// is all chores, and fills its places once a few are free.
func (pl plan) improveFields(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	if g.Won() || !canAffordFields(f) {
		return Advice{}, false
	}
	for _, p := range f.Properties {
		if p.Kind != farm.Farmland {
			continue
		}
		if p.Level < min(pl.fieldLevel, 1+daysWorked(p)/2) {
			return offer(g, upgrading(p, fmt.Sprintf("Upgrade the %s, for more rice and one more place.", p)))
		}
		if p.FreePlaces() < 2 && p.Level < pl.fieldLevel || p.FreePlaces() == 0 || p.DismissedToday || hiredToday(p) {
			continue
		}
		if pickers := min(p.FreePlaces(), (p.Places()*pl.pickers+5)/10-p.Count(farm.Employee)); pickers > 0 {
			return offer(g, hiring(p, farm.Employee, pickers, fmt.Sprintf("Each Employee in work picks a berry, and berries make bait. The %s has room.", p)))
		}
		return offer(g, hiring(p, farm.Farmer, p.FreePlaces(), fmt.Sprintf("Farmers grow the most rice. Fill the %s with them.", p)))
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

// hiredToday keeps hires a day apart, so that they do not all rest at once.
func hiredToday(p farm.Property) bool {
	return len(p.Workers) > 0 && p.Workers[len(p.Workers)-1].Age == 0
}
