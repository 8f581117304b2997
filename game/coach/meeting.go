package coach

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/words"
)

// goodChance is when a throw is worth making without more ado.
const goodChance = capture.Certain / 2

// throws lists the balls in the bag and those that the farm can spare the money
// for, the cheapest first.
func throws(g game.Game) []game.Move {
	spare := spareMoney(g)
	var moves []game.Move
	for _, ball := range capture.Balls() {
		move := game.Move{Action: game.Throw, Ball: ball, BuyIfOut: g.Bag[ball] == 0}
		if !move.BuyIfOut || canSpare(g, ball, spare) {
			moves = append(moves, move)
		}
	}
	slices.SortStableFunc(moves, func(a, b game.Move) int { return cmp.Compare(g.Price(a.Ball), g.Price(b.Ball)) })
	return moves
}

func canSpare(g game.Game, ball capture.Ball, spare farm.Money) bool {
	return g.Price(ball) <= spare && g.Check(game.Move{Action: game.Buy, Ball: ball, Quantity: 1}) == nil
}

func hasBallToThrow(g game.Game) bool {
	return g.Bag.Total() > 0 || canSpare(g, capture.Poke, spareMoney(g))
}

// spareMoney keeps a young farm's money for the farm, where it earns the most.
func spareMoney(g game.Game) farm.Money {
	const cushion = 300
	return g.Adventure.Farm.Money - g.Adventure.Farm.Reserve() - cushion
}

func adviseMeeting(g game.Game) Advice {
	meeting := *g.Meeting
	species := g.Dex.At(meeting.Entry)
	options := throws(g)
	if g.Caught.Has(meeting.Entry) {
		options = slices.DeleteFunc(options, func(move game.Move) bool { return 2*g.Price(move.Ball) > g.Bounty(species) })
	}
	if len(options) == 0 {
		return Advice{Text: "You have no ball to spare for this one. Leave it.", Label: "Leave", Move: game.Move{Action: game.Leave}}
	}

	chance := func(m game.Meeting, move game.Move) capture.Chance { return g.Odds(m, move.Ball).Catch() }
	throw := options[0]
	for _, option := range options[1:] {
		if chance(meeting, throw) < goodChance && chance(meeting, option) > chance(meeting, throw) {
			throw = option
		}
	}
	cheapest := options[0]
	if now := chance(meeting, cheapest); now < goodChance {
		for _, tactic := range []struct {
			action game.Action
			label  string
			after  game.Meeting
		}{{game.Lull, "Lull", meeting.Lulled()}, {game.Weaken, "Weaken", meeting.Weakened()}} {
			if after := chance(tactic.after, cheapest); lessFlight(after, g.FleeOneIn(tactic.action)) > now {
				return Advice{
					Text:  fmt.Sprintf("%s it first: %s goes from %s to %s.", tactic.label, words.A(cheapest.Ball.Name()), now, after),
					Label: tactic.label,
					Move:  game.Move{Action: tactic.action},
				}
			}
		}
	}
	return Advice{
		Text:  fmt.Sprintf("Throw %s: it catches %s of the time.", words.A(throw.Ball.Name()), chance(meeting, throw)),
		Label: "Throw",
		Move:  throw,
	}
}

// lessFlight is what remains of a chance when the creature flees first, one time in n.
func lessFlight(chance capture.Chance, n int) capture.Chance {
	if n == 0 {
		return chance
	}
	return chance - chance/capture.Chance(n)
}
