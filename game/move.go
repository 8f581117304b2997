package game

import (
	"errors"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

// NoEntry as the Entry of a SetHelper move sends the helper away.
const NoEntry = -1

// Move is one thing that a player does.
type Move struct {
	Action   Action            `json:"action"`
	Habitat  dex.Habitat       `json:"habitat,omitempty"`
	Ball     capture.Ball      `json:"ball,omitempty"`
	BuyIfOut bool              `json:"buy_if_out,omitempty"` // buy the ball first if the bag has none
	Quantity int               `json:"quantity,omitempty"`
	Property farm.PropertyKind `json:"property,omitempty"`
	Worker   farm.WorkerKind   `json:"worker,omitempty"`
	At       farm.Cell         `json:"at,omitzero"`
	Entry    int               `json:"entry,omitempty"`
	On       bool              `json:"on,omitempty"`
	Bait     bool              `json:"bait,omitempty"`
	Request  int               `json:"request,omitempty"` // its place on the Board, from 0
	Perk     Perk              `json:"perk,omitempty"`

	// Confirmed answers yes to the question that the move may ask.
	Confirmed bool `json:"-"`
	// Careful makes the move ask before a large purchase as well.
	Careful bool `json:"-"`
}

// asRecorded drops the fields that only bear on questions.
func (m Move) asRecorded() Move {
	m.Confirmed, m.Careful = false, false
	return m
}

// Record is a move that was made, with what came of it.
type Record struct {
	Move   Move    `json:"move"`
	Events []Event `json:"events"`
}

func (r *Record) validate(g Game) error {
	if r == nil {
		return nil
	}
	if !g.Offers(r.Move.Action) || len(r.Events) == 0 || slices.ContainsFunc(r.Events, func(e Event) bool { return !e.fits(g) }) {
		return errors.New("the record of the last move is damaged")
	}
	return nil
}

// IsResend reports whether the move, sent at the given turn, is the last move again.
func (s State) IsResend(turn int, move Move) bool {
	return s.Last != nil && turn == s.Turn-1 && move.asRecorded() == s.Last.Move
}
