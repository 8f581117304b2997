package game_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/trek"
)

func newTrek(t testing.TB, d *dex.Dex, seed string) game.Game {
	t.Helper()
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: game.Trek, Seed: seed, Dex: d})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func step(g game.Game, choice trek.Choice) game.Move {
	return game.Move{Action: game.Step, Lane: choice.Lane, Ball: g.Trek.Map.Balls()[choice.Kind]}
}

// walk plays a Trek to its end.
func walk(t testing.TB, g game.Game, choose func(trek.Position) trek.Choice) game.Game {
	t.Helper()
	for !g.Over {
		var err error
		if g, _, err = g.Play(step(g, choose(g.TrekPosition()))); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func atRandom(dice *rand.Rand) func(trek.Position) trek.Choice {
	return func(at trek.Position) trek.Choice { return oneOf(dice, slices.Collect(at.Choices())...) }
}

func bestPlay(g game.Game) func(trek.Position) trek.Choice {
	solution := g.Trek.Map.Puzzle(g.Dex).Solve(trek.Start())
	return func(at trek.Position) (best trek.Choice) {
		for choice := range at.Choices() {
			if solution.Outlook(at, choice).Value() == solution.Worth(at) {
				best = choice
			}
		}
		return best
	}
}

func TestAStepMustStayOnTheMapAndUseTheBag(t *testing.T) {
	t.Parallel()
	g := newTrek(t, dex.Kanto(), "steps")
	g, _, _ = g.Play(step(g, trek.Choice{Lane: 0, Kind: 3}))
	for _, move := range []game.Move{
		{Action: game.Step, Lane: -1, Ball: capture.Poke}, {Action: game.Step, Lane: 3, Ball: capture.Poke}, {Action: game.Step, Lane: 2, Ball: capture.Poke},
		{Action: game.Step, Ball: g.Trek.Map.Special}, {Action: game.Step, Ball: capture.Master}, {Action: game.Step, Ball: "snow"}, {Action: game.Step},
		{Action: game.Hunt}, {Action: game.Throw, Ball: capture.Poke}, {Action: game.Quit, Confirmed: true},
	} {
		if _, _, err := g.Play(move); refusal.CauseOf(err) == "" {
			t.Errorf("%+v: got %v", move, err)
		}
	}
	g = walk(t, g, atRandom(rand.New(rand.NewPCG(1, 1))))
	if g.Turn != trek.Rows || g.Bag.Total() != 0 || refusal.CauseOf(g.Check(step(g, trek.Choice{Lane: 1}))) == "" {
		t.Errorf("after %d steps, %v is left, or another step is allowed", g.Turn, g.Bag)
	}
}

func TestABetterBallNeverDoesWorseAtASpot(t *testing.T) {
	t.Parallel()
	g, differed := newTrek(t, dex.Kanto(), "balls"), 0
	for seed := range 300 {
		g.Seed = strconv.Itoa(seed) // other dice on the same map
		var caught []bool
		for kind := range trek.BallKinds {
			next, _, _ := g.Play(step(g, trek.Choice{Lane: seed % trek.Lanes, Kind: kind}))
			caught = append(caught, next.Trek.Steps[0].Caught)
		}
		if first := slices.Index(caught, true); first >= 0 && slices.Contains(caught[first:], false) {
			t.Fatalf("seed %d: %v", seed, caught)
		} else if first > 0 {
			differed++
		}
	}
	if differed == 0 {
		t.Error("the ball never mattered")
	}
}

func TestBestPlayHasFullSkillAndLuckAveragesToNothing(t *testing.T) {
	t.Parallel()
	const maps, crowd = 30, 100
	var luck, randomSkill, randomShare float64
	for seed := range maps {
		g, dice := newTrek(t, dex.Kanto(), strconv.Itoa(seed)), rand.New(rand.NewPCG(uint64(seed), 0))
		best := bestPlay(g)
		for player := range crowd {
			g.Seed = strconv.Itoa(seed*crowd + player)
			result, _ := walk(t, g, best).Result()
			if result.RoundedSkill() != 100 || result.GivenAway != 0 || result.Stars() != 3 {
				t.Fatalf("seed %d: best play has %+v", seed, result)
			}
			random, _ := walk(t, g, atRandom(dice)).Result()
			luck += (result.Luck() + random.Luck()) / (2 * maps * crowd)
			randomSkill += float64(random.RoundedSkill()) / (maps * crowd)
			randomShare += float64(random.Score) / random.Par / (maps * crowd)
		}
	}
	// One game's luck spreads by about 40 points, so the mean of 6,000 by about 0.5.
	if t.Logf("luck %.2f; random play has %.0f%% of par and a skill of %.0f", luck, 100*randomShare, randomSkill); math.Abs(luck) > 1.5 || randomShare > 0.65 || randomSkill > 65 {
		t.Error("that is too much")
	}
}

func TestALessonsPartsAddUpToItsCost(t *testing.T) {
	t.Parallel()
	g := walk(t, newTrek(t, dex.Kanto(), "lessons"), atRandom(rand.New(rand.NewPCG(2, 2))))
	result, _ := g.Result()
	if len(result.Costliest(3)) != 3 {
		t.Fatalf("random play made the choices %+v", result.Choices)
	}
	for row, choice := range result.Choices {
		if l := g.TrekLesson(row, choice); math.Abs(l.FromThrow+l.FromBall+l.FromLane-choice.Cost) > 1e-6 || l.Made.Ball != l.Best.Ball && l.KeptForRow <= row {
			t.Errorf("row %d cost %v, and its lesson is %+v", row, choice.Cost, l)
		}
	}
}

func TestAChoiceWithinTheMarginIsRight(t *testing.T) {
	t.Parallel()
	for mode, margin := range map[game.Mode]float64{game.Trek: 1, game.Safari: 0.5} {
		scoring, _ := mode.Scoring()
		result := game.Result{Scoring: scoring, Choices: []game.Choice{{Cost: margin}, {Cost: margin + 0.01}, {Cost: 0.3}, {Cost: 9}}}
		if got := result.Costliest(3); !slices.Equal(got, []int{3, 1}) {
			t.Errorf("%s: the choices %v are wrong", mode, got)
		}
	}
}

func TestATrekThatNoPlayLeadsToIsRefused(t *testing.T) {
	t.Parallel()
	played := walk(t, newTrek(t, dex.Kanto(), "saves"), atRandom(rand.New(rand.NewPCG(3, 3))))
	for name, spoil := range map[string]func(*game.Game){
		"nothing":          func(*game.Game) {},
		"no map":           func(g *game.Game) { g.Trek.Map = nil },
		"an unknown entry": func(g *game.Game) { g.Trek.Map.Spots[9][2].Entry = 151 },
		"no HP":            func(g *game.Game) { g.Trek.Map.Spots[0][0].HP = 0 },
		"a Master Ball":    func(g *game.Game) { g.Trek.Map.Special = capture.Master },
		"a longer bonus":   func(g *game.Game) { g.Trek.Map.Bonuses[0].Catches = 9 },
		"a leap":           func(g *game.Game) { g.Trek.Steps[0].Lane, g.Trek.Steps[1].Lane = 0, 2 },
		"an eleventh step": func(g *game.Game) { g.Trek.Steps = append(g.Trek.Steps, g.Trek.Steps[9]) },
		"more points":      func(g *game.Game) { g.Trek.Score++ },
		"no end":           func(g *game.Game) { g.Over = false },
		"another mode":     func(g *game.Game) { g.Mode = game.Safari },
	} {
		g := game.Game{Dex: played.Dex}
		if err := json.Unmarshal(asJSON(t, played.State), &g.State); err != nil {
			t.Fatal(err)
		}
		spoil(&g)
		if err := g.Validate(); (err == nil) != (name == "nothing") {
			t.Errorf("with %s: got %v", name, err)
		}
	}
}

func BenchmarkNewTrek(b *testing.B) {
	for _, entries := range []int{1, 151, dex.MaxEntries} {
		species := make([]dex.Species, entries)
		for i := range species {
			species[i] = dex.National().At(i % dex.National().Len())
			species[i].Name, species[i].EvolvesFrom = "Mossling "+strconv.Itoa(i), 0
		}
		d, err := dex.New(species)
		if err != nil {
			b.Fatal(err)
		}
		b.Run(strconv.Itoa(entries), func(b *testing.B) {
			for seed := 0; b.Loop(); seed++ {
				newTrek(b, d, strconv.Itoa(seed))
			}
		})
	}
}
