// Package request is what an Adventure's neighbours ask for, and what they pay.
package request

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
)

// Kind is what sort of thing is asked for.
type Kind string

// The kinds of request, each with the fields of Request that it sets.
const (
	OfType    Kind = "type"      // Type, and Habitat as a hint
	Untouched Kind = "untouched" // a catch with no Weaken or Lull
	WithBall  Kind = "ball"      // Ball
	Rice      Kind = "rice"      //
	Berries   Kind = "berries"   //
)

// Request is one notice on the board. The zero Request is a gap.
type Request struct {
	Kind    Kind         `json:"kind"`
	Type    string       `json:"type,omitempty"`
	Habitat dex.Habitat  `json:"habitat,omitempty"`
	Ball    capture.Ball `json:"ball,omitempty"`
	Need    int          `json:"need"`           // catches, rice or berries
	Done    int          `json:"done,omitempty"` // catches so far
	LastDay int          `json:"last_day"`
	Pay     Pay          `json:"pay"`
}

// Pay is money, or so many balls of one kind.
type Pay struct {
	Money farm.Money   `json:"money,omitempty"`
	Ball  capture.Ball `json:"ball,omitempty"`
	Balls int          `json:"balls,omitempty"`
}

// Message is the pay, as in "$48" or "2 Net Balls".
func (p Pay) Message() message.Message {
	if p.Balls > 0 {
		return p.Ball.Count(p.Balls)
	}
	return message.New("money.exact", message.Money("Sum", p.Money))
}

// Catch is what a request may ask about a catch.
type Catch struct {
	Types   []string
	Ball    capture.Ball
	Handled bool // it was weakened or lulled
}

// IsGap reports whether there is no request here.
func (r Request) IsGap() bool { return r.Kind == "" }

// IsDelivery reports whether the request is met by handing something over.
func (r Request) IsDelivery() bool { return r.Kind == Rice || r.Kind == Berries }

// Met reports whether all the catches that it asks for are made.
func (r Request) Met() bool { return !r.IsGap() && r.Done == r.Need }

// ServedBy reports whether the catch would count towards the request.
func (r Request) ServedBy(catch Catch) bool {
	return !r.Met() && (r.Kind == OfType && slices.Contains(catch.Types, r.Type) ||
		r.Kind == Untouched && !catch.Handled ||
		r.Kind == WithBall && catch.Ball == r.Ball)
}

// Message is the task, such as "Catch 2 Water types". It is zero for a gap or an unknown kind.
func (r Request) Message() message.Message {
	switch r.Kind {
	case OfType:
		return message.New("request.type", message.Count(r.Need), message.Type("Type", r.Type))
	case Untouched:
		return message.New("request.untouched")
	case WithBall:
		return message.New("request.ball", message.Nested("Ball", r.Ball.Count(1)))
	case Rice:
		return message.New("request.rice", message.Count(r.Need))
	case Berries:
		return message.New("request.berries", message.Count(r.Need))
	}
	return message.Message{}
}

// Valid reports whether a request from outside can be shown, met and paid.
func (r Request) Valid() bool {
	const most = 1_000_000
	if r.IsGap() {
		return r == Request{}
	}
	return r.Message().Key != "" && r.Need >= 1 && r.Need <= most && r.Done >= 0 && r.Done <= r.Need &&
		(r.Done == 0 || !r.IsDelivery()) &&
		(r.Kind != OfType || dex.ValidateType(r.Type) == nil && slices.Contains(dex.Habitats(), r.Habitat)) &&
		(r.Kind == WithBall) == r.Ball.Valid() &&
		r.Pay.Money >= 0 && r.Pay.Money <= most && r.Pay.Balls >= 0 && r.Pay.Balls <= most && (r.Pay.Balls > 0) == r.Pay.Ball.Valid()
}
