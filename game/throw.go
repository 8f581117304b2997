package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// throw is a ball that has just been thrown, for the rules that react to it.
type throw struct {
	ball     capture.Ball
	entry    int
	meeting  Meeting // as it stood
	caught   bool    // if not, the meeting still stands
	wasKnown bool    // the entry had been caught before
}

// throwReaction is one thing that a catch or a miss leads to. Each mode has a
// list of them, which run in order.
type throwReaction func(*draft, throw)

func checkThrow(g Game, move Move) error {
	if err := checkBall(move.Ball); err != nil {
		return err
	}
	if !slices.Contains(g.Mode.Balls(), move.Ball) {
		return refusal.Newf(refusal.BadInput, "A %s has only Poké, Great and Ultra Balls.", g.Mode.Name())
	}
	if err := checkMeeting(g, move); err != nil {
		return err
	}
	switch {
	case g.Bag[move.Ball] > 0:
		return nil
	case move.BuyIfOut && g.Offers(Buy):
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

func (d *draft) throw(move Move) {
	if d.Bag[move.Ball] == 0 {
		d.buy(Move{Ball: move.Ball, Quantity: 1})
	}
	d.Bag[move.Ball]--
	d.Totals.Throws++

	rules, entry := d.Mode.rules(), d.Meeting.Entry
	outcome := rules.rollThrow(d, move.Ball)
	d.record(Event{Kind: EventThrew, Entry: entry, Ball: move.Ball, Outcome: outcome})
	thrown := throw{ball: move.Ball, entry: entry, meeting: *d.Meeting, caught: outcome.Catches(), wasKnown: d.Caught.Has(entry)}
	if thrown.caught {
		d.Meeting = nil
		d.Totals.Caught++
		d.Caught = d.Caught.With(entry)
		d.record(Event{Kind: EventCaught, Entry: entry, New: !thrown.wasKnown})
	}
	for _, react := range rules.afterThrow() {
		react(d, thrown)
	}
}
