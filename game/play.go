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
		return refusal.Newf(refusal.BadInput, "There is no move called %.40q.", move.Action)
	case g.Over:
		return refusal.Newf(refusal.NotNow, "This game is over.")
	case !g.Offers(move.Action):
		return refusal.Newf(refusal.NotNow, "That move belongs to Adventure, and this game is a %s.", g.Mode.Name())
	}
	return rule.check(g, move)
}

// Play makes a move and returns the game after it, leaving g as it was. A move
// that must be asked about is refused as refusal.Unconfirmed until it is Confirmed.
func (g Game) Play(move Move) (Game, []Event, error) {
	if err := g.Check(move); err != nil {
		return g, nil, err
	}
	rule := actionRules[move.Action]
	d := newDraft(g)
	rule.apply(d, move)
	if move.Action == SkipAhead && move.Careful && !move.Confirmed {
		if question := askAboutSkipping(g, d.Game); question.Key != "" {
			return g, nil, &refusal.Error{Cause: refusal.Unconfirmed, Message: question}
		}
	}
	if rule.question != nil && !move.Confirmed {
		if question := rule.question(g, move); question != "" {
			return g, nil, &refusal.Error{Cause: refusal.Unconfirmed, Message: message.Verbatim(question)}
		}
	}
	if move.Careful && !move.Confirmed {
		if question := askAboutPrice(g, move, d.events[0]); question != "" {
			return g, nil, &refusal.Error{Cause: refusal.Unconfirmed, Message: message.Verbatim(question)}
		}
	}
	d.Turn++
	d.Last = &Record{Move: move.asRecorded(), Events: d.events}
	return d.Game, d.events, nil
}

// draft is a private copy of a game, which a move changes into the next one.
type draft struct {
	Game
	roll   *rand.Rand // the game's own dice: see diceFor before adding a roll
	events []Event
}

func newDraft(g Game) *draft {
	d := &draft{Game: Game{State: g.clone(), Dex: g.Dex}}
	d.roll = d.Dice.Rand()
	return d
}

func (d *draft) record(event Event) {
	if d.Adventure != nil {
		event.Day = d.Adventure.Day
	}
	d.events = append(d.events, event)
}

// recorded returns the move's latest event of a kind, for a reaction to add to.
func (d *draft) recorded(kind EventKind) *Event { return &d.events[lastIndex(d.events, kind)] }

func (d *draft) oneIn(n int) bool { return d.roll.IntN(n) == 0 }
