package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
)

// Perk is an advantage that a badge brings, for the rest of the game.
type Perk string

// The perks.
const (
	Angler       Perk = "angler"
	NightOwl     Perk = "night-owl"
	Sprinter     Perk = "sprinter"
	Warden       Perk = "warden"
	Regular      Perk = "regular"
	Matchmaker   Perk = "matchmaker"
	LightStep    Perk = "light-step"
	GentleHand   Perk = "gentle-hand"
	Tracker      Perk = "tracker"
	EarlyRiser   Perk = "early-riser"
	Rancher      Perk = "rancher"
	Forager      Perk = "forager"
	GreenThumb   Perk = "green-thumb"
	Herder       Perk = "herder"
	BountyHunter Perk = "bounty-hunter"
	Neighbour    Perk = "neighbour"
)

// Each offer depends on this list's length and order, so it never changes. A
// new perk comes on offer by dice of its own.
var perkDeck = [16]Perk{
	Angler, NightOwl, Sprinter, Warden, Regular, Matchmaker, LightStep, GentleHand,
	Tracker, EarlyRiser, Rancher, Forager, GreenThumb, Herder, BountyHunter, Neighbour,
}

// perkRow is all that there is to know about one perk.
type perkRow struct {
	name, text string
	balls      []capture.Ball // always on sale
	percentOff int            // those balls
	bend       func(*terms)
	suits      func(*dex.Dex) bool // nil if it is of use in any Pokédex
}

var perkTable = map[Perk]*perkRow{
	Angler: {
		name: "Angler", text: "Lure, Net and Dive Balls are always on sale, at half price.",
		balls: []capture.Ball{capture.Lure, capture.Net, capture.Dive}, percentOff: 50,
	},
	NightOwl: {
		name: "Night Owl", text: "Dusk and Moon Balls are always on sale, at half price.",
		balls: []capture.Ball{capture.Dusk, capture.Moon}, percentOff: 50,
	},
	Sprinter: {
		name: "Sprinter", text: "Fast and Quick Balls are always on sale, at half price.",
		balls: []capture.Ball{capture.Fast, capture.Quick}, percentOff: 50,
	},
	Warden: {
		name: "Warden", text: "Safari and Sport Balls are always on sale, at half price.",
		balls: []capture.Ball{capture.Safari, capture.Sport}, percentOff: 50,
	},
	Regular: {
		name: "Regular", text: "Great and Ultra Balls cost 40% less.",
		balls: []capture.Ball{capture.Great, capture.Ultra}, percentOff: 40,
	},
	Matchmaker: {
		name: "Matchmaker", text: "A Love Ball’s catch brings its evolution too. They are always on sale, at half price.",
		balls: []capture.Ball{capture.Love}, percentOff: 50,
		bend: func(t *terms) { t.bringsEvolution = capture.Love }, suits: (*dex.Dex).HasFamilies,
	},
	LightStep: {
		name: "Light Step", text: "A throw that opens a meeting never scares.",
		bend: func(t *terms) { t.calmOpening = true },
	},
	GentleHand: {
		name: "Gentle Hand", text: "Weaken never scares.",
		bend: func(t *terms) { t.calmWeaken = true },
	},
	Tracker: {
		name: "Tracker", text: "A legend on its trail stays for four more actions.",
		bend: func(t *terms) { t.patience += 4 }, suits: (*dex.Dex).HasLegends,
	},
	EarlyRiser: {
		name: "Early Riser", text: "Two more hunts a day.",
		bend: func(t *terms) { t.hunts += 2 },
	},
	Rancher: {
		name: "Rancher", text: "One more hunt a day for each Cattlefarm at level 8 or higher.",
		bend: func(t *terms) { t.cattleHuntLevel = RancherLevel },
	},
	Forager: {
		name: "Forager", text: "Bait takes only two berries.",
		bend: func(t *terms) { t.baitBerries = 2 },
	},
	GreenThumb: {
		name: "Green Thumb", text: "Your fields give half as much rice again.",
		bend: func(t *terms) { t.ricePercent += 50 }, suits: (*dex.Dex).HasFamilies,
	},
	Herder: {
		name: "Herder", text: "Helpers grow on Cattlefarms too.",
		bend: func(t *terms) { t.growsOnCattle = true }, suits: (*dex.Dex).HasFamilies,
	},
	BountyHunter: {
		name: "Bounty Hunter", text: "Bounties are doubled.",
		bend: func(t *terms) { t.bountyTimes = 2 },
	},
	Neighbour: {
		name: "Good Neighbour", text: "Requests pay double.",
		bend: func(t *terms) { t.requestTimes = 2 },
	},
}

// Perks lists every perk.
func Perks() []Perk { return slices.Clone(perkDeck[:]) }

// Name is the perk as players see it; "" for an unknown one.
func (p Perk) Name() string { return p.row().name }

// Text says what the perk does.
func (p Perk) Text() string { return p.row().text }

// Balls lists the balls that the perk keeps on sale.
func (p Perk) Balls() []capture.Ball { return slices.Clone(p.row().balls) }

func (p Perk) row() *perkRow {
	if row, known := perkTable[p]; known {
		return row
	}
	return &perkRow{}
}
