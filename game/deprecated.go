package game

import (
	"encoding/json"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// Everything here is on its way out, and goes with its last caller.

// Review is a Result.
type Review = Result

// Review is Result, as if the game were over.
func (g Game) Review() (Result, bool) {
	g.Over = true
	r, _ := g.Result()
	return r, r.Reviewed
}

// ReviewThrows is FromScoresheet and Result.
func ReviewThrows(d *dex.Dex, throws []SafariThrow) Result {
	sheet, _ := json.Marshal(throws)
	g, _ := FromScoresheet(Safari, d, sheet)
	r, _ := g.Result()
	return r
}

// Scored is Mode.Scoring.
func (s State) Scored() bool { _, scored := s.Mode.Scoring(); return scored }

// NeedsScore reports whether WithScoreFrom would change the game.
func (s State) NeedsScore() bool { return s.Scored() && s.Totals.Caught > 0 && s.Safari.Score == 0 }

// LastLine is JournalLine with its Text.
func (g Game) LastLine() JournalLine {
	line := g.JournalLine()
	line.Text = locale.Text(line.Message(g.Dex))
	return line
}

// CheckName is ValidateName.
func CheckName(what, name string, maxLength int) error {
	return ValidateName(message.Verbatim(what), name, maxLength)
}

// Text is Effect.
func (p Perk) Text() string { return locale.Text(p.Effect()) }

func (c Crops) String() string { return locale.Text(c.Message()) }
