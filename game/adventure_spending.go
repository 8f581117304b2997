package game

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/words"
)

// largeSum is where questions start. A young farm lives from hand to mouth,
// and would otherwise be asked about every step.
const largeSum farm.Money = 1_000

// askAboutPrice is a Careful move's question, or "". A move pays before it
// rolls anything, so its first event gives no outcome away.
func askAboutPrice(g Game, move Move, first Event) string {
	goods := goodsOf(first)
	if goods == "" {
		return ""
	}
	price, money := first.Money, g.Adventure.Farm.Money
	inBulk := first.Kind == EventBought && first.Quantity > 1
	takesMost := 2*price > money && (price >= largeSum || inBulk)
	throwsMaster := move.Action == Throw && move.Ball == capture.Master
	if !takesMost && !throwsMaster {
		return ""
	}
	if move.Action == Throw {
		goods += " to throw at " + g.Dex.At(g.Meeting.Entry).Label()
	}
	return fmt.Sprintf("Spend %s on %s? That leaves %s of your %s.", price, goods, money-price, money)
}

// goodsOf is what an event paid for, or "" if it is no purchase.
func goodsOf(e Event) string {
	switch e.Kind {
	case EventBought:
		return words.Count(e.Quantity, e.Ball.Name())
	case EventBuilt:
		return words.A(e.Property.Rules().Name)
	case EventHired:
		return words.Count(e.Quantity, e.Worker.Rules().Name)
	case EventUpgraded:
		return fmt.Sprintf("level %d of the %s", e.Level, told{Event: e}.place())
	}
	return ""
}
