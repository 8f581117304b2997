package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Meeting is the creature that the trainer faces. Safari uses only Entry.
type Meeting struct {
	Entry  int            `json:"entry"`
	MaxHP  int            `json:"max_hp,omitempty"`
	HP     int            `json:"hp,omitempty"`
	Status capture.Status `json:"status,omitempty"`

	Startled bool `json:"startled,omitempty"` // it has been thrown at, weakened or lulled
	Handled  bool `json:"handled,omitempty"`  // it has been weakened or lulled
	Patience int  `json:"patience,omitempty"` // on a trail, the actions until it leaves
}

func checkHunt(g Game, move Move) error {
	if move.Habitat != dex.Anywhere && !slices.Contains(dex.Habitats(), move.Habitat) {
		return refusal.New(refusal.BadInput, "hunt.unknown-habitat", message.Quoted("Habitat", move.Habitat))
	}
	return g.Mode.huntRules().checkHunt(g, move)
}

func (u *update) hunt(move Move) { u.face(u.Mode.huntRules().meet(u, move)) }

func (u *update) face(meeting Meeting) {
	u.Meeting = &meeting
	u.Totals.Seen++
	u.record(Event{Kind: EventMet, Entry: meeting.Entry, New: !u.Caught.Has(meeting.Entry), Shiny: u.MetShiny()})
}

func checkMeeting(g Game, _ Move) error {
	if g.Meeting == nil {
		return refusal.New(refusal.NotNow, "meeting.none")
	}
	return nil
}

func (u *update) endMeeting(how EventKind) {
	u.record(Event{Kind: how, Entry: u.Meeting.Entry})
	u.Meeting = nil
}

// throw is a ball that has just been thrown, for the mode's rules to follow up.
type throw struct {
	Meeting // as it stood
	ball    capture.Ball
	caught  bool // if not, the meeting still stands
	isNew   bool // the entry had not been caught before
}

func checkThrow(g Game, move Move) error {
	if err := checkBall(move.Ball); err != nil {
		return err
	}
	if !slices.Contains(g.Mode.Balls(), move.Ball) {
		return refusal.New(refusal.BadInput, "throw.other-mode", message.Nested("Mode", g.Mode.Name()))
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
	return refusal.New(refusal.NoStock, "throw.none-left", message.Nested("Ball", move.Ball.Name()))
}

func checkBall(ball capture.Ball) error {
	if !ball.Valid() {
		return refusal.New(refusal.BadInput, "throw.unknown-ball", message.Quoted("Ball", ball))
	}
	return nil
}

func (u *update) throw(move Move) {
	if u.Bag[move.Ball] == 0 {
		u.buy(Move{Ball: move.Ball, Quantity: 1})
	}
	rules := u.Mode.huntRules()
	rules.afterThrow(u, u.landThrow(move.Ball, rules.rollThrow(u, move.Ball)))
}

// landThrow spends a ball on the meeting, with an outcome that has been rolled.
func (u *update) landThrow(ball capture.Ball, outcome capture.Outcome) throw {
	u.Bag[ball]--
	u.Totals.Throws++
	entry := u.Meeting.Entry
	u.record(Event{Kind: EventThrew, Entry: entry, Ball: ball, Outcome: outcome})
	t := throw{Meeting: *u.Meeting, ball: ball, caught: outcome.Catches(), isNew: !u.Caught.Has(entry)}
	if t.caught {
		u.Meeting, u.Caught = nil, u.Caught.With(entry)
		u.Totals.Caught++
		shiny := u.MetShiny()
		if shiny {
			u.Shinies = u.Shinies.With(entry)
		}
		u.record(Event{Kind: EventCaught, Entry: entry, New: t.isNew, Shiny: shiny})
	}
	return t
}
