package game

import (
	"encoding/json"
	"maps"
	"slices"
	"weak"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/trek"
)

// Ten throws leave much to luck, so a board ranks by skill.
func (trekRules) scoring() Scoring                   { return Scoring{Throws: trek.Rows, SkillFirst: true, Margin: 1} }
func (trekRules) score(s State) int                  { return s.Trek.Score }
func (trekRules) scoresheet(s State) ([]byte, error) { return json.Marshal(s.Trek.Steps) }

func (trekRules) restore(g *Game, scoresheet []byte) error {
	var steps []TrekStep
	if err := json.Unmarshal(scoresheet, &steps); err != nil {
		return err
	}
	g.Trek = &TrekState{Map: g.Trek.Map, Steps: steps}
	g.Bag, g.Totals, g.Trek.Score = g.replayTrek()
	return nil
}

// replayTrek works out what a Trek's steps lead to. The bag is nil if they cannot be walked.
func (g Game) replayTrek() (bag Bag, totals Totals, score int) {
	at := trek.Start()
	for _, step := range g.Trek.Steps {
		choice := g.Trek.choice(step)
		if !slices.Contains(slices.Collect(at.Choices()), choice) {
			return nil, totals, 0
		}
		var points int
		at, points = g.Trek.Map.Step(g.Dex, at, choice, step.Caught)
		if score += points; step.Caught {
			totals.Caught++
		}
	}
	totals.Seen, totals.Throws = at.Row, at.Row
	return g.Trek.bag(at.Bag), totals, score
}

func (trekRules) validate(g Game) error {
	if g.Trek == nil || g.Trek.Map == nil || !g.Trek.Map.Valid(g.Dex) || g.Adventure != nil || g.Safari.Score != 0 || len(g.Safari.Throws) > 0 {
		return message.New("save.trek-map")
	}
	bag, totals, score := g.replayTrek()
	if bag == nil || !maps.Equal(bag, g.Bag) || totals != g.Totals || score != g.Trek.Score ||
		g.Turn != totals.Throws || g.Over != (g.Turn == trek.Rows) || g.Meeting != nil {
		return message.New("save.throws")
	}
	return nil
}

func (r trekRules) result(g Game) Result {
	solution, at, m := g.trekSolution(), trek.Start(), g.Trek.Map
	result := Result{Scoring: r.scoring(), Score: g.Trek.Score, Par: solution.Worth(at), Reviewed: g.Over}
	if !g.Over {
		return result
	}
	for _, step := range g.Trek.Steps {
		choices := slices.Collect(at.Choices())
		options := make([]option, len(choices))
		for i, c := range choices {
			outlook := solution.Outlook(at, c)
			options[i] = option{Move{Action: Step, Lane: c.Lane, Ball: m.Balls()[c.Kind]}, outlook.Value(), outlook.Chance}
		}
		result.judge(m.Spots[at.Row][step.Lane].Entry, step.Caught, options, slices.Index(choices, g.Trek.choice(step)))
		at, _ = m.Step(g.Dex, at, g.Trek.choice(step), step.Caught)
	}
	return result
}

// TrekLesson compares a step with the best one.
type TrekLesson struct {
	Row        int
	Made, Best TrekOption
	// The gap between their values, in its parts: the throw itself, the ball that is kept, and the lane that it leads to.
	FromThrow, FromBall, FromLane float64
	// Where best play would likely have thrown the ball that was used, if it is not the best one.
	KeptForRow, KeptForEntry int
}

// TrekOption is a step, and what it was worth.
type TrekOption struct {
	Move
	trek.Outlook
}

// TrekLesson works out one of the choices of a Trek's Result.
func (g Game) TrekLesson(row int, choice Choice) TrekLesson {
	solution := g.trekSolution()
	at, _ := g.TrekAfter(row)
	weigh := func(lane int, ball capture.Ball) TrekOption {
		move := Move{Action: Step, Lane: lane, Ball: ball, Entry: g.Trek.Map.Spots[row][lane].Entry}
		return TrekOption{move, solution.Outlook(at, g.Trek.choice(TrekStep{Lane: lane, Ball: ball}))}
	}
	made, best, between := weigh(choice.Made.Lane, choice.Made.Ball), weigh(choice.Best.Lane, choice.Best.Ball), weigh(choice.Best.Lane, choice.Made.Ball)
	lesson := TrekLesson{
		Row: row, Made: made, Best: best,
		FromThrow: best.Chance*best.Catch - made.Chance*made.Catch, FromBall: best.Rest - between.Rest, FromLane: between.Rest - made.Rest,
	}
	if made.Ball != best.Ball {
		kept := g.Trek.choice(TrekStep{Ball: made.Ball}).Kind
		row, lane := solution.LikelyUse(at, g.Trek.choice(TrekStep{Lane: best.Lane, Ball: best.Ball}), kept)
		lesson.KeptForRow, lesson.KeptForEntry = row, g.Trek.Map.Spots[row][lane].Entry
	}
	return lesson
}

type trekKey struct {
	dex weak.Pointer[dex.Dex]
	trek.Map
}

// trekSolutions caches the maps reviewed last, at 170 KB each, so that a challenge's
// is solved once for all its players. lru.New fails only on a size below 1.
var trekSolutions, _ = lru.New[trekKey, *trek.Solution](128)

func (g Game) trekSolution() *trek.Solution {
	key := trekKey{weak.Make(g.Dex), *g.Trek.Map}
	solution, found := trekSolutions.Get(key)
	if !found {
		solution = g.Trek.Map.Puzzle(g.Dex).Solve(trek.Start())
		trekSolutions.Add(key, solution)
	}
	return solution
}
