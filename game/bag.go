package game

import (
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
)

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

func (b Bag) clone() Bag { return maps.Clone(b) }

func (b Bag) validate(g Game) error {
	if b == nil {
		return errors.New("the bag is missing")
	}
	for ball := range b {
		if !slices.Contains(g.Mode.Balls(), ball) {
			return fmt.Errorf("the bag holds an unknown ball, %.40q", ball)
		}
	}
	return nil
}

func (b Bag) validateCounts(limit int) error {
	for ball, count := range b {
		if count < 0 || count > limit {
			return fmt.Errorf("the bag holds %d %ss, and must hold 0 to %d", count, ball.Name(), limit)
		}
	}
	return nil
}
