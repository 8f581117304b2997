package game

import (
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

// Numbers of Adventure's rules.
const (
	BaseHunts         = 3  // a day, before any are added
	EntriesPerHunt    = 50 // caught entries that add a hunt a day
	MaxEntryHunts     = 10 // the most that caught entries add
	RepeatsBeforeNew  = 2  // hunts in a row that meet caught entries before a new one is sure
	UncaughtWeight    = 4  // how many times likelier an entry is until it is caught
	MissFleeOneIn     = 2  // the chance of fleeing after a miss
	TacticFleeOneIn   = 5  // the chance of fleeing after Weaken or Lull
	StatusOneIn       = 4  // the chance of meeting a creature with a status
	MaxSkippedDays    = 7
	ShopClosedDays    = 7 // after a bankruptcy, which would otherwise be a daily wage
	MaxBallsOfOneKind = 9_999
)

// AdventureState is the part of a State that only an Adventure has.
type AdventureState struct {
	Day          int          `json:"day"`
	Farm         farm.Farm    `json:"farm"`
	HuntsLeft    int          `json:"hunts_left"`
	Repeats      int          `json:"repeats,omitempty"`    // hunts in a row that met caught entries
	ShopOpens    int          `json:"shop_opens,omitempty"` // the day it opens after a bankruptcy
	Bankruptcies int          `json:"bankruptcies,omitempty"`
	MoneyByDay   []farm.Money `json:"money_by_day"` // each recent morning's money, ending with today's
	Win          *Win         `json:"win,omitempty"`
}

// Win is how things stood when the last entry was caught.
type Win struct {
	Day          int    `json:"day"`
	Totals       Totals `json:"totals"`
	Bankruptcies int    `json:"bankruptcies"`
}

func newAdventure() *AdventureState {
	f := farm.New()
	return &AdventureState{Day: 1, Farm: f, HuntsLeft: BaseHunts, MoneyByDay: []farm.Money{f.Money}}
}

// Bounty is what catching the species pays when it was already caught.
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

// Missing counts the entries of a habitat that are not yet caught.
func (g Game) Missing(habitat dex.Habitat) int {
	return g.Dex.In(habitat).Members().CountWithout(g.Caught)
}

// HuntsTomorrow is how many hunts an Adventure's next day will have, as things stand.
func (g Game) HuntsTomorrow() int {
	hunts := BaseHunts + min(g.Caught.Len()/EntriesPerHunt, MaxEntryHunts)
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Farmland && p.Worked() {
			hunts++
		}
	}
	return hunts
}
