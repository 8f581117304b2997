package coach

import (
	"math"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
)

// spareMoney keeps a young farm's money for the farm, where it earns the most.
func spareMoney(g game.Game) farm.Money {
	const cushion = 100
	return g.Adventure.Farm.Money - g.Adventure.Farm.Reserve() - cushion
}

func canSpare(g game.Game, ball capture.Ball, spare farm.Money) bool {
	return g.Price(ball) <= spare && g.Check(game.Move{Action: game.Buy, Ball: ball, Quantity: 1}) == nil
}

// valuation puts a meeting in dollars, so that each way to play it can be weighed.
type valuation struct {
	game.Game
	balls     []capture.Ball // in the bag, or that the farm can spare the money for
	prize     float64        // for the catch, before any request
	pressCost float64        // so that a very small gain is not worth a press
	requests  bool
}

func (pl plan) valueMeeting(g game.Game) valuation {
	s := valuation{Game: g, requests: pl.makes(game.Claim)}
	spare := spareMoney(g)
	for _, ball := range g.BallsAtHand() {
		wasted := ball == capture.Master && g.Caught.Has(g.Meeting.Entry)
		if !wasted && (g.Bag[ball] > 0 || canSpare(g, ball, spare)) {
			s.balls = append(s.balls, ball)
		}
	}
	// A new entry is worth more, the more money there is for each of today's hunts.
	perHunt := float64(max(0, spare)) / float64(g.Adventure.HuntsLeft+1)
	novelty := 1500 + 4*perHunt
	s.prize, s.pressCost = novelty, novelty/pl.pressesAFind
	switch species := g.Dex.At(g.Meeting.Entry); {
	case g.Caught.Has(g.Meeting.Entry):
		s.prize = float64(g.Bounty(species))
		s.pressCost = min(s.pressCost, 150)
	case g.Meeting.OnTrail():
		// It never flees, so all that counts is the cost of each chance.
		s.prize, s.pressCost = 1e6, 10+perHunt/float64(g.Patience())
	}
	return s
}

// cost takes a ball in the bag for less than its price, as it needs no money now.
func (s valuation) cost(ball capture.Ball) float64 {
	switch {
	case s.Bag[ball] == 0:
		return float64(s.Price(ball))
	case s.Meeting.OnTrail(), stalled(s.Adventure.Farm):
		return 0
	}
	return float64(s.Price(ball)) / 4
}

func (s valuation) prizeWith(m game.Meeting, ball capture.Ball) float64 {
	prize := s.prize
	if ball == capture.Love && s.HasPerk(game.Matchmaker) && len(s.Evolutions(m.Entry)) > 0 {
		prize += s.prize
	}
	if s.requests {
		for _, r := range s.Serves(m, ball) {
			pay := s.Pay(r)
			prize += float64(pay.Money+game.Price(pay.Ball)*farm.Money(pay.Balls)) / float64(r.Need-r.Done)
		}
	}
	return prize
}

// after is the meeting after a tactic's button, which weakens as often as is of use.
func (s valuation) after(m game.Meeting, tactic game.Action) game.Meeting {
	if tactic == game.Weaken {
		_, weakened := s.Weakening(m)
		return weakened
	}
	return m.After(tactic)
}

// bestThrow values each ball as if it were thrown until the meeting ends.
func (s valuation) bestThrow(m game.Meeting) (chosen capture.Ball, highest float64) {
	startled := m
	startled.Startled = true
	staysNow, staysLater := s.Stays(m, game.Throw), s.Stays(startled, game.Throw)
	highest = math.Inf(-1)
	for _, ball := range s.balls {
		chance := s.Odds(m, ball).Catch().Float()
		once := chance*s.prizeWith(m, ball) - s.cost(ball) - s.pressCost
		later := once / (1 - (1-chance)*staysLater)
		if value := once + (1-chance)*staysNow*later; value > highest {
			chosen, highest = ball, value
		}
	}
	return chosen, highest
}

// bestPlay looks so many tactics ahead. Its ball is the one that ends the line.
func (s valuation) bestPlay(m game.Meeting, depth int) (first game.Action, ball capture.Ball, value float64) {
	first = game.Throw
	ball, value = s.bestThrow(m)
	if depth == 0 {
		return first, ball, value
	}
	for _, tactic := range []game.Action{game.Weaken, game.Lull} {
		next := s.after(m, tactic)
		if next.HP == m.HP && next.Status.Multiplier() == m.Status.Multiplier() {
			continue
		}
		if _, then, rest := s.bestPlay(next, depth-1); s.Stays(m, tactic)*rest-s.pressCost > max(value, 0) {
			first, ball, value = tactic, then, s.Stays(m, tactic)*rest-s.pressCost
		}
	}
	return first, ball, value
}

func (pl plan) adviseMeeting(g game.Game) Advice {
	s, m := pl.valueMeeting(g), *g.Meeting
	if len(s.balls) == 0 && g.Bag.Total() == 0 {
		return newAdvice(game.Move{Action: game.Leave}, "next.empty-bag")
	}
	action, ball, value := s.bestPlay(m, 2)
	throw := game.Move{Action: game.Throw, Ball: ball, BuyIfOut: g.Bag[ball] == 0}
	aBall, chance := message.Nested("Ball", ball.Count(1)), message.Figure("Chance", g.Chance(m, ball).String())
	better := message.Figure("Better", g.Chance(s.after(m, action), ball).String())
	switch {
	case value <= 0 && g.Caught.Has(m.Entry):
		return newAdvice(game.Move{Action: game.Leave}, "next.leave", message.Money("Bounty", g.Bounty(g.Dex.At(m.Entry))))
	case action == game.Weaken:
		return newAdvice(game.Move{Action: action, Repeat: true}, "next.weaken", aBall, chance, better)
	case action == game.Lull:
		return newAdvice(game.Move{Action: action}, "next.lull", aBall, chance, better)
	case len(g.Serves(m, ball)) > 0:
		return newAdvice(throw, "next.throw-requested", aBall, chance)
	}
	return newAdvice(throw, "next.throw", aBall, chance)
}
