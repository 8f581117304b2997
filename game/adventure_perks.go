package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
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

// perkTable has the perks' discounts and conditions. Any other effect is where its rule asks HasPerk.
var perkTable = map[Perk]struct {
	balls      []capture.Ball      // always on sale
	percentOff int                 // those balls
	weak       bool                // no better than none, as the coach's tests measure it
	suits      func(*dex.Dex) bool // nil if it is of use in any Pokédex
}{
	Angler:     {balls: []capture.Ball{capture.Lure, capture.Net, capture.Dive}, percentOff: 50},
	NightOwl:   {weak: true, balls: []capture.Ball{capture.Dusk, capture.Moon}, percentOff: 50},
	Sprinter:   {weak: true, balls: []capture.Ball{capture.Fast, capture.Quick}, percentOff: 50},
	Warden:     {balls: []capture.Ball{capture.Safari, capture.Sport}, percentOff: 50},
	Regular:    {balls: []capture.Ball{capture.Great, capture.Ultra}, percentOff: 40},
	Matchmaker: {weak: true, balls: []capture.Ball{capture.Love}, percentOff: 50, suits: (*dex.Dex).HasFamilies},
	Tracker:    {weak: true, suits: (*dex.Dex).HasLegends},
	GreenThumb: {suits: (*dex.Dex).HasFamilies},
	Herder:     {weak: true, suits: (*dex.Dex).HasFamilies},
}

// Perks lists every perk.
func Perks() []Perk { return slices.Clone(perkDeck[:]) }

// Effect says what the perk does.
func (p Perk) Effect() message.Message { return message.New("perk." + message.Key(p)) }

// Weak reports whether the perk is left out of what PerksOnOffer lists.
func (p Perk) Weak() bool { return perkTable[p].weak }

// Balls lists the balls that the perk keeps on sale.
func (p Perk) Balls() []capture.Ball { return slices.Clone(perkTable[p].balls) }

const perksOnOffer = 3

// ToBadge is how many more of a habitat's entries earn its badge: half of them do.
func (g Game) ToBadge(habitat dex.Habitat) int {
	return max(0, g.Missing(habitat)-g.Dex.In(habitat).Len()/2)
}

// Badges lists the habitats whose badges are earned.
func (g Game) Badges() []dex.Habitat {
	return slices.DeleteFunc(g.Habitats(), func(h dex.Habitat) bool { return g.ToBadge(h) > 0 })
}

// PerksOnOffer lists the perks that TakePerk can take, or none while no badge waits for
// its choice. They come from the seed and the perks chosen so far.
func (g Game) PerksOnOffer() []Perk { return g.perkOffer(TakePerk) }

// perkOffer deals from the same shuffle for both moves. ChoosePerk gets the weak perks too, as it always has.
func (g Game) perkOffer(action Action) []Perk {
	if !g.Offers(action) || len(g.Adventure.Perks) >= len(g.Badges()) {
		return nil
	}
	var offer []Perk
	for _, i := range g.diceFor("perks", len(g.Adventure.Perks)).Perm(len(perkDeck)) {
		perk, row := perkDeck[i], perkTable[perkDeck[i]]
		if !g.HasPerk(perk) && (row.suits == nil || row.suits(g.Dex)) && (!row.weak || action == ChoosePerk) {
			offer = append(offer, perk)
		}
	}
	return offer[:min(len(offer), perksOnOffer)]
}

func checkChoosePerk(g Game, move Move) error {
	switch offer := g.perkOffer(move.Action); {
	case !slices.Contains(Perks(), move.Perk):
		return refusal.New(refusal.BadInput, "perk-choice.unknown", message.Quoted("Perk", move.Perk))
	case offer == nil:
		return refusal.New(refusal.NotNow, "perk-choice.no-badge")
	case !slices.Contains(offer, move.Perk):
		return refusal.New(refusal.NotNow, "perk-choice.not-offered", message.Nested("Perk", move.Perk.Name()))
	}
	return nil
}

func (u *update) choosePerk(move Move) {
	u.Adventure.Perks = append(u.Adventure.Perks, move.Perk)
	u.record(Event{Kind: EventPerkChosen, Perk: move.Perk})
}

// HasPerk reports whether the perk was chosen in this game.
func (s State) HasPerk(perk Perk) bool { return slices.Contains(s.adventure().Perks, perk) }

// Name is the perk as players see it.
func (p Perk) Name() message.Message { return message.New("perk-name." + message.Key(p)) }
