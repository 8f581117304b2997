package coach_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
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

// Whatever a player has done to the farm, the advice is a move that can be made.
func TestAdviceIsAlwaysAllowed(t *testing.T) {
	for seed := range 20 {
		g := start(t, seed)
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		for range 300 {
			advice := coach.Advise(g)
			if err := g.Check(advice.Move); err != nil || !isWorded(advice.Message) || !isWorded(coach.Button(g, advice.Move)) {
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

func TestEachPartComesInWhenItMatters(t *testing.T) {
	g := start(t, 1)
	var lessons []string
	for !g.Won() {
		move := coach.Advise(g).Move
		lesson := strings.TrimSpace(string(move.Action) + " " + string(move.Property) + string(move.Worker))
		if move.Bait {
			lesson = "bait"
		}
		if !slices.Contains(lessons, lesson) {
			lessons = append(lessons, lesson)
		}
		g = play(t, g, move)
	}
	for _, order := range [][]string{
		{"hunt", "throw", "build cattlefarm", "staff", "upgrade", "restock", "end-day", "build farmland", "hire farmer", "evolve", "trail"},
		{"end-day", "hire employee", "bait"},
		{"end-day", "claim", "take-perk"},
	} {
		if got := slices.DeleteFunc(slices.Clone(lessons), func(l string) bool { return !slices.Contains(order, l) }); !slices.Equal(got, order) {
			t.Errorf("got %q, want %q", got, order)
		}
	}
}

func TestABuildThatLeavesTooLittleIsWarnedOf(t *testing.T) {
	g := start(t, 1)
	first := game.Move{Action: game.Build, Property: farm.Farmland}
	if warning := locale.English.Text(coach.BuildWarning(g.Adventure.Farm, first.Property, first.At)); warning != "" {
		t.Errorf("$150 is enough, but got %q", warning)
	}
	g = play(t, g, first)
	second := game.Move{Action: game.Build, Property: farm.Farmland, At: farm.Cell{X: 5}}
	if warning := locale.English.Text(coach.BuildWarning(g.Adventure.Farm, second.Property, second.At)); !strings.Contains(warning, "leaves $100") || !strings.Contains(warning, "needs $150") {
		t.Errorf("got %q", warning)
	}
}

func TestBankruptcyIsAdvisedOnlyWithNoCattleAndNoBalls(t *testing.T) {
	g := play(t, start(t, 1), game.Move{Action: game.Build, Property: farm.Cattlefarm})
	g.Adventure.HuntsLeft = 0
	g = play(t, g, game.Move{Action: game.Hire, Worker: farm.Cow, Quantity: 1})
	g = play(t, g, game.Move{Action: game.Dismiss, At: farm.Cell{X: 1, Y: 1}})
	for _, c := range []struct {
		money farm.Money
		balls int
		want  game.Action
	}{{35, 0, game.EndDay}, {34, 0, game.Bankrupt}, {34, 1, game.EndDay}} {
		g.Adventure.Farm.Money, g.Bag = c.money, game.Bag{capture.Poke: c.balls}
		if advice := coach.Advise(g); advice.Move.Action != c.want {
			t.Errorf("%+v: %s", c, locale.English.Text(advice.Message))
		}
	}
}

func TestAnEmptyCattlefarmIsRevivedByBounties(t *testing.T) {
	for seed := range 10 {
		g := start(t, seed)
		g.Adventure.Farm = farm.Farm{Money: 20, Properties: []farm.Property{{Kind: farm.Cattlefarm, Level: 9}}}
		g.Bag = game.Bag{capture.Great: 10, capture.Ultra: 10}
		for g.Adventure.Day < 10 {
			g = play(t, g, coach.Advise(g).Move)
		}
		if a := g.Adventure; a.Bankruptcies > 0 || a.Farm.Properties[0].DailyProfit() < 300 {
			t.Errorf("seed %d: %d bankruptcies, and it clears $%.0f a day", seed, a.Bankruptcies, a.Farm.Properties[0].DailyProfit())
		}
	}
}

func TestRuinIsWarnedOfBeforeTheFirstCatch(t *testing.T) {
	g := play(t, start(t, 1), game.Move{Action: game.Build, Property: farm.Cattlefarm})
	g = play(t, g, game.Move{Action: game.Hire, Worker: farm.Feeder, Quantity: 4})
	if advice := coach.Advise(g); !strings.Contains(locale.English.Text(advice.Message), "bankrupt") || play(t, g, advice.Move).Adventure.Farm.Properties[0].Count(farm.Cow) == 0 {
		t.Errorf("got %+v", advice)
	}
}

func TestDroppedHuntsAndCreaturesAreExplainedTruly(t *testing.T) {
	dropped := 0
	for seed := range 10 {
		g := start(t, seed)
		for g.Adventure.Day <= 15 {
			advice := coach.Advise(g)
			if g.Bag.Total() > 0 && strings.Contains(locale.English.Text(advice.Message), "no ball") {
				t.Fatalf("with %v: %s", g.Bag, locale.English.Text(advice.Message))
			}
			if advice.Move.Action == game.EndDay && g.Adventure.HuntsLeft > 0 {
				if dropped++; !strings.Contains(locale.English.Text(advice.Message), "left but no ball") {
					t.Fatalf("with %d hunts left: %s", g.Adventure.HuntsLeft, locale.English.Text(advice.Message))
				}
			}
			if g = play(t, g, advice.Move); g.Turn == 10 {
				clear(g.Bag)
			}
		}
	}
	if dropped == 0 {
		t.Error("no hunt was dropped")
	}
}

func TestAdviceReadsWellAtCountsOfNoneAndOne(t *testing.T) {
	awkward := regexp.MustCompile(`\b(the 1|[01] (hunts|balls|days|berries|actions|types|Cows|Feeders)|0 (rice|more|still))\b`)
	for seed := range 5 {
		for g := start(t, seed); !g.Won(); {
			advice := coach.Advise(g)
			if awkward.MatchString(locale.English.Text(advice.Message)) {
				t.Error(locale.English.Text(advice.Message))
			}
			g = play(t, g, advice.Move)
		}
	}
}

// isWorded reports whether the catalogue has the message. Otherwise its text is its key.
func isWorded(m message.Message) bool { return m.Key != "" && locale.English.Text(m) != string(m.Key) }
