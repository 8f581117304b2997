package game

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/request"
)

// The standard numbers of Adventure's rules, as the help tells them. Rules, pages
// and the coach ask the methods below instead, since perks change them.
const (
	BaseHunts        = 3  // a day, before any are added
	EntriesPerHunt   = 50 // caught entries that add a hunt a day
	MaxEntryHunts    = 10 // the most that caught entries add
	RepeatsBeforeNew = 2  // hunts in a row that meet caught entries before a new one is sure
	UncaughtWeight   = 4  // how many times likelier an entry is until it is caught
	MissFleeOneIn    = 2  // the chance of fleeing after a miss
	TacticFleeOneIn  = 5  // the chance of fleeing after Weaken or Lull
	StatusOneIn      = 4  // the chance of meeting a creature with a status
	MaxSkippedDays   = 7
	ShopClosedDays   = 7 // after a bankruptcy, which would otherwise be a daily wage
	BaitBerries      = 4
	GrowingDays      = 3 // that a helper works before it can evolve
	FirstRequestDay  = 4
	RequestDays      = 5 // that a request stays open
	LegendPatience   = 6 // actions before a legend leaves its trail
	RancherLevel     = 8 // at which a Rancher's Cattlefarm adds a hunt
)

// ifPerk is one number for a game that has the perk, and another for a game that does not.
func (s State) ifPerk(perk Perk, with, without int) int {
	if s.HasPerk(perk) {
		return with
	}
	return without
}

// Price is the standard price of a ball.
func Price(ball capture.Ball) farm.Money { return prices[ball] }

// Bounty is the standard pay for catching a species that was already caught.
func Bounty(species dex.Species) farm.Money {
	return farm.Money(200 + 2*(dex.MaxRate-species.AdventureRate()))
}

// HelperPercent is what the species adds to a property's reward as its helper.
func HelperPercent(species dex.Species) int {
	return 10 + (dex.MaxRate-species.AdventureRate())/6
}

// EvolutionPrice is what a helper eats to become the species.
func EvolutionPrice(species dex.Species) Crops {
	return Crops{Rice: 10 + (dex.MaxRate-species.AdventureRate())/5}
}

// MaxHP is the species' maximum HP in an Adventure's meetings.
func MaxHP(species dex.Species) int {
	const unknownBaseHP = 65
	return cmp.Or(species.BaseHP, unknownBaseHP)*3/5 + 40
}

// Price is what this game's shop asks for a ball.
func (g Game) Price(ball capture.Ball) farm.Money {
	for _, perk := range g.adventure().Perks {
		if row := perkTable[perk]; slices.Contains(row.balls, ball) {
			return Price(ball) * farm.Money(100-row.percentOff) / 100
		}
	}
	return Price(ball)
}

// BaitPrice is what bait takes in this game.
func (g Game) BaitPrice() Crops { return Crops{Berries: g.ifPerk(Forager, 2, BaitBerries)} }

// Patience is how many actions a legend on its trail stays for in this game.
func (g Game) Patience() int { return LegendPatience + g.ifPerk(Tracker, 4, 0) }

// GrowsOn reports whether helpers grow on this kind of property.
func (g Game) GrowsOn(kind farm.PropertyKind) bool { return kind == farm.Farmland || g.HasPerk(Herder) }

// Pay is what this game pays for a request.
func (g Game) Pay(r request.Request) request.Pay {
	times := g.ifPerk(Neighbour, 2, 1)
	return request.Pay{Money: r.Pay.Money * farm.Money(times), Ball: r.Pay.Ball, Balls: r.Pay.Balls * times}
}

func (g Game) riceFor(income farm.Money) int {
	return int(income) * g.ifPerk(GreenThumb, 150, 100) / 100
}

// Bounty is what this game pays for catching the species again.
func (g Game) Bounty(species dex.Species) farm.Money {
	return Bounty(species) * farm.Money(g.ifPerk(BountyHunter, 2, 1))
}

// FleeOneIn is n where an Adventure's creature flees one time in n after a missed Throw,
// a Weaken or a Lull. It is 0 for never.
func (g Game) FleeOneIn(m Meeting, action Action) int {
	switch {
	case m.OnTrail(), action == Weaken && g.HasPerk(GentleHand), action == Throw && g.HasPerk(LightStep) && !m.Startled:
		return 0
	case action == Throw:
		return MissFleeOneIn
	}
	return TacticFleeOneIn
}

// HuntsTomorrow is how many hunts the next day will have, as things stand.
func (g Game) HuntsTomorrow() int {
	hunts := BaseHunts + g.ifPerk(EarlyRiser, 2, 0) + min(g.Caught.Len()/EntriesPerHunt, MaxEntryHunts)
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Farmland && p.Worked() || p.Kind == farm.Cattlefarm && p.Level >= RancherLevel && g.HasPerk(Rancher) {
			hunts++
		}
	}
	return hunts
}
