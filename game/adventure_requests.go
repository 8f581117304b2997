package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/request"
)

// Board holds the requests. Each keeps its place until it is claimed or lapses.
type Board [3]request.Request

// Serves lists the requests that catching this meeting with this ball would count towards.
func (g Game) Serves(meeting Meeting, ball capture.Ball) []request.Request {
	board, catch := g.adventure().Requests, g.AsCatch(meeting, ball)
	return slices.DeleteFunc(board[:], func(r request.Request) bool { return !r.ServedBy(catch) })
}

// AsCatch is how a request would see the meeting, if this ball caught it.
func (g Game) AsCatch(meeting Meeting, ball capture.Ball) request.Catch {
	return request.Catch{Types: g.Dex.At(meeting.Entry).Types, Ball: ball, Handled: meeting.Handled}
}

func (u *update) serveRequests(catch request.Catch) {
	for i := range u.Adventure.Requests {
		if r := &u.Adventure.Requests[i]; r.ServedBy(catch) {
			if r.Done++; r.Met() {
				u.record(Event{Kind: EventRequestMet, Request: *r})
			}
		}
	}
}

// Delivery is what claiming a request takes from the stores.
func Delivery(r request.Request) Crops {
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
		return refusal.New(refusal.BadInput, "claim.unknown", message.Number("Places", len(board)))
	}
	switch r := board[move.Request]; {
	case r.IsGap():
		return refusal.New(refusal.NotNow, "claim.gap", message.Number("Day", FirstRequestDay))
	case !r.IsDelivery() && !r.Met():
		return refusal.New(refusal.NotNow, "claim.not-met")
	case g.Bag[r.Pay.Ball]+g.Pay(r).Balls > MaxBallsOfOneKind:
		return refusal.New(refusal.NoRoom, "claim.bag-full", message.Nested("Pay", g.Pay(r).Message()))
	default:
		return g.Adventure.Stores.canPay(Delivery(r))
	}
}

func (u *update) claim(move Move) {
	a := u.Adventure
	r := a.Requests[move.Request]
	r.Pay = u.Pay(r)
	a.Requests[move.Request] = request.Request{}
	a.Claimed++
	a.Stores = a.Stores.minus(Delivery(r))
	a.Farm = a.Farm.Earn(r.Pay.Money)
	if r.Pay.Balls > 0 {
		u.Bag[r.Pay.Ball] += r.Pay.Balls
	}
	u.record(Event{Kind: EventClaimed, Request: r})
}
