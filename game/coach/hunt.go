package coach

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/words"
	"github.com/tallgrass/tallgrass/game/request"
)

func (pl plan) hunt(g game.Game) (Advice, bool) {
	if g.Adventure.HuntsLeft == 0 || !hasBallToThrow(g) {
		return Advice{}, false
	}
	hunts := words.Count(g.Adventure.HuntsLeft, "hunt")
	switch {
	case g.Won():
		return hunting(dex.Anywhere, false, fmt.Sprintf("Your Pokédex is complete. You have %s left today, for bounties.", hunts)), true
	case g.Totals.Caught == 0:
		return hunting(pl.richest(g), false, "Make your first catch: choose a habitat and hunt."), true
	case stalled(g.Adventure.Farm):
		return hunting(mostFamiliar(g), false, "The farm needs money to start. Catch something you already have, and its bounty will do it."), true
	}
	if advice, found := pl.followTrail(g); found {
		return advice, true
	}
	if advice, found := pl.layBait(g); found {
		return advice, true
	}
	if pl.makes(game.Trail) && g.Trails(dex.Anywhere, 1) != nil {
		return hunting(mostFamiliar(g), false, "Only legends are left, and they take many balls. Hunt for bounties while the money builds up."), true
	}
	habitat := pl.richest(g)
	if a := g.Adventure; a.Day == game.FirstRequestDay && a.Claimed == 0 && a.Requests != (game.Board{}) {
		return hunting(habitat, false, "Neighbours have pinned up requests, on the hunt page. Meet them as you hunt, and they pay."), true
	}
	if r, wanted := pl.requestIn(g, habitat); wanted {
		return hunting(habitat, false, fmt.Sprintf("A neighbour pays %s for %s types, and the %s has them.", g.Pay(r), r.Type, habitat.Name())), true
	}
	if toBadge := g.ToBadge(habitat); toBadge >= 1 && toBadge <= 3 {
		return hunting(habitat, false, fmt.Sprintf("Catch %d more from the %s to earn its badge, and a perk.", toBadge, habitat.Name())), true
	}
	return hunting(habitat, false, fmt.Sprintf("You have %s left today, and the %s has %d still missing.", hunts, habitat.Name(), g.Missing(habitat))), true
}

func hunting(habitat dex.Habitat, bait bool, text string) Advice {
	label := "Hunt in the " + habitat.Name()
	switch {
	case habitat == dex.Anywhere:
		label = "Hunt anywhere"
	case bait:
		label = "Lay bait in the " + habitat.Name()
	}
	return Advice{Text: text, Label: label, Move: game.Move{Action: game.Hunt, Habitat: habitat, Bait: bait}}
}

// missingShare is how much of a habitat is still to catch, from 0 to 1.
func missingShare(g game.Game, habitat dex.Habitat) float64 {
	return float64(g.Missing(habitat)) / float64(g.Dex.In(habitat).Len())
}

// best is the habitat that scores highest. With none above zero, it is anywhere.
func best(g game.Game, score func(dex.Habitat) float64) dex.Habitat {
	chosen, highest := dex.Anywhere, 0.0
	for _, habitat := range g.Habitats() {
		if s := score(habitat); s > highest {
			chosen, highest = habitat, s
		}
	}
	return chosen
}

// richest is where a hunt does the most good. It leans towards a request, towards
// the next badge, and towards the place that the player has just been.
func (pl plan) richest(g game.Game) dex.Habitat {
	return best(g, func(h dex.Habitat) float64 {
		score := missingShare(g, h)
		if score == 0 {
			return 0
		}
		if g.Trails(h, 1) != nil {
			return score / 100
		}
		if _, wanted := pl.requestIn(g, h); wanted {
			score += 0.5
		}
		if toBadge := g.ToBadge(h); toBadge > 0 {
			score += 2 / float64(toBadge+1)
		}
		if threw, found := g.LastEvent(game.EventThrew); found && g.Dex.At(threw.Entry).Habitat() == h {
			score *= 1.2
		}
		return score
	})
}

func mostFamiliar(g game.Game) dex.Habitat {
	return best(g, func(h dex.Habitat) float64 { return 1 - missingShare(g, h) })
}

func (pl plan) requestIn(g game.Game, habitat dex.Habitat) (request.Request, bool) {
	for _, r := range g.Adventure.Requests {
		if r.Kind == request.OfType && r.Habitat == habitat && !r.Met() && pl.makes(game.Claim) {
			return r, true
		}
	}
	return request.Request{}, false
}

// layBait saves berries until plain hunts mostly meet repeats, or there are plenty.
func (pl plan) layBait(g game.Game) (Advice, bool) {
	const scarce, plenty = 0.5, 30
	a := g.Adventure
	if pl.noBait || a.Stores.Berries < g.BaitPrice().Berries || a.Repeats >= game.RepeatsBeforeNew {
		return Advice{}, false
	}
	habitat := pl.richest(g)
	if missingShare(g, habitat) > scarce && a.Stores.Berries < plenty {
		return Advice{}, false
	}
	if g.Missing(habitat) == 1 {
		return hunting(habitat, true, fmt.Sprintf("For %s, bait brings the last one that the %s hides, asleep.", g.BaitPrice(), habitat.Name())), true
	}
	return hunting(habitat, true, fmt.Sprintf("For %s, bait brings one of the %d that the %s still hides, asleep.",
		g.BaitPrice(), g.Missing(habitat), habitat.Name())), true
}

// followTrail waits until there is money for good balls. Once only legends are left, a visit's worth in the bag will do.
func (pl plan) followTrail(g game.Game) (Advice, bool) {
	const purse = 3_000
	equipped := g.Bag[capture.Master] > 0 || g.Bag.Total() >= g.Patience() && g.Trails(dex.Anywhere, 1) != nil ||
		spareMoney(g) >= purse && !g.Adventure.ShopClosed()
	for _, habitat := range g.Habitats() {
		legends := g.Trails(habitat, 1)
		if legends == nil || !equipped || !pl.makes(game.Trail) {
			continue
		}
		name := g.Dex.At(legends[0]).Label()
		return Advice{
			Text:  fmt.Sprintf("%s has left a trail in the %s. It stays for %d actions, and keeps its HP and status if it slips away.", name, habitat.Name(), g.Patience()),
			Label: "Follow the trail",
			Move:  game.Move{Action: game.Trail, Entry: legends[0]},
		}, true
	}
	return Advice{}, false
}
