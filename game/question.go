package game

import (
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
)

// largeSum is the price from which a careful move asks. A young farm spends most
// of its money at every step, and would otherwise be asked each time.
const largeSum farm.Money = 1_000

// question is what to ask before the move that leads to next, or the zero message.
func (g Game) question(move Move, next *update) message.Message {
	switch action := move.Action; {
	case action == Quit:
		return message.New("ask.quit")
	case action == Bankrupt:
		return message.Join(message.New("ask.bankrupt"), bankruptcyRules())
	case action == Demolish:
		p, _ := g.Adventure.Farm.PropertyAt(move.At)
		if len(p.Workers) == 0 {
			return message.New("ask.demolish-empty", message.Nested("Place", g.Adventure.Farm.Label(p)), message.Number("Level", p.Level))
		}
		return message.New("ask.demolish", message.Nested("Place", g.Adventure.Farm.Label(p)), message.Number("Level", p.Level), message.Count(len(p.Workers)))
	case action == SkipAhead && move.Careful && g.lostBySkipping(next.Game) != nil:
		return message.Join(message.New("ask.skip", message.Nested("Losses", g.lostBySkipping(next.Game)...)), g.riskQuestion())
	case action == EndDay, action == SkipAhead:
		return g.riskQuestion()
	case action == Throw && move.Ball == capture.Master && g.Caught.Has(g.Meeting.Entry):
		bounty := g.Bounty(g.Dex.At(g.Meeting.Entry))
		return message.New("ask.master", message.Money("Price", g.Price(move.Ball)), g.name(g.Meeting.Entry), message.Money("Bounty", bounty))
	case move.Careful:
		return g.priceQuestion(move, next.events[0]) // a move pays before it rolls, so this gives no outcome away
	}
	return message.Message{}
}

func bankruptcyRules() message.Message {
	return message.New("ask.bankruptcy-rules", message.Money("Money", farm.StartingMoney), message.Number("Days", ShopClosedDays))
}

func (g Game) riskQuestion() message.Message {
	f := g.Adventure.Farm
	if !f.RisksBankruptcy() {
		return message.Message{}
	}
	forecast := f.Forecast()
	income, salaries := message.Nested("Income", forecast.Income.Message()), message.Money("Salaries", forecast.Salaries)
	return message.Join(message.New("ask.risk", message.Money("Money", f.Money), income, salaries), bankruptcyRules())
}

// lostBySkipping lists what the player has now, and no longer has in the later game.
func (g Game) lostBySkipping(later Game) (losses []message.Message) {
	a := g.Adventure
	if a.HuntsLeft > 0 {
		losses = append(losses, message.New("loss.hunts", message.Count(a.HuntsLeft)))
	}
	if g.Meeting != nil {
		losses = append(losses, message.New("loss.meeting", g.name(g.Meeting.Entry)))
	}
	for place, r := range a.Requests {
		if later.Adventure.Requests[place] != r && checkClaim(g, Move{Request: place}) == nil {
			losses = append(losses, message.New("loss.request", message.Nested("Request", r.Message())))
		}
	}
	if medal := MedalFor(g.Dex.Len(), a.Day); !g.Won() && MedalFor(g.Dex.Len(), later.Adventure.Day) != medal {
		losses = append(losses, message.New("loss.medal", message.Nested("Medal", medal.Name())))
	}
	return losses
}

// priceQuestion asks before a purchase that takes most of the money, and before buying a Master Ball to throw.
func (g Game) priceQuestion(move Move, paid Event) message.Message {
	money := g.adventure().Farm.Money
	takesMost := 2*paid.Money > money && (paid.Money >= largeSum || paid.Kind == EventBought && paid.Quantity > 1)
	if throwsMaster := move.Action == Throw && paid.Kind == EventBought && paid.Ball == capture.Master; !takesMost && !throwsMaster {
		return message.Message{}
	}
	price := message.Money("Price", paid.Money)
	var question message.Message
	switch move.Action {
	case Throw:
		question = message.New("ask.buy-to-throw", price, message.Nested("Ball", paid.Ball.Count(1)), g.name(g.Meeting.Entry))
	case Upgrade:
		question = message.New("ask.upgrade", price, message.Number("Level", paid.Level), paid.place())
	default: // no property or hire costs a largeSum
		question = message.New("ask.buy", price, message.Nested("Balls", paid.Ball.Count(paid.Quantity)))
	}
	return message.Join(question, message.New("ask.leaves", message.Money("Left", money-paid.Money), message.Money("Money", money)))
}
