package coach

import (
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
)

// plan is a way to play an Adventure. Advise follows the standard one, and the
// tests measure it against others.
type plan struct {
	cattlefarms  int // fields take the rest of the map
	settledLevel int // of the first Cattlefarm, from which land pays sooner than levels do
	fieldLevel   int
	pickers      int         // Employees in every ten places on a field
	prefers      []game.Perk // before the usual favourites

	without []game.Action // kinds of move that it never makes
	noBait  bool
}

var standardPlan = plan{cattlefarms: 2, settledLevel: 4, fieldLevel: 7, pickers: 5}

func (p plan) makes(action game.Action) bool { return !slices.Contains(p.without, action) }

// sites are where properties leave the most room for each other, in the order to build.
var sites = map[farm.PropertyKind][]farm.Cell{
	farm.Cattlefarm: {{X: 0, Y: 0}, {X: 6, Y: 0}, {X: 0, Y: 6}},
	farm.Farmland:   {{X: 6, Y: 6}, {X: 11, Y: 6}, {X: 6, Y: 11}, {X: 11, Y: 11}, {X: 0, Y: 6}, {X: 0, Y: 11}, {X: 6, Y: 0}, {X: 11, Y: 0}},
}

func siteFor(f farm.Farm, kind farm.PropertyKind) (farm.Cell, bool) {
	free, found := f.FreeSite(kind)
	if !found {
		return free, false
	}
	for _, site := range sites[kind] {
		if _, err := f.Build(kind, site); err == nil {
			return site, true
		}
	}
	return free, true
}
