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

var shakes = map[Outcome]int{NoShake: 0, OneShake: 1, ThreeShakes: 3, Caught: 3, CriticalCatch: 1}

// Outcomes lists every outcome, from the worst to the best.
func Outcomes() []Outcome { return []Outcome{NoShake, OneShake, ThreeShakes, Caught, CriticalCatch} }

// Catches reports whether the creature stays in the ball.
func (o Outcome) Catches() bool { return o == Caught || o == CriticalCatch }

// Sounds is what the throw shows: one for each shake, then a click on a catch.
func (o Outcome) Sounds() []message.Message {
	sounds := slices.Repeat([]message.Message{message.New("sound.shake")}, shakes[o])
	if o.Catches() {
		sounds = append(sounds, message.New("sound.click"))
	}
	return sounds
}

// Name is the outcome as players see it.
func (o Outcome) Name() message.Message { return message.New("outcome." + message.Key(o)) }
