package capture

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/message"
)

// Outcome is how a throw ends.
type Outcome string

// The five outcomes. Two shakes never occur.
const (
	NoShake       Outcome = "no-shake"
	OneShake      Outcome = "one-shake"
	ThreeShakes   Outcome = "three-shakes"
	Caught        Outcome = "caught"
	CriticalCatch Outcome = "critical"
)

var outcomeTable = map[Outcome]struct {
	name   string
	shakes int
}{
	NoShake:       {"No shake", 0},
	OneShake:      {"One shake", 1},
	ThreeShakes:   {"Three shakes", 3},
	Caught:        {"Caught", 3},
	CriticalCatch: {"Critical capture", 1},
}

// Outcomes lists every outcome, from the worst to the best.
func Outcomes() []Outcome { return []Outcome{NoShake, OneShake, ThreeShakes, Caught, CriticalCatch} }

// Name is the outcome as players see it, and empty for an unknown one.
func (o Outcome) Name() string { return outcomeTable[o].name }

// Catches reports whether the creature stays in the ball.
func (o Outcome) Catches() bool { return o == Caught || o == CriticalCatch }

// Sounds is what the throw shows: one for each shake, then a click on a catch.
func (o Outcome) Sounds() []message.Message {
	sounds := slices.Repeat([]message.Message{message.New("sound.shake")}, outcomeTable[o].shakes)
	if o.Catches() {
		sounds = append(sounds, message.New("sound.click"))
	}
	return sounds
}

// Title is the outcome as players see it.
func (o Outcome) Title() message.Message { return message.New("outcome." + message.Key(o)) }
