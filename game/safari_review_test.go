package game

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"testing"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/score"
)

// chooser picks a ball, given each one's value; a ball that has run out has none.
type chooser func(values map[capture.Ball]float64) capture.Ball

func byValue(direction float64) chooser {
	return func(values map[capture.Ball]float64) capture.Ball {
		return slices.MaxFunc(slices.Sorted(maps.Keys(values)), func(a, b capture.Ball) int { return cmp.Compare(direction*values[a], direction*values[b]) })
	}
}

var bestPlay, worstPlay = byValue(1), byValue(-1)

func valuesOf(g Game, species dex.Species) map[capture.Ball]float64 {
	bag, values := score.Bag{g.Bag[capture.Poke], g.Bag[capture.Great], g.Bag[capture.Ultra]}, map[capture.Ball]float64{}
	for kind, ball := range Safari.Balls() {
		if bag[kind] > 0 {
			values[ball] = solutionFor(g.Dex).Value(bag, kind, species.CatchPercent)
		}
	}
	return values
}

func playOut(t *testing.T, g Game, choose chooser) Game {
	t.Helper()
	for !g.Over {
		g = after(t, g, hunt)
		g = after(t, g, Move{Action: Throw, Ball: choose(valuesOf(g, g.Dex.At(g.Meeting.Entry)))})
	}
	return g
}

func reviewOf(t *testing.T, seed int, d *dex.Dex, choose chooser) Result {
	t.Helper()
	g := playOut(t, start(t, Safari, strconv.Itoa(seed), d), choose)
	result, scored := g.Result()
	if !scored || !result.Whole() || result.Score != g.Score() {
		t.Fatalf("got %+v for %s", result, saved(t, g))
	}
	return result
}

func resultOfSheet(t *testing.T, sheet string) Result {
	t.Helper()
	g, err := Game{State: State{Mode: Safari}, Dex: dex.Kanto()}.WithScoresheet([]byte(sheet))
	if err != nil {
		t.Fatal(err)
	}
	result, _ := g.Result()
	return result
}

func TestAScoresheetGivesItsGamesResult(t *testing.T) {
	g := playOut(t, start(t, Safari, "sheet", dex.Kanto()), worstPlay)
	sheet, err := g.Scoresheet()
	if want, _ := g.Result(); err != nil || !reflect.DeepEqual(resultOfSheet(t, string(sheet)), want) {
		t.Errorf("%v, with %s", err, sheet)
	}
}

func TestAResultGivesNoHintsDuringPlay(t *testing.T) {
	g := after(t, start(t, Safari, "", dex.Kanto()), hunt, Move{Action: Throw, Ball: capture.Poke})
	if result, scored := g.Result(); !scored || result.Reviewed || result.Choices != nil || result.Par == 0 {
		t.Errorf("got %+v", result)
	}
	if _, scored := start(t, Adventure, "", dex.Kanto()).Result(); scored {
		t.Error("an Adventure has a result")
	}
}

func TestKantosParAndAFirstMeetingWithMew(t *testing.T) {
	g := start(t, Safari, "", dex.Kanto())
	values := valuesOf(g, g.Dex.At(150))
	got := fmt.Sprintf("%.2f %.2f %.2f %.2f", resultOfSheet(t, "null").Par, values[capture.Poke], values[capture.Great], values[capture.Ultra])
	if got != "275.26 271.98 289.44 305.35" {
		t.Errorf("got %s", got)
	}
	choice := resultOfSheet(t, `[{"entry":150,"ball":"great"}]`).Choices[0]
	if choice.Best.Ball != capture.Ultra || math.Abs(choice.Cost-15.91) > 0.01 {
		t.Errorf("a Great Ball at Mew is judged %+v", choice)
	}
}

func TestBestPlayHasSkill100AndTheWorst0(t *testing.T) {
	for seed := range 20 {
		best, worst := reviewOf(t, seed, dex.Kanto(), bestPlay), reviewOf(t, seed, dex.Kanto(), worstPlay)
		if best.GivenAway != 0 || worst.GivenAway != worst.AtStake || best.RoundedSkill() != 100 || worst.RoundedSkill() != 0 {
			t.Errorf("seed %d: the skills are %v and %v", seed, best.RoundedSkill(), worst.RoundedSkill())
		}
	}
}

func TestWhereNoBallIsBetterEveryoneHasSkill100(t *testing.T) {
	for _, d := range []*dex.Dex{dexOfRates(t, 37), dexOfRates(t, 255, 255), dexOfRates(t, 0)} {
		if review := reviewOf(t, 1, d, worstPlay); review.AtStake != 0 || review.RoundedSkill() != 100 {
			t.Errorf("%v was at stake, for a skill of %v", review.AtStake, review.RoundedSkill())
		}
	}
}

func TestACrowdOfBestPlayersAveragesParAndLuckAveragesNothing(t *testing.T) {
	const crowd, spread = 2000, 95 // the standard deviation of one score is under 95
	dice := rand.New(rand.NewPCG(1, 2))
	anyBall := func(values map[capture.Ball]float64) capture.Ball {
		return slices.Sorted(maps.Keys(values))[dice.IntN(len(values))]
	}
	var scores, luck float64
	wins := 0
	for seed := range crowd {
		best, random := reviewOf(t, seed, dex.Kanto(), bestPlay), reviewOf(t, seed, dex.Kanto(), anyBall)
		scores += float64(best.Score)
		luck += random.Luck()
		if best.Score > random.Score {
			wins++
		}
	}
	t.Logf("best play averages %.1f, and beats random play in %d%% of games", scores/crowd, 100*wins/crowd)
	if margin := 3 * spread / math.Sqrt(crowd); math.Abs(scores/crowd-resultOfSheet(t, "null").Par) > margin || math.Abs(luck/crowd) > margin {
		t.Errorf("best play averages %.1f, and random play's luck %.1f", scores/crowd, luck/crowd)
	}
}

func TestASafariFromBeforeScoresGetsOneAndNoReview(t *testing.T) {
	g := start(t, Safari, "old", dex.Kanto())
	var tallies []Tally
	for g.Totals.Caught < 3 {
		g = after(t, g, hunt, Move{Action: Throw, Ball: capture.Ultra})
		if caught, ok := g.LastEvent(EventCaught); ok {
			tallies = append(tallies, Tally{Entry: caught.Entry, Caught: 1})
		}
	}
	old := g
	old.Safari = SafariState{}
	if err := old.Validate(); err != nil {
		t.Error(err)
	}
	g, old = playOut(t, g, bestPlay), playOut(t, old.WithScoreFrom(tallies), bestPlay)
	if result, _ := old.Result(); result.Reviewed || old.Safari.Score != g.Safari.Score || old.Validate() != nil {
		t.Errorf("got %+v, want only a score of %d", old.Safari, g.Safari.Score)
	}
}

func TestARecordOfThrowsMustFitItsGame(t *testing.T) {
	g := playOut(t, start(t, Safari, "record", dex.Kanto()), bestPlay)
	for name, damage := range map[string]func(*SafariState){
		"score":  func(s *SafariState) { s.Score++ },
		"entry":  func(s *SafariState) { s.Throws[0].Entry = 151 },
		"ball":   func(s *SafariState) { s.Throws[0].Ball = capture.Master },
		"catch":  func(s *SafariState) { s.Throws[0].Caught = !s.Throws[0].Caught },
		"length": func(s *SafariState) { s.Throws = s.Throws[1:] },
		"alone":  func(s *SafariState) { *s = SafariState{Score: 3001} },
	} {
		damaged := Game{State: g.clone(), Dex: g.Dex}
		if damage(&damaged.Safari); damaged.Validate() == nil {
			t.Errorf("a wrong %s passes", name)
		}
	}
}
