// Package challenge is what db stores about a challenge and its pages show: one
// game that everyone plays with the same seed, and its board.
package challenge

import (
	"regexp"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// Limits on challenges.
const (
	MaxTitleLength = 80
	MaxPerPlayer   = 200
)

// ErrSeedHidden refuses to export the game of an open challenge.
var ErrSeedHidden = refusal.New(refusal.NotNow, "challenge.seed-hidden")

// Challenge is a host's challenge or a day's Daily. Its seed is not here, so no page can show it.
type Challenge struct {
	Code   string    // empty for a Daily
	Day    daily.Day // 0 for a host's
	Title  message.Message
	Mode   game.Mode
	Closes time.Time // zero for when its host says
	Zone   string    // that Closes was typed in, if not the server's
	Closed bool
	Hosted bool // by the player who is looking

	OwnRolls    bool // everyone meets the same creatures, with dice of their own
	ReviewsWait bool // no best choice is shown to its players until it closes

	// Of a club's round:
	ClubCode, ClubTitle string
	MemberName          string // of the player who is looking, if they are a member

	DexID      string
	DexName    string
	DexEntries int
}

// IsDaily reports whether this is a day's Daily.
func (c Challenge) IsDaily() bool { return c.Day != 0 }

// Scoring is that of the challenge's mode.
func (c Challenge) Scoring() game.Scoring {
	scoring, _ := c.Mode.Scoring() // only a mode that has one can be a challenge
	return scoring
}

// DailyPaths has the modes that have a Daily, each with the address of today's.
var DailyPaths = map[game.Mode]string{game.Trek: "/trek", game.Safari: "/daily"}

// Path is the address of the challenge's page.
func (c Challenge) Path() string {
	if c.IsDaily() {
		return DailyPaths[c.Mode] + "/" + c.Day.String()
	}
	return "/c/" + c.Code
}

// CodeIn takes the code out of a link to any page of a challenge, a club or a seat. Other text is taken as a code.
func CodeIn(typed string) string {
	if found := codeInLink.FindStringSubmatch(typed); found != nil {
		return found[1]
	}
	return typed
}

var codeInLink = regexp.MustCompile(`(?i)(?:^|/)(?:c|club|seat)/([\w-]+)`)

// NoSkill is the Skill of an attempt that did not throw every ball. It ranks below 0.
const NoSkill = -1

// Attempt is a player's one ranked try at a challenge, which outlives its game.
type Attempt struct {
	ID       int64
	Rank     int // 0 while it does not count
	Trainer  string
	Namesake int // 2 for the second of its name on the board, and so on
	Result
	Joined time.Time

	Hidden  bool // its name is kept off the board
	Banned  bool // that is the operator's or the filter's doing, and not the host's
	Removed bool // the host has taken it off the board for good
	Own     bool // it is that of the player who is looking

	// Only of one's own:
	Beaten   int    // how many ranked attempts are worse
	GameID   string // empty once the game is deleted
	GameOver bool   // perhaps only after closing
}

// Result is how an attempt stands.
type Result struct {
	Score, Skill   int
	Caught, Throws int
	Finished       bool // by the last ball, or by quitting
}

// ResultOf is how a game stands.
func ResultOf(g game.Game) Result {
	result := Result{Score: g.Score(), Skill: NoSkill, Caught: g.Totals.Caught, Throws: g.Totals.Throws, Finished: g.Over}
	if g.Over {
		if judged, _ := g.Result(); judged.Whole() {
			result.Skill = judged.RoundedSkill()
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
	return c.Closed || !c.ReviewsWait && b.Own != nil && b.Own.Throws == c.Scoring().Throws
}
