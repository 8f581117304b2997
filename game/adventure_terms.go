package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/request"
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
	BaitBerries      = 4
	GrowingDays      = 3 // that a helper works before it can evolve
	FirstRequestDay  = 4
	RequestDays      = 5 // that a request stays open
	LegendPatience   = 6 // actions before a legend leaves its trail
	RancherLevel     = 8 // at which a Rancher's Cattlefarm adds a hunt
)

// terms are the numbers that perks can bend.
type terms struct {
	hunts, baitBerries, patience           int
	ricePercent, bountyTimes, requestTimes int
	cattleHuntLevel                        int // at which a Cattlefarm adds a hunt
	calmOpening, calmWeaken, growsOnCattle bool
	bringsEvolution                        capture.Ball
}

func (s State) perks() []Perk {
	if s.Adventure == nil {
		return nil
	}
	return s.Adventure.Perks
}

func (s State) terms() terms {
	t := terms{
		hunts: BaseHunts, baitBerries: BaitBerries, patience: LegendPatience,
		ricePercent: 100, bountyTimes: 1, requestTimes: 1, cattleHuntLevel: farm.MaxLevel + 1,
	}
	for _, perk := range s.perks() {
		if bend := perk.row().bend; bend != nil {
			bend(&t)
		}
	}
	return t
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
	base := species.BaseHP
	if base == 0 {
		base = unknownBaseHP
	}
	return base*3/5 + 40
}

// Price is what this game's shop asks for a ball.
func (g Game) Price(ball capture.Ball) farm.Money {
	for _, perk := range g.perks() {
		if row := perk.row(); slices.Contains(row.balls, ball) {
			return Price(ball) * farm.Money(100-row.percentOff) / 100
		}
	}
	return Price(ball)
}

// BaitPrice is what bait takes in this game.
func (g Game) BaitPrice() Crops { return Crops{Berries: g.terms().baitBerries} }

// Patience is how many actions a legend on its trail stays for in this game.
func (g Game) Patience() int { return g.terms().patience }

// GrowsOn reports whether helpers grow on this kind of property.
func (g Game) GrowsOn(kind farm.PropertyKind) bool {
	return kind == farm.Farmland || g.terms().growsOnCattle
}

// Pay is what this game pays for a request.
func (g Game) Pay(r request.Request) request.Pay {
	times := g.terms().requestTimes
	return request.Pay{Money: r.Pay.Money * farm.Money(times), Ball: r.Pay.Ball, Balls: r.Pay.Balls * times}
}

func (g Game) riceFor(income farm.Money) int { return int(income) * g.terms().ricePercent / 100 }

// Bounty is what this game pays for catching the species again.
func (g Game) Bounty(species dex.Species) farm.Money {
	if g.Adventure == nil {
		return 0
	}
	return Bounty(species) * farm.Money(g.terms().bountyTimes)
}

// FleeOneIn is n where the creature flees one time in n after a throw that
// misses, or after another action at the meeting. It is 0 for never.
func (g Game) FleeOneIn(action Action) int {
	switch m, t := g.Meeting, g.terms(); {
	case action == Throw && g.Adventure == nil:
		return 1
	case m != nil && m.OnTrail(), action == Weaken && t.calmWeaken, action == Throw && t.calmOpening && m != nil && !m.Startled:
		return 0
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
	t := g.terms()
	hunts := t.hunts + min(g.Caught.Len()/EntriesPerHunt, MaxEntryHunts)
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Farmland && p.Worked() || p.Kind == farm.Cattlefarm && p.Level >= t.cattleHuntLevel {
			hunts++
		}
	}
	return hunts
}
