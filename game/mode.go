package game

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// Mode is the set of rules that a game follows.
type Mode string

// The modes.
const (
	Safari    Mode = "safari"
	Adventure Mode = "adventure"
	Trek      Mode = "trek"
)

// modeRules is all that differs between modes. Other code asks the game what it
// Offers, or for its Result, and not which mode it is.
type modeRules interface {
	begin(*Game)
	validate(Game) error

	actions() []Action
	balls() []capture.Ball
	catchFigure(dex.Species) int
	chance(Game, Meeting, capture.Ball) Chance
}

// huntRules are the further rules of a mode that offers Hunt and Throw.
type huntRules interface {
	habitats() []dex.Habitat
	checkHunt(Game, Move) error
	meet(*update, Move) Meeting
	rollThrow(*update, capture.Ball) capture.Outcome
	afterThrow(*update, throw)
}

var modes = map[Mode]modeRules{Safari: safariRules{}, Adventure: adventureRules{}, Trek: trekRules{}}

// rules takes an unknown mode, which New and Validate refuse, as the plainest.
func (m Mode) rules() modeRules { return cmp.Or[modeRules](modes[m], safariRules{}) }

func (m Mode) huntRules() huntRules { return m.rules().(huntRules) }

// Actions lists the kinds of move that the mode has.
func (m Mode) Actions() []Action { return slices.Clone(m.rules().actions()) }

// Balls lists the balls that the mode knows.
func (m Mode) Balls() []capture.Ball { return m.rules().balls() }

// Offers reports whether the game has moves of this kind at all. Check says
// whether one may be made now.
func (s State) Offers(action Action) bool { return slices.Contains(s.Mode.rules().actions(), action) }

// Habitats lists the places that a hunt may name and that something lives in.
func (g Game) Habitats() []dex.Habitat {
	if !g.Offers(Hunt) {
		return nil
	}
	return slices.DeleteFunc(g.Mode.huntRules().habitats(), func(h dex.Habitat) bool { return g.Dex.In(h).Len() == 0 })
}

// CatchFigure is the number that the game's odds on a species start from: its
// catch % or its capture rate.
func (g Game) CatchFigure(species dex.Species) int { return g.Mode.rules().catchFigure(species) }

// Chance is how likely a throw is to catch.
type Chance interface {
	String() string // for players, such as "47.21%"
	Float() float64 // from 0 to 1
}

// Chance is that of a ball at a meeting: the very one that a throw rolls.
func (g Game) Chance(meeting Meeting, ball capture.Ball) Chance {
	return g.Mode.rules().chance(g, meeting, ball)
}

// Name is the mode as players see it.
func (m Mode) Name() message.Message { return message.New("mode." + message.Key(m)) }
