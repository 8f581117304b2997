package game

import (
	"encoding/json"
	"slices"
	"weak"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/score"
)

// SafariLength is how many throws a whole Safari has.
const SafariLength = StartingBalls * score.Kinds

// SafariState is the part of a State that only a Safari fills in.
type SafariState struct {
	Score  int           `json:"score,omitempty"`
	Throws []SafariThrow `json:"throws,omitempty"` // all of them, or none in a game begun before they were recorded
}

// SafariThrow is one meeting of a Safari.
type SafariThrow struct {
	Entry  int          `json:"entry"`
	Ball   capture.Ball `json:"ball"`
	Caught bool         `json:"caught,omitempty"`
}

// SafariPoints is what each catch of the species adds to a Safari's score.
func SafariPoints(species dex.Species) int { return score.Points(species.CatchPercent) }

// WithScoreFrom gives a Safari that was saved before there were scores the score
// of its tallies. It returns any other game as it is.
func (g Game) WithScoreFrom(tallies []Tally) Game {
	if g.Mode == Safari && g.Safari.Score == 0 {
		for _, tally := range tallies {
			g.Safari.Score += tally.Caught * SafariPoints(g.Dex.At(tally.Entry))
		}
	}
	return g
}

func (safariRules) scoring() Scoring                   { return Scoring{Throws: SafariLength, Margin: 0.5} }
func (safariRules) score(s State) int                  { return s.Safari.Score }
func (safariRules) scoresheet(s State) ([]byte, error) { return json.Marshal(s.Safari.Throws) }

func (safariRules) restore(g *Game, scoresheet []byte) error {
	err := json.Unmarshal(scoresheet, &g.Safari.Throws)
	g.Bag, g.Totals, g.Safari.Score = replay(g.Dex, g.Safari.Throws)
	return err
}

// replay works out what a Safari's throws lead to.
func replay(d *dex.Dex, throws []SafariThrow) (bag Bag, totals Totals, points int) {
	bag, totals = startingBag(), Totals{Seen: len(throws), Throws: len(throws)}
	for _, t := range throws {
		if bag[t.Ball]--; t.Caught {
			totals.Caught++
			points += SafariPoints(d.At(t.Entry))
		}
	}
	return bag, totals, points
}

func (r safariRules) result(g Game) Result {
	solution, bag := solutionFor(g.Dex), score.Bag{StartingBalls, StartingBalls, StartingBalls}
	result := Result{Scoring: r.scoring(), Score: g.Safari.Score, Par: solution.Worth(bag)}
	if result.Reviewed = g.Over && len(g.Safari.Throws) == g.Totals.Throws; !result.Reviewed {
		return result
	}
	for _, t := range g.Safari.Throws {
		var options []option
		for kind, ball := range safariBalls {
			if bag[kind] > 0 {
				species := g.Dex.At(t.Entry)
				value, chance := solution.Value(bag, kind, species.CatchPercent), wholePercent(SafariChance(species, ball))
				options = append(options, option{Move{Action: Throw, Ball: ball}, value, chance.Float()})
			}
		}
		result.judge(t.Entry, t.Caught, options, slices.IndexFunc(options, func(o option) bool { return o.move.Ball == t.Ball }))
		bag = bag.Without(slices.Index(safariBalls, t.Ball))
	}
	return result
}

// solutions caches the Pokédexes played last, at 11 KB each, without keeping
// them in memory. lru.New fails only on a size below 1.
var solutions, _ = lru.New[weak.Pointer[dex.Dex], *score.Solution](256)

func solutionFor(d *dex.Dex) *score.Solution {
	key := weak.Make(d)
	if solution, found := solutions.Get(key); found {
		return solution
	}
	safari := score.Safari{Bonus: safariBonus}
	for _, species := range d.All() {
		safari.Entries[species.CatchPercent]++
	}
	solution := score.Solve(safari)
	solutions.Add(key, solution)
	return solution
}
