package game

import (
	"errors"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/request"
)

// Board holds the requests. Each keeps its place until it is claimed or lapses.
type Board [3]request.Request

// Serves lists the requests that catching this meeting with this ball would count towards.
func (g Game) Serves(meeting Meeting, ball capture.Ball) []request.Request {
	if g.Adventure == nil {
		return nil
	}
	var served []request.Request
	catch := g.AsCatch(meeting, ball)
	for _, r := range g.Adventure.Requests {
		if r.ServedBy(catch) {
			served = append(served, r)
		}
	}
	return served
}

// AsCatch is how a request would see the meeting, if this ball caught it.
func (g Game) AsCatch(meeting Meeting, ball capture.Ball) request.Catch {
	return request.Catch{Types: g.Dex.At(meeting.Entry).Types, Ball: ball, Handled: meeting.Handled}
}

func serveRequests(d *draft, t throw) {
	if !t.caught {
		return
	}
	for i := range d.Adventure.Requests {
		if r := &d.Adventure.Requests[i]; r.ServedBy(d.AsCatch(t.meeting, t.ball)) {
			if r.Done++; r.Met() {
				d.record(Event{Kind: EventRequestMet, Request: *r})
			}
		}
	}
}

// delivery is what claiming a request takes from the stores.
func delivery(r request.Request) Crops {
	switch r.Kind {
	case request.Rice:
		return Crops{Rice: r.Need}
	case request.Berries:
		return Crops{Berries: r.Need}
	}
	return Crops{}
}

func checkClaim(g Game, move Move) error {
	board := &g.Adventure.Requests
	if move.Request < 0 || move.Request >= len(board) {
		return refusal.Newf(refusal.BadInput, "The request must be 1 to %d.", len(board))
	}
	switch r := board[move.Request]; {
	case r.IsGap():
		return refusal.Newf(refusal.NotNow, "There is no request there. New ones come each morning, from day %d.", FirstRequestDay)
	case !r.IsDelivery() && !r.Met():
		return refusal.Newf(refusal.NotNow, "That request is not met yet.")
	case g.Bag[r.Pay.Ball]+g.Pay(r).Balls > MaxBallsOfOneKind:
		return refusal.Newf(refusal.NoRoom, "The bag has no room for %s.", g.Pay(r))
	default:
		return g.Adventure.Stores.canPay(delivery(r))
	}
}

func (d *draft) claim(move Move) {
	a := d.Adventure
	r := a.Requests[move.Request]
	r.Pay = d.Pay(r)
	a.Requests[move.Request] = request.Request{}
	a.Claimed++
	a.Stores = a.Stores.minus(delivery(r))
	a.Farm = a.Farm.Earn(r.Pay.Money)
	if r.Pay.Balls > 0 {
		d.Bag[r.Pay.Ball] += r.Pay.Balls
	}
	d.record(Event{Kind: EventClaimed, Request: r})
}

func (b Board) validate(g Game) error {
	if slices.ContainsFunc(b[:], func(r request.Request) bool {
		return !r.Valid() || r.LastDay < 0 || r.LastDay > g.Adventure.Day+generous
	}) {
		return errors.New("a request is damaged")
	}
	return nil
}
