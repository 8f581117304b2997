package coach

import (
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/request"
)

// favourites ranks the perks by how much they tend to help, the best first.
var favourites = []game.Perk{
	game.Neighbour, game.Warden, game.Forager, game.BountyHunter, game.Angler, game.GentleHand, game.LightStep, game.GreenThumb,
	game.Regular, game.NightOwl, game.EarlyRiser, game.Matchmaker, game.Rancher, game.Sprinter, game.Herder, game.Tracker,
}

func (pl plan) choosePerk(g game.Game) (Advice, bool) {
	offer := g.PerksOnOffer()
	if len(offer) == 0 || !pl.makes(game.ChoosePerk) {
		return Advice{}, false
	}
	ranked := slices.Concat(pl.prefers, favourites)
	perk := slices.MinFunc(offer, func(a, b game.Perk) int { return slices.Index(ranked, a) - slices.Index(ranked, b) })
	return Advice{
		Text:  fmt.Sprintf("Your badge brings one perk of three, yours for good. %s is a safe choice.", perk.Name()),
		Label: "Choose " + perk.Name(),
		Move:  game.Move{Action: game.ChoosePerk, Perk: perk},
	}, true
}

func (pl plan) claim(g game.Game) (Advice, bool) {
	for place, r := range g.Adventure.Requests {
		move := game.Move{Action: game.Claim, Request: place}
		if !r.Met() && !r.IsDelivery() || !pl.makes(game.Claim) || g.Check(move) != nil {
			continue
		}
		if r.Kind == request.Rice && g.Adventure.Stores.Rice-r.Need < riceForGrowers(g) && spareMoney(g) > g.Pay(r).Money {
			continue
		}
		text := fmt.Sprintf("You have met a request: “%s”. Claim your pay.", r)
		if r.IsDelivery() {
			text = fmt.Sprintf("A neighbour asks for %d %s, and you have enough.", r.Need, r.Kind)
		}
		return Advice{Text: text, Label: "Claim " + g.Pay(r).String(), Move: move}, true
	}
	return Advice{}, false
}
