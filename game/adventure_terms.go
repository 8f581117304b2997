package game

import (
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

// The standard numbers of Adventure's rules, as the help tells them. Rules, pages
// and the coach ask the methods below instead, so that a game can have its own.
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
)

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

// MaxHP is the species' maximum HP in an Adventure's meetings.
func MaxHP(species dex.Species) int {
	const unknownBaseHP = 65
	base := species.BaseHP
	if base == 0 {
		base = unknownBaseHP
	}
	return base*3/5 + 40
}

// Price is what this game's shop asks for a ball.
func (g Game) Price(ball capture.Ball) farm.Money { return Price(ball) }

// Bounty is what this game pays for catching the species again.
func (g Game) Bounty(species dex.Species) farm.Money {
	if g.Adventure == nil {
		return 0
	}
	return Bounty(species)
}

// FleeOneIn is n where the creature flees one time in n after a throw that
// misses, or after another action at the meeting. It is 0 for never.
func (g Game) FleeOneIn(action Action) int {
	switch {
	case action == Throw && g.Adventure == nil:
		return 1
	case action == Throw:
		return MissFleeOneIn
	case action == Weaken, action == Lull:
		return TacticFleeOneIn
	}
	return 0
}

// HuntsTomorrow is how many hunts the next day will have, as things stand.
func (g Game) HuntsTomorrow() int {
	if g.Adventure == nil {
		return 0
	}
	hunts := BaseHunts + min(g.Caught.Len()/EntriesPerHunt, MaxEntryHunts)
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Farmland && p.Worked() {
			hunts++
		}
	}
	return hunts
}
