// Package game holds a game and its moves. It is pure: a Game and a Move give a
// new Game and events, or a refusal.Error, and all chance comes from a
// generator saved in the State.
package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/words"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Mode is the set of rules that a game follows.
type Mode string

// The two modes.
const (
	Safari    Mode = "safari"
	Adventure Mode = "adventure"
)

// Name is the mode as players see it.
func (m Mode) Name() string { return words.Capital(string(m)) }

// Limits on a Setup, in characters.
const (
	MaxTrainerLength = 40
	MaxSeedLength    = 200
)

// Game is a State with the Pokédex that it is played on. The methods that say
// they are about an Adventure may be called only on one.
type Game struct {
	State
	Dex *dex.Dex
}

// State is everything that the rules need to know, and all that a save holds.
// Its JSON is a stored format: fields may be added, never renamed.
type State struct {
	Trainer   string          `json:"trainer"`
	Mode      Mode            `json:"mode"`
	Seed      string          `json:"seed"`
	Turn      int             `json:"turn"` // moves made so far
	Dice      Dice            `json:"dice"`
	Bag       Bag             `json:"bag"`
	Caught    dex.Set         `json:"caught"`
	Totals    Totals          `json:"totals"`
	Meeting   *Meeting        `json:"meeting,omitempty"`
	Adventure *AdventureState `json:"adventure,omitempty"` // nil in Safari
	Over      bool            `json:"over,omitempty"`
	Last      *Record         `json:"last,omitempty"`
}

// Bag counts the balls of each kind.
type Bag map[capture.Ball]int

// Total counts all the balls.
func (b Bag) Total() int {
	total := 0
	for _, count := range b {
		total += count
	}
	return total
}

// Meeting is the creature that the trainer faces. Safari uses only Entry.
type Meeting struct {
	Entry  int            `json:"entry"`
	MaxHP  int            `json:"max_hp,omitempty"`
	HP     int            `json:"hp,omitempty"`
	Status capture.Status `json:"status,omitempty"`
}

// Record is a move that was made, with what came of it.
type Record struct {
	Move   Move    `json:"move"`
	Events []Event `json:"events"`
}

// Setup is what a new game is made from.
type Setup struct {
	Trainer string
	Mode    Mode
	Seed    string // any text; the same seed, Pokédex and moves give the same game
	Dex     *dex.Dex
}

// New starts a game.
func New(setup Setup) (Game, error) {
	setup.Trainer = norm.NFC.String(strings.TrimSpace(setup.Trainer))
	if err := setup.validate(); err != nil {
		return Game{}, err
	}
	state := State{
		Trainer: setup.Trainer,
		Mode:    setup.Mode,
		Seed:    setup.Seed,
		Dice:    NewDice(setup.Seed),
		Bag:     Bag{},
	}
	for _, row := range safariBalls {
		state.Bag[row.ball] = StartingBalls
	}
	if setup.Mode == Adventure {
		state.Adventure = newAdventure()
	}
	return Game{State: state, Dex: setup.Dex}, nil
}

func (s Setup) validate() error {
	length := utf8.RuneCountInString(s.Trainer)
	switch {
	case !strings.ContainsFunc(s.Trainer, isVisible):
		return refusal.Newf(refusal.BadInput, "Give your trainer a name of 1 to %d characters.", MaxTrainerLength)
	case length > MaxTrainerLength:
		return refusal.Newf(refusal.BadInput, "A trainer's name has at most %d characters, and this has %d.", MaxTrainerLength, length)
	case !utf8.ValidString(s.Trainer) || strings.ContainsFunc(s.Trainer, unicode.IsControl):
		return refusal.Newf(refusal.BadInput, "A trainer's name must be one line of plain text.")
	case s.Mode != Safari && s.Mode != Adventure:
		return refusal.Newf(refusal.BadInput, "The mode must be safari or adventure, not %.40q.", s.Mode)
	case !utf8.ValidString(s.Seed) || utf8.RuneCountInString(s.Seed) > MaxSeedLength:
		return refusal.Newf(refusal.BadInput, "A seed is text of at most %d characters.", MaxSeedLength)
	case s.Dex == nil:
		return refusal.Newf(refusal.BadInput, "A game needs a Pokédex.")
	}
	return nil
}

func isVisible(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }
