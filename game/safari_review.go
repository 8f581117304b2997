package game

import (
	"math"
	"slices"
	"weak"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/score"
)

// SafariLength is how many throws a whole Safari has.
const SafariLength = StartingBalls * score.Kinds

// Review judges a Safari's throws against exact best play. For a whole game,
// Par less GivenAway plus Luck is the Score.
type Review struct {
	Score     int
	Par       float64 // the score that best play expects
	GivenAway float64 // by the choices, in expected points
	AtStake   float64 // what the worst choices would have given away
	Choices   []Choice
}

// Choice is one throw, judged by what was known before it.
type Choice struct {
	SafariThrow
	Best capture.Ball // the ball thrown, if none was better
	Cost float64      // the best ball's value less the thrown one's
}

// Par is the score that best play expects from a Safari on the Pokédex.
func Par(d *dex.Dex) float64 { return solutionFor(d).Worth(fullSafariBag) }

// Review judges the throws so far. It is false for a game that has no record of them.
func (g Game) Review() (Review, bool) {
	if !g.Scored() || len(g.Safari.Throws) != g.Totals.Throws {
		return Review{}, false
	}
	return ReviewThrows(g.Dex, g.Safari.Throws), true
}

// ReviewThrows judges the throws of a valid Safari on the Pokédex.
func ReviewThrows(d *dex.Dex, throws []SafariThrow) Review {
	solution, bag, balls := solutionFor(d), fullSafariBag, Safari.Balls()
	review := Review{Par: solution.Worth(bag)}
	for _, t := range throws {
		species, thrown := d.At(t.Entry), slices.Index(balls, t.Ball)
		best, worst := solution.Range(bag, species.CatchPercent)
		shortfall := func(kind int) float64 { return gap(best, solution.Value(bag, kind, species.CatchPercent)) }
		choice := Choice{SafariThrow: t, Best: t.Ball, Cost: shortfall(thrown)}
		for kind, ball := range balls {
			if choice.Cost > 0 && bag[kind] > 0 && shortfall(kind) == 0 {
				choice.Best = ball
				break
			}
		}
		review.Choices = append(review.Choices, choice)
		review.GivenAway += choice.Cost
		review.AtStake += gap(best, worst)
		if t.Caught {
			review.Score += SafariPoints(species)
		}
		bag = bag.Without(thrown)
	}
	return review
}

// Whole reports whether every ball was thrown. Skill and Luck mean little otherwise.
func (r Review) Whole() bool { return len(r.Choices) == SafariLength }

// Skill is the share of what was at stake that was not given away, from 0 to 100.
func (r Review) Skill() float64 {
	if r.AtStake == 0 {
		return 100
	}
	return 100 * (1 - r.GivenAway/r.AtStake)
}

// RoundedSkill is the Skill that players see and are ranked by, so that what looks equal is equal.
func (r Review) RoundedSkill() int { return int(math.Round(r.Skill())) }

// Luck is what the meetings and rolls added to what the choices deserved.
func (r Review) Luck() float64 { return float64(r.Score) - r.Par + r.GivenAway }

// gap takes values that differ only by rounding as equal, so that balls that are
// truly as good as each other put nothing at stake.
func gap(best, other float64) float64 {
	const rounding = 1e-9
	if best-other < rounding {
		return 0
	}
	return best - other
}

var fullSafariBag = score.Bag{StartingBalls, StartingBalls, StartingBalls}

// solutions are of the Pokédexes played last, at 11 KB each, and keep none of
// them alive. lru.New fails only on a size below 1.
var solutions, _ = lru.New[weak.Pointer[dex.Dex], *score.Solution](256)

func solutionFor(d *dex.Dex) *score.Solution {
	key := weak.Make(d)
	if solution, found := solutions.Get(key); found {
		return solution
	}
	safari := score.Safari{Full: fullSafariBag}
	for kind, row := range safariBalls {
		safari.Bonus[kind] = row.bonus
	}
	for _, species := range d.All() {
		safari.Entries[species.CatchPercent]++
	}
	solution := score.Solve(safari)
	solutions.Add(key, solution)
	return solution
}
