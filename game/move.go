package game

import (
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

// Action is the kind of a move.
type Action string

// The actions, each with the fields of Move that it reads.
const (
	Hunt      Action = "hunt"       // Habitat
	Throw     Action = "throw"      // Ball, BuyIfOut
	Weaken    Action = "weaken"     //
	Lull      Action = "lull"       //
	Leave     Action = "leave"      //
	Quit      Action = "quit"       //
	Buy       Action = "buy"        // Ball, Quantity
	Build     Action = "build"      // Property, At
	Hire      Action = "hire"       // Worker, At, Quantity
	Upgrade   Action = "upgrade"    // At
	Dismiss   Action = "dismiss"    // At
	Demolish  Action = "demolish"   // At
	SetHelper Action = "helper"     // At, Entry
	Restock   Action = "restock"    // At, On
	EndDay    Action = "end-day"    //
	SkipAhead Action = "skip-ahead" //
	Bankrupt  Action = "bankrupt"   //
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

	// Confirmed answers yes to the question that the move may ask.
	Confirmed bool `json:"-"`
}

// IsResend reports whether the move, sent at the given turn, is the last move again.
func (s State) IsResend(turn int, move Move) bool {
	move.Confirmed = false
	return s.Last != nil && turn == s.Turn-1 && move == s.Last.Move
}
