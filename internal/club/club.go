// Package club is what storage and pages agree on about a club: a lasting group whose rounds are challenges.
package club

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// Limits on clubs.
const (
	MaxPerHost = 50
	MaxMembers = 500
	MaxRounds  = 500
)

// The lengths of codes. They differ from each other and from a challenge's, so that one field can take any.
const (
	CodeLength = 9
	CardLength = 10
)

// Club is a club as one player sees it.
type Club struct {
	Code        string
	Title       string
	CountsDaily bool // its members' Daily Treks count too, and its table goes by the month
	Locked      bool // nobody can join without a card
	FirstDay    daily.Day
	Members     int
	Hosted      bool
	Own         *Member // nil unless the player has a seat
}

// Path is the address of the club's page.
func (c Club) Path() string { return "/club/" + c.Code }

// Admits reports whether the player may see the club's table and rounds.
func (c Club) Admits() bool { return c.Hosted || c.Own != nil && !c.Own.Removed }

// Member is a seat in a club.
type Member struct {
	ID       int64
	Name     string
	Card     string // the code that takes the seat
	Seated   bool   // someone has taken it
	Hidden   bool   // its name is kept off the table and the boards
	Removed  bool
	Language string // the tag of the one that its member reads; empty until the seat is taken
}

// CardPath is the address that takes the seat.
func (m Member) CardPath() string { return "/seat/" + m.Card }

// Round is one of a club's challenges, and how the player's own attempt stands.
type Round struct {
	challenge.Challenge
	Finished bool
}

// Winner is a member who had the most points in a month.
type Winner struct {
	Month  daily.Day // its first day
	Member Member    // zero for one who has gone since
	Points int
}

// Missed is the skill of a round that a member did not finish.
const Missed = -1

// roundsPerDrop is how many rounds let a member drop one, so that a day off sick decides nothing.
const roundsPerDrop = 4

// Table is a club's standings.
type Table struct {
	Rounds []message.Message // the titles of those that count, the earliest first
	Rows   []Row
}

// Row is a member's line of a Table.
type Row struct {
	Member
	Skills               []int // by round
	Rank, Points, Played int
}

// Dropped is how many of each member's worst or missed rounds are left out.
func (t Table) Dropped() int { return len(t.Rounds) / roundsPerDrop }

// Rank works out the points from the skills, and puts the best first. Equals share a rank.
func (t Table) Rank() {
	for i := range t.Rows {
		row := &t.Rows[i]
		for nth, skill := range slices.Sorted(slices.Values(row.Skills)) {
			if skill == Missed {
				continue
			}
			if row.Played++; nth >= t.Dropped() {
				row.Points += skill
			}
		}
	}
	slices.SortStableFunc(t.Rows, func(a, b Row) int { return cmp.Compare(b.Points, a.Points) })
	for i := range t.Rows {
		if t.Rows[i].Rank = i + 1; i > 0 && t.Rows[i].Points == t.Rows[i-1].Points {
			t.Rows[i].Rank = t.Rows[i-1].Rank
		}
	}
}
