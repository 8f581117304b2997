package game

import (
	"errors"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

const perksOnOffer = 3

// ToBadge is how many more of a habitat's entries earn its badge: half of them do.
func (g Game) ToBadge(habitat dex.Habitat) int {
	return max(0, g.Missing(habitat)-g.Dex.In(habitat).Len()/2)
}

// Badges lists the habitats whose badges are earned.
func (g Game) Badges() []dex.Habitat {
	return slices.DeleteFunc(g.Habitats(), func(h dex.Habitat) bool { return g.ToBadge(h) > 0 })
}

// PerksOnOffer lists the perks to choose one from, or none while no badge waits
// for its choice. They come from the seed and the perks chosen so far.
func (g Game) PerksOnOffer() []Perk {
	if !g.Offers(ChoosePerk) || len(g.Adventure.Perks) >= len(g.Badges()) {
		return nil
	}
	var offer []Perk
	for _, i := range g.diceFor("perks", len(g.Adventure.Perks)).Perm(len(perkDeck)) {
		perk := perkDeck[i]
		if suits := perkTable[perk].suits; g.HasPerk(perk) || suits != nil && !suits(g.Dex) {
			continue
		}
		if offer = append(offer, perk); len(offer) == perksOnOffer {
			break
		}
	}
	return offer
}

func checkChoosePerk(g Game, move Move) error {
	switch offer := g.PerksOnOffer(); {
	case move.Perk.Name() == "":
		return refusal.Newf(refusal.BadInput, "There is no perk called %.40q.", move.Perk)
	case offer == nil:
		return refusal.Newf(refusal.NotNow, "A perk comes with a badge. Catch half of a habitat to earn one.")
	case !slices.Contains(offer, move.Perk):
		return refusal.Newf(refusal.NotNow, "%s is not on offer.", move.Perk.Name())
	}
	return nil
}

func (d *draft) choosePerk(move Move) {
	d.Adventure.Perks = append(d.Adventure.Perks, move.Perk)
	d.record(Event{Kind: EventPerkChosen, Perk: move.Perk})
}

func noticeBadge(d *draft, entry int) {
	if habitat := d.Dex.At(entry).Habitat(); d.Missing(habitat) == d.Dex.In(habitat).Len()/2 {
		d.record(Event{Kind: EventBadge, Habitat: habitat})
		d.remember(Milestone{Kind: BadgeEarned, Entry: entry})
	}
}

func validatePerks(g Game) error {
	perks := g.Adventure.Perks
	if len(perks) > len(dex.Habitats()) {
		return errors.New("there are more perks than badges")
	}
	for i, perk := range perks {
		if perk.Name() == "" || slices.Contains(perks[:i], perk) {
			return errors.New("a perk is unknown, or was chosen twice")
		}
	}
	return nil
}

// HasPerk reports whether the perk was chosen in this game.
func (s State) HasPerk(perk Perk) bool { return slices.Contains(s.perks(), perk) }
