package game

import (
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
	Lane     int               `json:"lane,omitempty"`
	Levels   int               `json:"levels,omitempty"` // 0 stands for 1
	Repeat   bool              `json:"repeat,omitempty"` // see Game.Weakening

	// Confirmed answers yes to the question that the move may ask.
	Confirmed bool `json:"-"`
	// Careful makes the move ask before a large purchase, and before skipping ahead loses something.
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

// IsResend reports whether the move, sent at the given turn, is the last move again.
func (s State) IsResend(turn int, move Move) bool {
	return s.Last != nil && turn == s.Turn-1 && move.asRecorded() == s.Last.Move
}

// Action is the kind of a move.
type Action string

// The actions, each with the fields of Move that it reads.
const (
	Hunt       Action = "hunt"       // Habitat, Bait
	Throw      Action = "throw"      // Ball, BuyIfOut
	Weaken     Action = "weaken"     // Repeat
	Lull       Action = "lull"       //
	Leave      Action = "leave"      //
	Quit       Action = "quit"       //
	Buy        Action = "buy"        // Ball, Quantity
	Build      Action = "build"      // Property, At
	Hire       Action = "hire"       // Worker, At, Quantity
	Staff      Action = "staff"      // At, Quantity
	Upgrade    Action = "upgrade"    // At, Levels
	Dismiss    Action = "dismiss"    // At
	Demolish   Action = "demolish"   // At
	SetHelper  Action = "helper"     // At, Entry
	Restock    Action = "restock"    // At, On
	EndDay     Action = "end-day"    //
	SkipAhead  Action = "skip-ahead" //
	Bankrupt   Action = "bankrupt"   //
	Evolve     Action = "evolve"     // At, Entry
	Claim      Action = "claim"      // Request
	ClaimAll   Action = "claim-all"  //
	ChoosePerk Action = "perk"       // Perk, from an offer that may have any
	TakePerk   Action = "take-perk"  // Perk, from an offer that leaves out the weak ones
	Trail      Action = "trail"      // Entry
	Step       Action = "step"       // Lane, Ball
)

// actionRule is how one action works, in every mode that offers it. Only check
// can refuse, so a move that passes it is made.
type actionRule struct {
	check func(Game, Move) error
	apply func(*update, Move)
}

var actionRules = map[Action]actionRule{
	Hunt:       {checkHunt, (*update).hunt},
	Throw:      {checkThrow, (*update).throw},
	Quit:       {always, (*update).quit},
	Weaken:     {checkWeaken, (*update).weaken},
	Lull:       {checkLull, (*update).lull},
	Leave:      {checkMeeting, (*update).leave},
	Buy:        {checkBuy, (*update).buy},
	Build:      farmRule(EventBuilt),
	Hire:       farmRule(EventHired),
	Staff:      farmRule(EventStaffed),
	Upgrade:    farmRule(EventUpgraded),
	Dismiss:    farmRule(EventDismissed),
	Demolish:   farmRule(EventDemolished),
	SetHelper:  farmRule(EventHelperSet),
	Restock:    farmRule(EventRestockSet),
	EndDay:     {always, (*update).endDay},
	SkipAhead:  {always, (*update).skipAhead},
	Bankrupt:   {always, (*update).endDay},
	Evolve:     {checkEvolve, (*update).evolve},
	Claim:      {checkClaim, (*update).claim},
	ClaimAll:   {checkClaimAll, (*update).claimAll},
	TakePerk:   {checkChoosePerk, (*update).choosePerk},
	ChoosePerk: {checkChoosePerk, (*update).choosePerk},
	Trail:      {checkTrail, (*update).trail},
	Step:       {checkStep, (*update).step},
}

func always(Game, Move) error { return nil }

func (u *update) quit(Move) {
	u.Meeting, u.Over = nil, true
	u.record(Event{Kind: EventQuit})
}
