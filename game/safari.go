package game

import (
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
)

// StartingBalls is how many Poké, Great and Ultra Balls each a trainer starts with.
const StartingBalls = 10

var safariBalls = []struct {
	ball  capture.Ball
	bonus int
}{{capture.Poke, 0}, {capture.Great, 20}, {capture.Ultra, 40}}

// Balls lists the balls that the mode knows.
func (m Mode) Balls() []capture.Ball {
	if m == Adventure {
		return capture.Balls()
	}
	balls := make([]capture.Ball, len(safariBalls))
	for i, row := range safariBalls {
		balls[i] = row.ball
	}
	return balls
}

// SafariBonus is the points that a ball adds to the catch % in Safari.
func SafariBonus(ball capture.Ball) int {
	for _, row := range safariBalls {
		if row.ball == ball {
			return row.bonus
		}
	}
	return 0
}

// SafariChance is the chance in percent that a ball catches the species in Safari.
func SafariChance(species dex.Species, ball capture.Ball) int {
	return min(species.CatchPercent+SafariBonus(ball), dex.MaxPercent)
}

// safariOutcome turns a roll from 0 to 99 into a throw. The shakes of a miss
// tell how near it came.
func safariOutcome(chance, roll int) capture.Outcome {
	switch missedBy := roll - chance; {
	case missedBy < 0:
		return capture.Caught
	case chance == 0 || missedBy >= 45:
		return capture.NoShake
	case missedBy >= 15:
		return capture.OneShake
	}
	return capture.ThreeShakes
}
