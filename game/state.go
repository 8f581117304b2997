package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
)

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
	Shinies   dex.Set         `json:"shinies,omitzero"` // the entries that were caught shiny
	Totals    Totals          `json:"totals"`
	Meeting   *Meeting        `json:"meeting,omitempty"`
	Safari    SafariState     `json:"safari,omitzero"`
	Adventure *AdventureState `json:"adventure,omitempty"` // nil in Safari
	Over      bool            `json:"over,omitempty"`
	Last      *Record         `json:"last,omitempty"`
}

// clone returns a State that a move may change in place. It still shares its
// sets and Last, which are only ever replaced.
func (s State) clone() State {
	s.Bag = s.Bag.clone()
	s.Meeting = clonePointer(s.Meeting)
	s.Safari = s.Safari.clone()
	s.Adventure = s.Adventure.clone()
	return s
}

func clonePointer[T any](value *T) *T {
	if value == nil {
		return nil
	}
	return new(*value)
}

// Validate reports the first thing about the game that no play could lead to.
// A State from outside must pass it before anything else is called. Numbers that
// a later version might tune get wide ranges, so that old saves go on opening.
func (g Game) Validate() error {
	if err := (Setup{Trainer: g.Trainer, Mode: g.Mode, Seed: g.Seed, Dex: g.Dex}).validate(); err != nil {
		return err
	}
	for _, validate := range []func(Game) error{
		g.Dice.validate, g.Totals.validate, validateCaught, validateShinies, g.Bag.validate, g.Meeting.validate, g.Mode.rules().validate,
		g.Safari.validate, g.Last.validate,
	} {
		if err := validate(g); err != nil {
			return err
		}
	}
	return nil
}

func validateCaught(g Game) error {
	inBalls := g.Caught.Len()
	if g.Adventure != nil {
		inBalls = g.Caught.CountWithout(g.Adventure.Raised)
	}
	switch {
	case g.Caught.CountWithout(g.Dex.In(dex.Anywhere).Members()) > 0:
		return errors.New("an entry is marked as caught that the Pokédex does not have")
	case inBalls > g.Totals.Caught:
		return fmt.Errorf("%d entries are marked as caught, with only %d catches", inBalls, g.Totals.Caught)
	}
	return nil
}

// maxCount keeps a save's counters far from overflow, and far beyond any real game.
const maxCount = 1_000_000_000

func allCounts(values ...int) bool { return slices.Min(values) >= 0 && slices.Max(values) <= maxCount }
