package coach

import (
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/request"
)

// firstCatch puts the hunt before the farm, unless a farm is there and losing money.
func (pl plan) firstCatch(g game.Game) (Advice, bool) {
	if g.Totals.Caught > 0 || g.Adventure.Farm.Reserve() > 0 {
		return Advice{}, false
	}
	return pl.hunt(g)
}

func hunting(habitat dex.Habitat) game.Move { return game.Move{Action: game.Hunt, Habitat: habitat} }

func (pl plan) hunt(g game.Game) (Advice, bool) {
	hunts := g.Adventure.HuntsLeft
	switch {
	case hunts == 0 || g.Bag.Total() == 0 && !canSpare(g, capture.Poke, spareMoney(g)):
		return Advice{}, false
	case g.Won():
		return newAdvice(hunting(dex.Anywhere), "next.complete", message.Count(hunts)), true
	case g.Totals.Caught == 0:
		return newAdvice(hunting(pl.bestHabitat(g)), "next.first-catch"), true
	case stalled(g.Adventure.Farm):
		return newAdvice(hunting(mostFamiliar(g)), "next.bounty-for-farm"), true
	}
	if advice, found := pl.followTrail(g); found {
		return advice, true
	}
	return pl.huntForNew(g), true
}

// huntForNew saves berries until plain hunts mostly meet repeats, or there are plenty.
func (pl plan) huntForNew(g game.Game) Advice {
	const scarce, plenty = 0.7, 30
	a, habitat := g.Adventure, pl.bestHabitat(g)
	move, where, missing := hunting(habitat), habitatName(habitat), g.Missing(habitat)
	move.Bait = !pl.noBait && a.Stores.Berries >= g.BaitPrice().Berries && a.Repeats < game.RepeatsBeforeNew &&
		(missingShare(g, habitat) <= scarce || a.Stores.Berries >= plenty)
	r, requested := pl.requestIn(g, habitat)
	switch toBadge := g.ToBadge(habitat); {
	case move.Bait:
		return newAdvice(move, "next.bait", message.Nested("Price", g.BaitPrice().Message()), message.Count(missing), where)
	case pl.makes(game.Trail) && g.Trails(dex.Anywhere, 1) != nil:
		return newAdvice(hunting(mostFamiliar(g)), "next.bounty-for-trail")
	case a.Day == game.FirstRequestDay && a.Claimed == 0 && a.Requests != game.Board{}:
		return newAdvice(move, "next.first-requests")
	case requested:
		return newAdvice(move, "next.requested", message.Nested("Pay", g.Pay(r).Message()), message.Type("Type", r.Type), where)
	case toBadge >= 1 && toBadge <= 3:
		return newAdvice(move, "next.badge", message.Count(toBadge), where)
	}
	return newAdvice(move, "next.hunt", message.Count(a.HuntsLeft), where, message.Number("Missing", missing))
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

// bestHabitat is where a hunt does the most good. It leans towards a request, towards
// the next badge, and towards the place that the player has just been.
func (pl plan) bestHabitat(g game.Game) dex.Habitat {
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

// followTrail waits until there is money for good balls. Once only legends are left, a visit's worth in the bag will do.
func (pl plan) followTrail(g game.Game) (Advice, bool) {
	const enough = 3_000
	equipped := g.Bag[capture.Master] > 0 || g.Bag.Total() >= g.Patience() && g.Trails(dex.Anywhere, 1) != nil ||
		spareMoney(g) >= enough && !g.Adventure.ShopClosed()
	for _, habitat := range g.Habitats() {
		if legends := g.Trails(habitat, 1); legends != nil && equipped && pl.makes(game.Trail) {
			move := game.Move{Action: game.Trail, Entry: legends[0]}
			return newAdvice(move, "next.trail", name(g, move.Entry), habitatName(habitat), message.Number("Actions", g.Patience())), true
		}
	}
	return Advice{}, false
}
