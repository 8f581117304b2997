// Package game holds a game and its moves. It is pure: a [Game] and a [Move]
// give a new Game and events, or a refusal.Error, and all chance comes from
// generators that the [State] determines.
//
// Start with [New], ask [Game.Check] whether a move may be made, and make it
// with [Game.Play]. A program need not know the mode: [Game.Offers],
// [Game.BallsAtHand] and [Game.Chance] answer for each. The game holds no
// sentences: what it has to say is a message.Message.
package game

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Limits on a Setup, in characters.
const (
	MaxTrainerLength = 40
	MaxSeedLength    = 200
)

var trainersName = message.New("name.trainer")

// Game is a State with the Pokédex that it is played on. Ask about a part of
// an Adventure, such as its shop, only if the game Offers that part's moves.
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
	var err error
	if setup.Trainer, err = TrainerName(setup.Trainer); err == nil {
		err = setup.validate()
	}
	if err != nil {
		return Game{}, err
	}
	state := State{
		Trainer: setup.Trainer,
		Mode:    setup.Mode,
		Seed:    setup.Seed,
		Dice:    NewDice(setup.Seed),
		Bag:     startingBag(),
	}
	g := Game{State: state, Dex: setup.Dex}
	setup.Mode.rules().begin(&g)
	return g, nil
}

// TrainerName returns a typed name as a game stores it, or refuses it.
func TrainerName(typed string) (string, error) {
	name := norm.NFC.String(strings.TrimSpace(typed))
	return name, ValidateName(trainersName, name, MaxTrainerLength)
}

func (s Setup) validate() error {
	if err := checkStoredName(trainersName, s.Trainer, MaxTrainerLength); err != nil {
		return err
	}
	switch {
	case modes[s.Mode] == nil:
		return refusal.New(refusal.BadInput, "setup.mode", message.Quoted("Mode", s.Mode))
	case !utf8.ValidString(s.Seed) || utf8.RuneCountInString(s.Seed) > MaxSeedLength:
		return refusal.New(refusal.BadInput, "setup.seed", message.Number("Max", MaxSeedLength))
	case s.Dex == nil:
		return refusal.New(refusal.BadInput, "setup.dex")
	}
	return nil
}

// name is an entry's name, as a value of a message.
func (g Game) name(entry int) message.Value { return message.Nested("Name", g.Dex.Name(entry)) }
