package farm

import (
	"strings"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/views/play"
)

func selectedProperty(p *play.View) (farm.Property, bool) {
	if p.Selected == nil {
		return farm.Property{}, false
	}
	return p.Adventure.Farm.PropertyAt(*p.Selected)
}

func building(kind farm.PropertyKind, corner farm.Cell) game.Move {
	return game.Move{Action: game.Build, Property: kind, At: corner}
}

func fits(p *play.View, build game.Move) bool {
	return refusal.CauseOf(p.Check(build)) != refusal.NoRoom
}

// pips is a path of dots, one for each level, in rows of six.
func pips(level int) string {
	const dot = "h0m.4 0"
	return "M1.3 .3" + strings.Repeat(dot, min(level, 6)) + "M1.3 .7" + strings.Repeat(dot, max(level-6, 0))
}

func hiring(kind farm.WorkerKind, at farm.Cell, quantity int) game.Move {
	return game.Move{Action: game.Hire, Worker: kind, At: at, Quantity: quantity}
}

// bulkHires is the largest quantity that the rules would allow. One and two have buttons of their own.
func bulkHires(p *play.View, property farm.Property, rules farm.WorkerRules) int {
	return max(3, min(property.FreePlaces(), int(p.Adventure.Farm.Money/rules.Price)))
}

var propertyPitches = map[farm.PropertyKind]string{
	farm.Farmland:   "Earns little, but gives a hunt a day, and crops that feed the hunt.",
	farm.Cattlefarm: "Where the money is, once it has Feeders, Cows and upgrades.",
}
