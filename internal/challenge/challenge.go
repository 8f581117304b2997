// Package challenge is what db stores about a challenge and its pages show: one
// Safari that everyone plays with the same seed, and its board.
package challenge

import (
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// Limits on challenges.
const (
	MaxTitleLength = 80
	MaxPerPlayer   = 200
)

// WhySealed says why an open challenge's game cannot be exported.
const WhySealed = "This game cannot be exported until its challenge closes: the file would hold the secret seed, and so every roll."

// Challenge is a host's challenge or a day's Daily. Its seed is not here, so no page can show it.
type Challenge struct {
	Code   string    // empty for a Daily
	Day    daily.Day // 0 for a host's
	Title  string
	Closes time.Time // zero for when its host says
	Closed bool
	Hosted bool // by the player who is looking

	DexID      string
	DexName    string
	DexEntries int
}

// IsDaily reports whether this is a day's Daily.
func (c Challenge) IsDaily() bool { return c.Day != 0 }

// Path is the address of the challenge's page.
func (c Challenge) Path() string {
	if c.IsDaily() {
		return "/daily/" + c.Day.String()
	}
	return "/c/" + c.Code
}

// DailyTitle is the title of a day's Daily.
func DailyTitle(day daily.Day) string { return "Daily Safari, " + day.Format("2 January 2006") }

// NoSkill is the Skill of an attempt that did not throw every ball. It ranks below 0.
const NoSkill = -1

// Attempt is a player's one ranked try at a challenge, which outlives its game.
type Attempt struct {
	ID      int64
	Rank    int // 0 while it does not count
	Trainer string
	Result
	Joined time.Time

	Hidden  bool // its name is kept off the board
	Banned  bool // that is the operator's doing, and not the host's
	Removed bool // the host has taken it off the board for good
	Own     bool // it is that of the player who is looking

	// Only of one's own:
	GameID   string // empty once the game is deleted
	GameOver bool   // perhaps only after closing
}

// Result is how an attempt stands.
type Result struct {
	Score, Skill   int
	Caught, Throws int
	Finished       bool // by the last ball, or by quitting
}

// ResultOf is how a Safari stands.
func ResultOf(g game.Game) Result {
	result := Result{Score: g.Safari.Score, Skill: NoSkill, Caught: g.Totals.Caught, Throws: g.Totals.Throws, Finished: g.Over}
	if g.Over {
		if review, found := g.Review(); found && review.Whole() {
			result.Skill = review.RoundedSkill()
		}
	}
	return result
}

// Board is part of a challenge's attempts, the best first.
type Board struct {
	Ranked, Playing           []Attempt // once it has closed, all are ranked
	RankedCount, PlayingCount int       // of the whole board
	Own                       *Attempt  // wherever it stands
}

// ShowsThrows reports whether the player who is looking may see others' throws, or
// the running scores that give them away. Quitting earns no look.
func (b Board) ShowsThrows(c Challenge) bool {
	return c.Closed || b.Own != nil && b.Own.Throws == game.SafariLength
}
