package game

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Limits on a Setup, in characters.
const (
	MaxTrainerLength = 40
	MaxSeedLength    = 200
)

const trainersName = "A trainer's name"

// Game is a State with the Pokédex that it is played on. Asked about something
// that its mode does not have, such as a Safari's shop, it answers with nothing.
type Game struct {
	State
	Dex *dex.Dex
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
	if err := cmp.Or(CheckName(trainersName, setup.Trainer, MaxTrainerLength), setup.validate()); err != nil {
		return Game{}, err
	}
	state := State{
		Trainer: setup.Trainer,
		Mode:    setup.Mode,
		Seed:    setup.Seed,
		Dice:    NewDice(setup.Seed),
		Bag:     startingBag(),
	}
	setup.Mode.rules().begin(&state)
	return Game{State: state, Dex: setup.Dex}, nil
}

func (s Setup) validate() error {
	if err := checkStoredName(trainersName, s.Trainer, MaxTrainerLength); err != nil {
		return err
	}
	switch {
	case modes[s.Mode] == nil:
		return refusal.Newf(refusal.BadInput, "The mode must be safari or adventure, not %.40q.", s.Mode)
	case !utf8.ValidString(s.Seed) || utf8.RuneCountInString(s.Seed) > MaxSeedLength:
		return refusal.Newf(refusal.BadInput, "A seed is text of at most %d characters.", MaxSeedLength)
	case s.Dex == nil:
		return refusal.Newf(refusal.BadInput, "A game needs a Pokédex.")
	}
	return nil
}
