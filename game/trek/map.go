// Package trek is the Trek's map: how one is dealt, and what best play makes of it.
// The moves themselves are in package game.
package trek

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
)

// The shape of every Trek. Rows and lanes count from 0.
const (
	Rows      = 10
	Lanes     = 3
	StartLane = 1
	BallKinds = 4
	// MaxBonuses is how many a Pokédex with enough types has.
	MaxBonuses = 3
)

// Map is all that is dealt. Its JSON is a stored format.
type Map struct {
	Spots   [Rows][Lanes]Spot `json:"spots"`
	Bonuses [MaxBonuses]Bonus `json:"bonuses"` // with fewer types, the last are zero
	Special capture.Ball      `json:"special"`
}

// Spot is the creature at one place.
type Spot struct {
	Entry  int            `json:"entry"`
	MaxHP  int            `json:"max_hp"`
	HP     int            `json:"hp"`
	Status capture.Status `json:"status,omitempty"`
}

// Bonus pays its points once, for so many catches of its type.
type Bonus struct {
	Type    string `json:"type,omitempty"`
	Catches int    `json:"catches,omitempty"`
	Points  int    `json:"points,omitempty"`
}

// bonusSizes are the bonuses before they have a type.
var bonusSizes = [MaxBonuses]Bonus{{Catches: 2, Points: 15}, {Catches: 3, Points: 30}, {Catches: 4, Points: 50}}

// specials are the balls of ×3 or more, but for the Master Ball.
var specials = []capture.Ball{capture.Lure, capture.Net, capture.Dusk, capture.Dive, capture.Moon, capture.Fast, capture.Quick, capture.Love}

// Bag counts the balls of each kind, in the order of Map.Balls.
type Bag [BallKinds]int

// StartingBag has one ball for each row.
var StartingBag = Bag{4, 3, 2, 1}

// Balls lists the kinds in the bag, the weakest first.
func (m *Map) Balls() []capture.Ball {
	return []capture.Ball{capture.Poke, capture.Great, capture.Ultra, m.Special}
}

// Points is what a catch of the species is worth.
func Points(species dex.Species) int {
	switch {
	case species.IsLegend():
		return 60
	case species.CaptureRate <= 45:
		return 15
	case species.CaptureRate <= 120:
		return 10
	}
	return 5
}

// Counts reports whether a catch of the species counts towards the bonus.
func (b Bonus) Counts(species dex.Species) bool { return slices.Contains(species.Types, b.Type) }

// Odds are those of a ball at the spot, for the label and the roll alike.
func (s Spot) Odds(d *dex.Dex, ball capture.Ball) capture.Odds {
	attempt := capture.Attempt{MaxHP: s.MaxHP, HP: s.HP, Rate: d.AdventureRate(s.Entry), Ball: ball, Status: s.Status, Criticals: true}
	odds, _ := attempt.Odds() // zero for a spot that Valid would refuse
	return odds
}

// Valid reports whether a map from outside can be played and solved.
func (m *Map) Valid(d *dex.Dex) bool {
	for _, row := range m.Spots {
		for _, spot := range row {
			if !d.Has(spot.Entry) || spot.Odds(d, capture.Poke) == (capture.Odds{}) {
				return false
			}
		}
	}
	for i, bonus := range m.Bonuses {
		size := bonusSizes[i]
		if size.Type = bonus.Type; bonus != (Bonus{}) && (bonus != size || dex.ValidateType(bonus.Type) != nil) {
			return false
		}
	}
	return slices.Contains(specials, m.Special)
}

// Reachable reports whether a lane so many rows ahead can be walked to.
func Reachable(from, lane, rowsAhead int) bool {
	return lane >= 0 && lane < Lanes && rowsAhead > 0 && max(lane-from, from-lane) <= rowsAhead
}
