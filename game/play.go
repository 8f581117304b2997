package game

import (
	"math/rand/v2"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Check says why the move may not be made, or nil if it may. It is the one
// source for the rules, for disabled buttons and for bots.
func (g Game) Check(move Move) error {
	rule, known := actionRules[move.Action]
	switch {
	case !known:
		return refusal.New(refusal.BadInput, "move.unknown", message.Quoted("Action", move.Action))
	case g.Over:
		return refusal.New(refusal.NotNow, "move.over")
	case !g.Offers(move.Action):
		return refusal.New(refusal.NotNow, "move.other-mode", message.Nested("Mode", g.Mode.Name()))
	}
	return rule.check(g, move)
}

// Play makes a move and returns the game after it, leaving g as it was. A move
// that must be asked about is refused as refusal.Unconfirmed until it is Confirmed.
func (g Game) Play(move Move) (Game, []Event, error) {
	if err := g.Check(move); err != nil {
		return g, nil, err
	}
	u := newUpdate(g)
	actionRules[move.Action].apply(u, move)
	if !move.Confirmed {
		if question := g.question(move, u); question.Key != "" {
			return g, nil, &refusal.Error{Cause: refusal.Unconfirmed, Message: question}
		}
	}
	u.Turn++
	u.Last = &Record{Move: move.asRecorded(), Events: u.events}
	return u.Game, u.events, nil
}

// update is a private copy of a game, which a move changes into the next one.
type update struct {
	Game
	roll   *rand.Rand // the game's own dice: see diceFor before adding a roll
	events []Event
}

func newUpdate(g Game) *update {
	d := &update{Game: Game{State: g.clone(), Dex: g.Dex}}
	d.roll = d.Dice.Rand()
	return d
}

func (u *update) record(event Event) {
	event.Day = u.Day()
	u.events = append(u.events, event)
}

func (u *update) oneIn(n int) bool { return u.roll.IntN(n) == 0 }
