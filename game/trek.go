package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/trek"
)

// TrekState is the part of a State that only a Trek has.
type TrekState struct {
	Map   *trek.Map  `json:"map"` // shared, since it never changes
	Steps []TrekStep `json:"steps,omitempty"`
	Score int        `json:"score,omitempty"`
}

// TrekStep is a step that was made.
type TrekStep struct {
	Lane   int          `json:"lane"`
	Ball   capture.Ball `json:"ball"`
	Caught bool         `json:"caught,omitempty"`
}

func (t *TrekState) clone() *TrekState {
	if t == nil {
		return nil
	}
	return &TrekState{Map: t.Map, Steps: slices.Clone(t.Steps), Score: t.Score}
}

func (t *TrekState) choice(step TrekStep) trek.Choice {
	return trek.Choice{Lane: step.Lane, Kind: slices.Index(t.Map.Balls(), step.Ball)}
}

// TrekPosition is where a Trek stands.
func (g Game) TrekPosition() trek.Position {
	at, _ := g.TrekAfter(len(g.Trek.Steps))
	return at
}

// TrekAfter is where a Trek stood after so many of its steps, and its score then.
func (g Game) TrekAfter(steps int) (at trek.Position, score int) {
	at = trek.Start()
	for _, step := range g.Trek.Steps[:steps] {
		var points int
		at, points = g.Trek.Map.Step(g.Dex, at, g.Trek.choice(step), step.Caught)
		score += points
	}
	return at, score
}

// trekRules is the puzzle: ten steps across a map that is all in view, with one throw at each.
type trekRules struct{}

func (trekRules) actions() []Action                   { return []Action{Step} }
func (trekRules) balls() []capture.Ball               { return capture.Balls() }
func (trekRules) catchFigure(species dex.Species) int { return species.AdventureRate() }

// WithDifficulty marks a Trek's seed so that it takes another of its deals than the
// hardest, counted from 1 for the easiest. Other modes have no difficulty.
func WithDifficulty(mode Mode, seed string, difficulty int) string {
	if mode != Trek {
		return seed
	}
	return seed + "/" + strconv.Itoa(difficulty)
}

func (trekRules) begin(g *Game) {
	seed, difficulty := g.Seed, trek.Deals
	for easier := 1; easier <= trek.Deals; easier++ {
		if plain, marked := strings.CutSuffix(g.Seed, WithDifficulty(Trek, "", easier)); marked {
			seed, difficulty = plain, easier
		}
	}
	g.Trek = &TrekState{Map: trek.Deal(g.Dex, difficulty, MaxHP, new(NewDice("trek map "+seed)).Rand())}
	g.Bag = g.Trek.bag(trek.StartingBag)
}

func (t *TrekState) bag(counts trek.Bag) Bag {
	bag := Bag{}
	for kind, ball := range t.Map.Balls() {
		bag[ball] = counts[kind]
	}
	return bag
}

func checkStep(g Game, move Move) error {
	switch {
	case move.Lane < 0 || move.Lane >= trek.Lanes:
		return refusal.New(refusal.BadInput, "step.no-lane", message.Number("Lane", move.Lane), message.Number("Last", trek.Lanes-1))
	case !trek.Reachable(g.TrekPosition().Lane, move.Lane, 1):
		return refusal.New(refusal.NotNow, "step.too-far")
	case move.Ball.Valid() && g.Bag[move.Ball] == 0:
		return refusal.New(refusal.NoStock, "throw.none-left", message.Nested("Ball", move.Ball.Name()))
	}
	return checkBall(move.Ball)
}

func (u *update) step(move Move) {
	from, spot := u.TrekPosition(), u.Trek.Map.Spots[len(u.Trek.Steps)][move.Lane]
	u.face(Meeting{Entry: spot.Entry, MaxHP: spot.MaxHP, HP: spot.HP, Status: spot.Status})
	// Every ball gets the same rolls at a spot, so a better one never does worse.
	outcome := spot.Odds(u.Dex, move.Ball).Throw(u.diceFor("trek spot"+u.Rolls, from.Row*trek.Lanes+move.Lane))
	step := TrekStep{Lane: move.Lane, Ball: move.Ball, Caught: u.landThrow(move.Ball, outcome).caught}
	if !step.Caught {
		u.endMeeting(EventFled)
	}
	to, points := u.Trek.Map.Step(u.Dex, from, u.Trek.choice(step), step.Caught)
	u.Trek.Steps, u.Trek.Score = append(u.Trek.Steps, step), u.Trek.Score+points
	for i, bonus := range u.Trek.Map.Bonuses {
		if from.Catches[i] < to.Catches[i] && to.Catches[i] == bonus.Catches {
			u.record(Event{Kind: EventBonus, Bonus: bonus})
		}
	}
	if u.Over = to.Row == trek.Rows; u.Over {
		u.record(Event{Kind: EventTrekEnded})
	}
}

func (trekRules) chance(g Game, meeting Meeting, ball capture.Ball) Chance {
	return g.Odds(meeting, ball).Catch()
}
