package game

import (
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

func checkThrow(g Game, move Move) error {
	if err := checkBall(move.Ball); err != nil {
		return err
	}
	if g.Mode == Safari && !slices.Contains(Safari.Balls(), move.Ball) {
		return refusal.Newf(refusal.BadInput, "A Safari has only Poké, Great and Ultra Balls.")
	}
	if err := checkMeeting(g, move); err != nil {
		return err
	}
	switch {
	case g.Bag[move.Ball] > 0:
		return nil
	case move.BuyIfOut && g.Mode == Adventure:
		return checkBuy(g, Move{Ball: move.Ball, Quantity: 1})
	}
	return refusal.Newf(refusal.NoStock, "You have no %ss left.", move.Ball.Name())
}

func checkBall(ball capture.Ball) error {
	if !ball.Valid() {
		return refusal.Newf(refusal.BadInput, "There is no ball called %.40q.", ball)
	}
	return nil
}

func askThrow(g Game, move Move) string {
	if move.Ball != capture.Master || !g.Caught.Has(g.Meeting.Entry) {
		return ""
	}
	species := g.Dex.At(g.Meeting.Entry)
	return fmt.Sprintf("Use a %s Master Ball on %s? You have caught one already, and the bounty is only %s.",
		Price(capture.Master), species.Label(), Bounty(species))
}

func (p *play) throw(move Move) {
	if p.Bag[move.Ball] == 0 {
		p.buy(Move{Ball: move.Ball, Quantity: 1})
	}
	p.Bag[move.Ball]--
	p.Totals.Throws++

	outcome := p.rollThrow(move.Ball)
	p.record(Event{Kind: EventThrew, Entry: p.Meeting.Entry, Ball: move.Ball, Outcome: outcome})
	switch {
	case outcome.Catches():
		p.catch()
	case p.Mode == Safari:
		p.endMeeting(EventFled)
	default:
		p.mayFlee(MissFleeOneIn)
	}
	if p.Mode == Safari && p.Bag.Total() == 0 {
		p.Over = true
		p.record(Event{Kind: EventOutOfBalls})
	}
}

func (p *play) rollThrow(ball capture.Ball) capture.Outcome {
	if p.Mode == Safari {
		return safariOutcome(SafariChance(p.Dex.At(p.Meeting.Entry), ball), p.roll.IntN(dex.MaxPercent))
	}
	return p.Odds(*p.Meeting, ball).Throw(p.roll)
}

func (p *play) catch() {
	entry := p.Meeting.Entry
	event := Event{Kind: EventCaught, Entry: entry, New: !p.Caught.Has(entry)}
	p.Meeting = nil
	p.Totals.Caught++
	p.Caught = p.Caught.With(entry)

	a := p.Adventure
	if a != nil && !event.New {
		event.Money = Bounty(p.Dex.At(entry))
		a.Farm = a.Farm.Earn(event.Money)
	}
	p.record(event)
	if a != nil && a.Win == nil && p.Caught.Len() == p.Dex.Len() {
		a.Win = &Win{Day: a.Day, Totals: p.Totals, Bankruptcies: a.Bankruptcies}
		p.record(Event{Kind: EventWon})
	}
}
