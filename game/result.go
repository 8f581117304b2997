package game

import (
	"cmp"
	"math"
	"slices"
)

// scoredRules are the further rules of a mode that is played for a score.
type scoredRules interface {
	scoring() Scoring
	score(State) int
	result(Game) Result // which judges each choice with Result.judge
	scoresheet(State) ([]byte, error)
	restore(g *Game, scoresheet []byte) error
}

// Scoring is how a mode's games are ranked.
type Scoring struct {
	Throws     int     // in a whole game
	SkillFirst bool    // a board ranks by skill and then by score, and not the other way round
	Margin     float64 // a choice that costs no more than this counts as right
}

// Scoring is false for a mode that has no score. Only a mode with one can be a challenge.
func (m Mode) Scoring() (Scoring, bool) {
	if rules, scored := m.rules().(scoredRules); scored {
		return rules.scoring(), true
	}
	return Scoring{}, false
}

// Score is the points so far, and 0 in a mode that has none. Unlike Result, it solves nothing.
func (s State) Score() int {
	if rules, scored := s.Mode.rules().(scoredRules); scored {
		return rules.score(s)
	}
	return 0
}

// Result compares the game with best play. It is false in a mode that has no score.
func (g Game) Result() (Result, bool) {
	if rules, scored := g.Mode.rules().(scoredRules); scored {
		return rules.result(g), true
	}
	return Result{}, false
}

// Scoresheet is what a review of the game needs, as JSON. A challenge keeps it after the
// game is deleted, so it is a stored format. The mode must have a score.
func (s State) Scoresheet() ([]byte, error) { return s.Mode.rules().(scoredRules).scoresheet(s) }

// WithScoresheet takes a game that has not begun, and returns it as over, with enough of its state for its Result and review.
func (g Game) WithScoresheet(scoresheet []byte) (Game, error) {
	g.Over = true
	err := g.Mode.rules().(scoredRules).restore(&g, scoresheet)
	return g, err
}

// Result is a game judged against exact best play. For a whole game, Par less
// GivenAway plus Luck is the Score.
type Result struct {
	Scoring
	Score int
	Par   float64 // the score that best play expects

	// The rest is set only once the game is over, and if its throws were recorded.
	Reviewed  bool
	GivenAway float64 // by the choices, in expected points
	AtStake   float64 // what the worst choices would have given away
	Choices   []Choice
}

// Choice is one throw, judged by what was known before it.
type Choice struct {
	Entry      int
	Caught     bool
	Made, Best Move    // Best is Made if no move was better
	Chance     float64 // that Made had of catching
	Value      float64 // the score still to expect from making it
	Cost       float64 // the best option's value less the chosen one's
}

// option is a move that could have been made, and the final score to expect from it.
type option struct {
	move   Move
	value  float64
	chance float64 // of a catch
}

// judge adds a choice, which was to make options[chosen].
func (r *Result) judge(entry int, caught bool, options []option, chosen int) {
	byValue := func(a, b option) int { return cmp.Compare(gap(a, b), gap(b, a)) }
	made, best := options[chosen], slices.MaxFunc(options, byValue)
	if gap(best, made) == 0 {
		best = made
	}
	r.Choices = append(r.Choices, Choice{Entry: entry, Caught: caught, Made: made.move, Best: best.move, Chance: made.chance, Value: made.value, Cost: gap(best, made)})
	r.GivenAway += gap(best, made)
	r.AtStake += gap(best, slices.MinFunc(options, byValue))
}

// gap is how much better a is than b. It ignores rounding errors, so that equal options put nothing at stake.
func gap(a, b option) float64 {
	if a.value-b.value < 1e-9 {
		return 0
	}
	return a.value - b.value
}

// Whole reports whether every throw was made and judged. Skill and Luck mean little otherwise.
func (r Result) Whole() bool { return r.Reviewed && len(r.Choices) == r.Throws }

// RoundedSkill is the share of what was at stake that was not given away, from 0 to 100.
// It is rounded so that what looks equal ranks equal.
func (r Result) RoundedSkill() int {
	if r.AtStake == 0 {
		return 100
	}
	return int(math.Round(100 * (1 - r.GivenAway/r.AtStake)))
}

// Luck is what chance added to the score that the choices deserved.
func (r Result) Luck() float64 { return float64(r.Score) - r.Par + r.GivenAway }

// IsRight reports whether a choice was as good as the best, or near enough.
func (r Result) IsRight(choice Choice) bool { return choice.Cost <= r.Margin }

// Costliest lists the places of at most so many choices that were not right, the dearest first.
func (r Result) Costliest(most int) (places []int) {
	for i, choice := range r.Choices {
		if !r.IsRight(choice) {
			places = append(places, i)
		}
	}
	slices.SortStableFunc(places, func(a, b int) int { return cmp.Compare(r.Choices[b].Cost, r.Choices[a].Cost) })
	return places[:min(len(places), most)]
}

// starSkills are the skills that earn a star each. Choosing at random gives about 55.
var starSkills = []int{60, 75, 90}

// Stars is from 0 to 3, by skill alone.
func (r Result) Stars() int {
	stars, _ := slices.BinarySearch(starSkills, r.RoundedSkill()+1)
	return stars
}
