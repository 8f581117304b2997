package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/score"
)

// SafariState is the part of a State that only a Safari fills in. A save from
// before there were scores has none of it: see NeedsScore.
type SafariState struct {
	Score  int           `json:"score,omitempty"`
	Throws []SafariThrow `json:"throws,omitempty"` // all of them, or none
}

// SafariThrow is one meeting of a Safari.
type SafariThrow struct {
	Entry  int          `json:"entry"`
	Ball   capture.Ball `json:"ball"`
	Caught bool         `json:"caught,omitempty"`
}

// SafariPoints is what each catch of the species adds to a Safari's score.
func SafariPoints(species dex.Species) int { return score.Points(species.CatchPercent) }

// NeedsScore reports whether this is a Safari that made catches before there
// were scores. It plays on without one, until WithScoreFrom gives it one.
func (s State) NeedsScore() bool { return s.Scored() && s.Totals.Caught > 0 && s.Safari.Score == 0 }

// WithScoreFrom returns a game that NeedsScore with the score of its tallies.
func (g Game) WithScoreFrom(tallies []Tally) Game {
	if g.NeedsScore() {
		for _, tally := range tallies {
			g.Safari.Score += tally.Caught * SafariPoints(g.Dex.At(tally.Entry))
		}
	}
	return g
}

// Scored reports whether the game is played for a score.
func (s State) Scored() bool { return s.Mode.rules().scored() }

func addPoints(d *draft, t throw) {
	if firstCatch := d.Totals.Caught == 1; t.caught && (firstCatch || !d.NeedsScore()) {
		d.Safari.Score += SafariPoints(d.Dex.At(t.entry))
	}
}

func noteThrow(d *draft, t throw) {
	if len(d.Safari.Throws) == d.Totals.Throws-1 {
		d.Safari.Throws = append(d.Safari.Throws, SafariThrow{Entry: t.entry, Ball: t.ball, Caught: t.caught})
	}
}

func (s SafariState) clone() SafariState {
	s.Throws = slices.Clone(s.Throws)
	return s
}

func (s SafariState) validate(g Game) error {
	switch {
	case !g.Scored() && (s.Score != 0 || len(s.Throws) > 0):
		return errors.New("only a Safari has a score")
	case s.Score < 0 || s.Score > g.Totals.Caught*score.Points(0):
		return fmt.Errorf("%d catches cannot score %d", g.Totals.Caught, s.Score)
	case len(s.Throws) > 0 && !s.throwsLeadTo(g):
		return errors.New("the record of its throws does not fit its bag, catches and score")
	}
	return nil
}

func (s SafariState) throwsLeadTo(g Game) bool {
	bag, catches, points := startingBag(), 0, 0
	for _, t := range s.Throws {
		if !g.Dex.Has(t.Entry) || bag[t.Ball] == 0 || t.Caught && !g.Caught.Has(t.Entry) {
			return false
		}
		if bag[t.Ball]--; t.Caught {
			catches++
			points += SafariPoints(g.Dex.At(t.Entry))
		}
	}
	return maps.Equal(bag, g.Bag) && catches == g.Totals.Caught && points == s.Score
}
