package game

import (
	"maps"
	"math/big"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
)

// State is everything that the rules need to know, and all that a save holds.
// Its JSON is a stored format: fields may be added, never renamed.
type State struct {
	Trainer   string          `json:"trainer"`
	Mode      Mode            `json:"mode"`
	Seed      string          `json:"seed"`
	Rolls     string          `json:"rolls,omitempty"` // if set, throws take their dice from this and not from the seed
	Turn      int             `json:"turn"`            // moves made so far
	Dice      Dice            `json:"dice"`
	Bag       Bag             `json:"bag"`
	Caught    dex.Set         `json:"caught"`
	Shinies   dex.Set         `json:"shinies,omitzero"` // the entries that were caught shiny
	Totals    Totals          `json:"totals"`
	Meeting   *Meeting        `json:"meeting,omitempty"`
	Safari    SafariState     `json:"safari,omitzero"`
	Adventure *AdventureState `json:"adventure,omitempty"` // nil in other modes
	Trek      *TrekState      `json:"trek,omitempty"`      // likewise
	Over      bool            `json:"over,omitempty"`
	Last      *Record         `json:"last,omitempty"`
}

// clone returns a State that a move may change in place. It still shares its
// sets and Last, which are only ever replaced.
func (s State) clone() State {
	s.Bag = maps.Clone(s.Bag)
	s.Meeting = clonePointer(s.Meeting)
	s.Safari.Throws = slices.Clone(s.Safari.Throws)
	s.Adventure = s.Adventure.clone()
	s.Trek = s.Trek.clone()
	return s
}

func clonePointer[T any](value *T) *T {
	if value == nil {
		return nil
	}
	return new(*value)
}

// Totals are a game's running counts. Repeats count too.
type Totals struct {
	Seen   int `json:"seen"`
	Caught int `json:"caught"`
	Throws int `json:"throws"`
}

// CatchRate is caught ÷ seen with two decimals, as in "42.86%".
func (t Totals) CatchRate() string {
	return big.NewRat(100*int64(t.Caught), int64(max(t.Seen, 1))).FloatString(2) + "%"
}

// Tally is how often one entry was seen and caught. The rules never read
// tallies; whoever shows them adds them up from Event.Tally.
type Tally struct {
	Entry  int `json:"entry"`
	Seen   int `json:"seen"`
	Caught int `json:"caught"`
}

// Numbers of the bag.
const (
	StartingBalls     = 10 // of Poké, Great and Ultra Balls each
	MaxBallsOfOneKind = 9_999
)

// Bag counts the balls of each kind.
type Bag map[capture.Ball]int

func startingBag() Bag {
	return Bag{capture.Poke: StartingBalls, capture.Great: StartingBalls, capture.Ultra: StartingBalls}
}

// Total counts all the balls.
func (b Bag) Total() int {
	total := 0
	for _, count := range b {
		total += count
	}
	return total
}

// BallsAtHand lists the balls that a meeting offers: those that the bag has a
// place for, even an empty one, and those on sale.
func (g Game) BallsAtHand() []capture.Ball {
	onSale := g.OnSale()
	return slices.DeleteFunc(g.Mode.Balls(), func(ball capture.Ball) bool {
		_, inBag := g.Bag[ball]
		return !inBag && !slices.Contains(onSale, ball)
	})
}
