package coach_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

func start(t *testing.T, seed int) game.Game {
	t.Helper()
	g, err := game.New(game.Setup{Trainer: "Bot", Mode: game.Adventure, Seed: strconv.Itoa(seed), Dex: dex.Kanto()})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func play(t *testing.T, g game.Game, move game.Move) game.Game {
	t.Helper()
	g, _, err := g.Play(move)
	if err != nil {
		t.Fatalf("day %d, %+v: %v", g.Adventure.Day, move, err)
	}
	return g
}

func TestObeyingEarnsThreeHundredADayByDayFifteen(t *testing.T) {
	var cleared []farm.Money
	for seed := range 50 {
		g := start(t, seed)
		for g.Adventure.Day <= 15 {
			g = play(t, g, coach.Advise(g).Move)
		}
		ended, _ := g.LastEvent(game.EventDayEnded)
		if ended.Ledger.Net() < 300 || g.Adventure.Bankruptcies > 0 {
			t.Errorf("seed %d: day 15 cleared %s, after %d bankruptcies", seed, ended.Ledger.Net(), g.Adventure.Bankruptcies)
		}
		cleared = append(cleared, ended.Ledger.Net())
	}
	slices.Sort(cleared)
	t.Logf("day 15 clears %s at least, and %s in the median", cleared[0], cleared[25])
}

func TestObeyingWinsWithoutBankruptcy(t *testing.T) {
	for seed := range 5 {
		g := start(t, seed)
		for g.Adventure.Win == nil && g.Turn < 5000 {
			g = play(t, g, coach.Advise(g).Move)
		}
		if g.Adventure.Win == nil || g.Adventure.Bankruptcies > 0 {
			t.Errorf("seed %d: won %v, with %d bankruptcies", seed, g.Adventure.Win, g.Adventure.Bankruptcies)
		}
	}
}

// Whatever a player has done to the farm, the advice is a move that can be made.
func TestAdviceIsAlwaysAllowed(t *testing.T) {
	for seed := range 20 {
		g := start(t, seed)
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		for range 300 {
			advice := coach.Advise(g)
			if err := g.Check(advice.Move); err != nil || advice.Text == "" || advice.Label == "" {
				t.Fatalf("seed %d: %+v: %v", seed, advice, err)
			}
			whim := game.Move{
				Action:    []game.Action{game.Build, game.Hire, game.Hire, game.Dismiss, game.EndDay, advice.Move.Action}[dice.IntN(6)],
				Property:  farm.PropertyKinds()[dice.IntN(2)].Kind,
				Worker:    farm.WorkerKinds()[dice.IntN(4)].Kind,
				At:        farm.Cell{X: dice.IntN(11), Y: dice.IntN(6)},
				Quantity:  1,
				Confirmed: true,
			}
			g, _, _ = g.Play(whim)
		}
	}
}

func TestTheFirstLessonsComeInOrder(t *testing.T) {
	g := start(t, 1)
	var lessons []string
	for g.Adventure.Day < 30 {
		move := coach.Advise(g).Move
		g = play(t, g, move)
		lesson := strings.TrimSpace(string(move.Action) + " " + string(move.Property) + string(move.Worker))
		if move.Action == game.Build && g.Adventure.Farm.Count(farm.Cattlefarm) == 2 {
			lesson = "more cattle"
		}
		if !slices.Contains(lessons, lesson) && !slices.Contains([]game.Action{game.Lull, game.Weaken, game.Leave, game.EndDay}, move.Action) {
			lessons = append(lessons, lesson)
		}
	}
	want := []string{"hunt", "throw", "build cattlefarm", "hire feeder", "hire cow", "upgrade", "restock", "helper", "more cattle", "build farmland", "hire farmer"}
	if !slices.Equal(lessons, want) {
		t.Errorf("got %q, want %q", lessons, want)
	}
}

func TestABuildThatLeavesTooLittleIsWarnedOf(t *testing.T) {
	g := start(t, 1)
	first := game.Move{Action: game.Build, Property: farm.Farmland}
	if warning := coach.Warning(g, first); warning != "" {
		t.Errorf("$150 is enough, but got %q", warning)
	}
	g = play(t, g, first)
	second := game.Move{Action: game.Build, Property: farm.Farmland, At: farm.Cell{X: 5}}
	if warning := coach.Warning(g, second); !strings.Contains(warning, "leaves $100") || !strings.Contains(warning, "needs $150") {
		t.Errorf("got %q", warning)
	}
}

func TestBankruptcyIsAdvisedOnlyWhenNoCattleCanBeAfforded(t *testing.T) {
	g := start(t, 1)
	g.Adventure.HuntsLeft = 0
	g = play(t, g, game.Move{Action: game.Build, Property: farm.Cattlefarm})
	g = play(t, g, game.Move{Action: game.Hire, Worker: farm.Cow, Quantity: 1})
	g = play(t, g, game.Move{Action: game.Dismiss, At: farm.Cell{X: 1, Y: 1}})
	for money, want := range map[farm.Money]game.Action{35: game.EndDay, 34: game.Bankrupt} {
		g.Adventure.Farm.Money = money
		if advice := coach.Advise(g); advice.Move.Action != want {
			t.Errorf("with %s: %s", money, advice.Text)
		}
	}
}
