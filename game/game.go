package game

import (
	"strings"
	"unicode"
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
	if err := setup.validate(); err != nil {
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
	length := utf8.RuneCountInString(s.Trainer)
	switch {
	case !strings.ContainsFunc(s.Trainer, isVisible):
		return refusal.Newf(refusal.BadInput, "Give your trainer a name of 1 to %d characters.", MaxTrainerLength)
	case length > MaxTrainerLength:
		return refusal.Newf(refusal.BadInput, "A trainer's name has at most %d characters, and this has %d.", MaxTrainerLength, length)
	case !utf8.ValidString(s.Trainer) || strings.ContainsFunc(s.Trainer, unicode.IsControl):
		return refusal.Newf(refusal.BadInput, "A trainer's name must be one line of plain text.")
	case modes[s.Mode] == nil:
		return refusal.Newf(refusal.BadInput, "The mode must be safari or adventure, not %.40q.", s.Mode)
	case !utf8.ValidString(s.Seed) || utf8.RuneCountInString(s.Seed) > MaxSeedLength:
		return refusal.Newf(refusal.BadInput, "A seed is text of at most %d characters.", MaxSeedLength)
	case s.Dex == nil:
		return refusal.Newf(refusal.BadInput, "A game needs a Pokédex.")
	}
	return nil
}

func isVisible(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }
