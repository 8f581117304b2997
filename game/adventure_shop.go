package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

const specialsADay = 3

var (
	staples = []capture.Ball{capture.Poke, capture.Great, capture.Ultra, capture.Master}

	// Each day's draw depends on this list's length and order, so it never
	// changes. A new ball is a staple, or comes on sale by dice of its own.
	specials = [10]capture.Ball{
		capture.Safari, capture.Sport, capture.Lure, capture.Net, capture.Dusk,
		capture.Dive, capture.Moon, capture.Fast, capture.Quick, capture.Love,
	}

	prices = map[capture.Ball]farm.Money{
		capture.Poke: 100, capture.Great: 300, capture.Ultra: 600, capture.Master: 10_000,
		capture.Safari: 200, capture.Sport: 200,
		capture.Lure: 1_000, capture.Net: 1_000,
		capture.Dusk: 1_250, capture.Dive: 1_250,
		capture.Moon: 1_500, capture.Fast: 1_500,
		capture.Quick: 2_000, capture.Love: 3_500,
	}
)

// Staples lists the balls that the shop sells every day.
func Staples() []capture.Ball { return slices.Clone(staples) }

// Specials lists the other balls that the shop sells today. They come from the
// seed and the day alone, so looking at them rolls nothing.
func (g Game) Specials() []capture.Ball {
	picks := g.diceFor("specials", g.Adventure.Day).Perm(len(specials))[:specialsADay]
	slices.Sort(picks)
	today := make([]capture.Ball, len(picks))
	for i, pick := range picks {
		today[i] = specials[pick]
	}
	return today
}

// OnSale lists all the balls on the shop's shelves today, open or not.
func (g Game) OnSale() []capture.Ball {
	if !g.Offers(Buy) {
		return nil
	}
	balls := slices.Concat(staples, g.Specials())
	for _, perk := range g.Adventure.Perks {
		for _, ball := range perkTable[perk].balls {
			if !slices.Contains(balls, ball) {
				balls = append(balls, ball)
			}
		}
	}
	return balls
}

// ShopClosed reports whether a bankruptcy still keeps the shop shut.
func (a AdventureState) ShopClosed() bool { return a.Day < a.ShopOpens }

// MostAffordable is the most of a ball that the money and bag allow.
func (g Game) MostAffordable(ball capture.Ball) int {
	return min(int(g.Adventure.Farm.Money/g.Price(ball)), MaxBallsOfOneKind-g.Bag[ball])
}

func checkBuy(g Game, move Move) error {
	if err := checkBall(move.Ball); err != nil {
		return err
	}
	room := MaxBallsOfOneKind - g.Bag[move.Ball]
	switch {
	case move.Quantity < 1:
		return refusal.New(refusal.BadInput, "move.quantity")
	case g.Adventure.ShopClosed():
		return refusal.New(refusal.NotNow, "shop.closed", message.Number("Day", g.Adventure.ShopOpens))
	case !slices.Contains(staples, move.Ball) && !slices.Contains(g.OnSale(), move.Ball):
		return refusal.New(refusal.NotNow, "shop.not-today", message.Nested("Ball", move.Ball.Name()))
	case room == 0:
		return refusal.New(refusal.NoRoom, "shop.no-room", message.Number("Max", MaxBallsOfOneKind))
	case move.Quantity > room:
		return refusal.New(refusal.NoRoom, "shop.little-room", message.Number("Max", MaxBallsOfOneKind), message.Number("Room", room))
	}
	return g.Adventure.Farm.CanPay(g.Price(move.Ball) * farm.Money(move.Quantity))
}

func (u *update) buy(move Move) {
	cost := u.Price(move.Ball) * farm.Money(move.Quantity)
	u.Adventure.Farm.Money -= cost
	u.Bag[move.Ball] += move.Quantity
	u.record(Event{Kind: EventBought, Ball: move.Ball, Quantity: move.Quantity, Money: cost})
}
