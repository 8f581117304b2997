package game

import (
	"math/rand/v2"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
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

// Claimable lists the places of the requests that a Claim would be paid for.
func (g Game) Claimable() []int {
	return slices.DeleteFunc([]int{0, 1, 2}, func(place int) bool { return checkClaim(g, Move{Request: place}) != nil })
}

func checkClaimAll(g Game, _ Move) error {
	if len(g.Claimable()) == 0 {
		return refusal.New(refusal.NotNow, "claim.none-met")
	}
	return nil
}

func (u *update) claimAll(Move) {
	for places := u.Claimable(); len(places) > 0; places = u.Claimable() { // one's pay may fill the bag for the next
		u.claim(Move{Request: places[0]})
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

// Each morning's draw depends on this list's length and order, so it never changes.
// Each asks only for what the player can do, and otherwise reports false.
var requestMakers = [5]func(Game, *rand.Rand) (request.Request, bool){askForType, askForUntouched, askForBall, askForRice, askForBerries}

// postRequests takes down what has lapsed, and fills each gap with a kind that is not up.
func (u *update) postRequests() {
	a := u.Adventure
	if a.Day < FirstRequestDay {
		return
	}
	for i, r := range a.Requests {
		if r.LastDay < a.Day && !r.Met() {
			a.Requests[i] = request.Request{}
		}
	}
	dice := u.diceFor("requests", a.Day)
	for _, i := range dice.Perm(len(requestMakers)) {
		gap := slices.IndexFunc(a.Requests[:], request.Request.IsGap)
		if gap < 0 {
			return
		}
		r, possible := requestMakers[i](u.Game, dice)
		if possible && !slices.ContainsFunc(a.Requests[:], func(up request.Request) bool { return up.Kind == r.Kind }) {
			r.LastDay, r.Pay = a.Day+RequestDays-1, offerPay(a.Day, r, dice)
			a.Requests[gap] = r
		}
	}
}

// offerPay follows what a farm earns by that day, and covers a named ball's price.
// Paid in balls, it is worth half as much again.
func offerPay(day int, r request.Request, dice *rand.Rand) request.Pay {
	const mostBalls, fullyGrown, masterOneIn = 5, 14, 40
	if day >= fullyGrown && dice.IntN(masterOneIn) == 0 {
		return request.Pay{Ball: capture.Master, Balls: 1}
	}
	grown := farm.Money(min(day, fullyGrown))
	worth := 3*grown*grown + Price(r.Ball)
	ball := specials[dice.IntN(len(specials))]
	if balls := int(worth * 3 / 2 / Price(ball)); dice.IntN(2) == 0 && balls >= 1 && balls <= mostBalls {
		return request.Pay{Ball: ball, Balls: balls}
	}
	return request.Pay{Money: worth}
}

// ballsInReach lists the balls that the player has or can buy today. A farm with a
// sure income is taken to reach a Poké Ball in time.
func (g Game) ballsInReach() []capture.Ball {
	a := g.Adventure
	return slices.DeleteFunc(g.BallsAtHand(), func(ball capture.Ball) bool {
		return ball == capture.Master || g.Bag[ball] == 0 && checkBuy(g, Move{Ball: ball, Quantity: 1}) != nil &&
			(ball != capture.Poke || a.ShopClosed() || a.Farm.Forecast().Income.Min == 0)
	})
}

// oftenMeets samples a habitat, so that a large Pokédex costs no more than a small one.
// It reports whether a good share of its meetings are wanted and not too hard to catch.
func (g Game) oftenMeets(habitat dex.Habitat, dice *rand.Rand, wanted func(dex.Species) bool) bool {
	const samples, enough, fairRate = 16, 5, 30
	population, found := g.Dex.In(habitat), 0
	for range samples {
		if species := g.Dex.At(pick(population, dice)); species.AdventureRate() >= fairRate && wanted(species) {
			found++
		}
	}
	return found >= enough
}

func (g Game) canCatch(dice *rand.Rand) bool {
	return len(g.ballsInReach()) > 0 && g.oftenMeets(dex.Anywhere, dice, func(dex.Species) bool { return true })
}

// askForType favours the types of what is missing, so that it leads somewhere useful.
func askForType(g Game, dice *rand.Rand) (request.Request, bool) {
	const tries = 8
	for range tries {
		species := g.Dex.At(g.draw(g.Dex.In(dex.Anywhere), dice))
		r := request.Request{Kind: request.OfType, Type: species.Types[0], Habitat: species.Habitat(), Need: 2}
		if g.oftenMeets(r.Habitat, dice, func(s dex.Species) bool { return slices.Contains(s.Types, r.Type) }) {
			return r, len(g.ballsInReach()) > 0
		}
	}
	return request.Request{}, false
}

func askForUntouched(g Game, dice *rand.Rand) (request.Request, bool) {
	return request.Request{Kind: request.Untouched, Need: 1}, g.canCatch(dice)
}

func askForBall(g Game, dice *rand.Rand) (request.Request, bool) {
	if !g.canCatch(dice) {
		return request.Request{}, false
	}
	balls := g.ballsInReach()
	return request.Request{Kind: request.WithBall, Ball: balls[dice.IntN(len(balls))], Need: 1}, true
}

// A delivery is soon made, so if neighbours always asked they would empty the stores each morning.
func asksToday(dice *rand.Rand) bool { return dice.IntN(3) == 0 }

// askForRice wants about an average night's harvest.
func askForRice(g Game, dice *rand.Rand) (request.Request, bool) {
	need := min(g.BestHarvest().Rice/10*5, 80)
	return request.Request{Kind: request.Rice, Need: need}, need > 0 && asksToday(dice)
}

// askForBerries wants one for each Employee.
func askForBerries(g Game, dice *rand.Rand) (request.Request, bool) {
	employees := 0
	for _, p := range g.Adventure.Farm.Properties {
		employees += p.Count(farm.Employee)
	}
	return request.Request{Kind: request.Berries, Need: min(employees, 8)}, employees >= 2 && asksToday(dice)
}
