package farm

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/views/play"
)

// What a move left as the browser has it. Each answer covers all that its part is
// drawn from; TestPatchedPagesEqualFreshOnes fails where one does not.

func hadFarm(p *play.View) bool {
	return p.Before != nil && p.Before.Page == play.FarmPage && p.Before.ListView == p.ListView
}

func sameBooks(p *play.View) bool { return hadFarm(p) && p.Before.Adventure.Day == p.Adventure.Day }

func sameLegend(p *play.View) bool { return hadFarm(p) && play.HasCrops(p.Before) == play.HasCrops(p) }

func sameProperties(p *play.View, same func(was, is farm.Property) bool) bool {
	return slices.EqualFunc(p.Before.Adventure.Farm.Properties, p.Adventure.Farm.Properties, func(was, is farm.Property) bool {
		return was.Kind == is.Kind && was.At == is.At && same(was, is)
	})
}

func sameHelper(was, is farm.Property) bool {
	if was.Helper == nil || is.Helper == nil {
		return was.Helper == is.Helper
	}
	return was.Helper.ID == is.Helper.ID && was.Helper.Percent == is.Helper.Percent
}

func samePictures(p *play.View) bool {
	return sameProperties(p, func(was, is farm.Property) bool { return was.Level == is.Level && sameHelper(was, is) })
}

// panelBefore is the property as its panel showed it, if that was the one open.
func panelBefore(p *play.View, property farm.Property) (farm.Property, bool) {
	if !hadFarm(p) {
		return farm.Property{}, false
	}
	was, found := selectedProperty(p.Before)
	return was, found && was.Kind == property.Kind && was.At == property.At
}

// sameCandidates only counts the catches, since none is ever lost.
func sameCandidates(p *play.View, property farm.Property) bool {
	_, open := panelBefore(p, property)
	return open && sameProperties(p, sameHelper) &&
		p.Before.Caught.Len() == p.Caught.Len() && p.Before.GrowsOn(property.Kind) == p.GrowsOn(property.Kind)
}

func sameEvolutionOffer(p *play.View, property farm.Property) bool {
	return sameCandidates(p, property) && sameBooks(p) && p.Before.Adventure.Stores == p.Adventure.Stores
}

func sameEvolutions(p *play.View, property farm.Property) bool {
	was, _ := panelBefore(p, property)
	return sameCandidates(p, property) && canEvolve(p.Before, was) == canEvolve(p, property)
}

func sameUpgradeOffer(p *play.View, property farm.Property) bool {
	was, open := panelBefore(p, property)
	if !open || was.Level != property.Level {
		return false
	}
	upgrade := upgrading(property)
	return property.Level == farm.MaxLevel || was.GainFromUpgrade() == property.GainFromUpgrade() && p.Before.Why(upgrade) == p.Why(upgrade)
}
