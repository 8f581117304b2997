package game

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"math/rand/v2"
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

func reviewOf(t *testing.T, seed int, d *dex.Dex, choose chooser) Review {
	t.Helper()
	g := playOut(t, start(t, Safari, strconv.Itoa(seed), d), choose)
	review, found := g.Review()
	if !found || !review.Whole() || review.Score != g.Safari.Score {
		t.Fatalf("got %+v for %s", review, saved(t, g))
	}
	return review
}

func TestKantosParAndAFirstMeetingWithMew(t *testing.T) {
	g := start(t, Safari, "", dex.Kanto())
	values := valuesOf(g, g.Dex.At(150))
	got := fmt.Sprintf("%.2f %.2f %.2f %.2f", Par(g.Dex), values[capture.Poke], values[capture.Great], values[capture.Ultra])
	if got != "275.26 271.98 289.44 305.35" {
		t.Errorf("got %s", got)
	}
	choice := ReviewThrows(g.Dex, []SafariThrow{{Entry: 150, Ball: capture.Great}}).Choices[0]
	if choice.Best != capture.Ultra || math.Abs(choice.Cost-15.91) > 0.01 {
		t.Errorf("a Great Ball at Mew is judged %+v", choice)
	}
}

func TestBestPlayHasSkill100AndTheWorst0(t *testing.T) {
	for seed := range 20 {
		best, worst := reviewOf(t, seed, dex.Kanto(), bestPlay), reviewOf(t, seed, dex.Kanto(), worstPlay)
		if best.Skill() != 100 || worst.Skill() != 0 {
			t.Errorf("seed %d: the skills are %v and %v", seed, best.Skill(), worst.Skill())
		}
	}
}

func TestWhereNoBallIsBetterEveryoneHasSkill100(t *testing.T) {
	for _, d := range []*dex.Dex{dexOfRates(t, 37), dexOfRates(t, 255, 255), dexOfRates(t, 0)} {
		if review := reviewOf(t, 1, d, worstPlay); review.AtStake != 0 || review.Skill() != 100 {
			t.Errorf("%v was at stake, for a skill of %v", review.AtStake, review.Skill())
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
	if margin := 3 * spread / math.Sqrt(crowd); math.Abs(scores/crowd-Par(dex.Kanto())) > margin || math.Abs(luck/crowd) > margin {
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
	if unscored := playOut(t, old, bestPlay); !unscored.NeedsScore() || unscored.Validate() != nil {
		t.Errorf("without its tallies it scored %d", unscored.Safari.Score)
	}
	g, old = playOut(t, g, bestPlay), playOut(t, old.WithScoreFrom(tallies), bestPlay)
	if _, reviewed := old.Review(); reviewed || old.Safari.Score != g.Safari.Score || old.Validate() != nil {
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
