package game

import (
	"maps"
	"math/rand/v2"

	"github.com/tallgrass/tallgrass/game/refusal"
)

// rule is how one action works. Only check can refuse, so a move that passes it is made.
type rule struct {
	adventureOnly bool
	check         func(Game, Move) error
	question      func(Game, Move) string // "" or nil when there is nothing to ask
	apply         func(*play, Move)
}

var rules = map[Action]rule{
	Hunt:      {check: checkHunt, apply: (*play).hunt},
	Throw:     {check: checkThrow, question: askThrow, apply: (*play).throw},
	Quit:      {check: always, question: askQuit, apply: (*play).quit},
	Weaken:    {adventureOnly: true, check: checkWeaken, apply: (*play).weaken},
	Lull:      {adventureOnly: true, check: checkLull, apply: (*play).lull},
	Leave:     {adventureOnly: true, check: checkMeeting, apply: (*play).leave},
	Buy:       {adventureOnly: true, check: checkBuy, apply: (*play).buy},
	Build:     farmRule(EventBuilt, build, nil),
	Hire:      farmRule(EventHired, hire, nil),
	Upgrade:   farmRule(EventUpgraded, upgrade, nil),
	Dismiss:   farmRule(EventDismissed, dismiss, nil),
	Demolish:  farmRule(EventDemolished, demolish, askDemolish),
	SetHelper: farmRule(EventHelperSet, setHelper, nil),
	Restock:   farmRule(EventRestockSet, restock, nil),
	EndDay:    {adventureOnly: true, check: always, question: askEndDay, apply: (*play).endDay},
	SkipAhead: {adventureOnly: true, check: always, question: askEndDay, apply: (*play).skipAhead},
	Bankrupt:  {adventureOnly: true, check: always, question: askBankrupt, apply: (*play).declareBankruptcy},
}

// Check says why the move may not be made, or nil if it may. It is the one
// source for the rules, for disabled buttons and for bots.
func (g Game) Check(move Move) error {
	rule, known := rules[move.Action]
	switch {
	case !known:
		return refusal.Newf(refusal.BadInput, "There is no move called %.40q.", move.Action)
	case g.Over:
		return refusal.Newf(refusal.NotNow, "This game is over.")
	case rule.adventureOnly && g.Mode != Adventure:
		return refusal.Newf(refusal.NotNow, "That move belongs to Adventure, and this game is a Safari.")
	}
	return rule.check(g, move)
}

// Play makes a move and returns the game after it, leaving g as it was. A move
// that must be asked about is refused as refusal.Unconfirmed until it is Confirmed.
func (g Game) Play(move Move) (Game, []Event, error) {
	if err := g.Check(move); err != nil {
		return g, nil, err
	}
	rule := rules[move.Action]
	if rule.question != nil && !move.Confirmed {
		if question := rule.question(g, move); question != "" {
			return g, nil, &refusal.Error{Cause: refusal.Unconfirmed, Message: question}
		}
	}
	p := begin(g)
	rule.apply(p, move)
	move.Confirmed = false
	p.Turn++
	p.Last = &Record{Move: move, Events: p.events}
	return p.Game, p.events, nil
}

// play is a move being made, on a private copy of the game.
type play struct {
	Game
	roll   *rand.Rand
	events []Event
}

// begin copies what a move changes in place; the rest is immutable and shared.
func begin(g Game) *play {
	p := &play{Game: g}
	p.roll = p.Dice.Rand()
	p.Bag = maps.Clone(g.Bag)
	if g.Meeting != nil {
		p.Meeting = new(*g.Meeting)
	}
	if g.Adventure != nil {
		p.Adventure = new(*g.Adventure)
	}
	return p
}

func (p *play) record(event Event) {
	if p.Adventure != nil {
		event.Day = p.Adventure.Day
	}
	p.events = append(p.events, event)
}

func always(Game, Move) error { return nil }
