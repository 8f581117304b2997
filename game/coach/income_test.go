package coach_test

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func oneOf[T any](dice *rand.Rand, options ...T) T { return options[dice.IntN(len(options))] }

// randomMove is any move but quitting. It mostly aims at a property, so that it is mostly allowed.
func randomMove(g game.Game, dice *rand.Rand) game.Move {
	at := farm.Cell{X: dice.IntN(12), Y: dice.IntN(12)}
	build := game.Move{Action: game.Build, Property: oneOf(dice, farm.PropertyKinds()...).Kind, At: at}
	if properties := g.Adventure.Farm.Properties; len(properties) > 0 {
		corner := oneOf(dice, properties...).At
		at = farm.Cell{X: corner.X + 1 + dice.IntN(3), Y: corner.Y + 1}
	}
	hire := game.Move{Action: game.Hire, Worker: oneOf(dice, farm.WorkerKinds()...).Kind, At: at, Quantity: 1 + dice.IntN(6)}
	throw := game.Move{Action: game.Throw, Ball: oneOf(dice, game.Safari.Balls()...), BuyIfOut: true}
	move := oneOf(dice, build, build, hire, hire, hire, hire, throw, throw, coach.Advise(g).Move,
		game.Move{Action: game.Hunt}, game.Move{Action: game.EndDay},
		game.Move{Action: game.Restock, At: at, On: dice.IntN(2) == 0},
		game.Move{Action: game.Buy, Ball: capture.Poke, Quantity: 1},
		game.Move{Action: oneOf(dice, game.Upgrade, game.Upgrade, game.Dismiss), At: at},
	)
	if dice.IntN(50) == 0 {
		move = game.Move{Action: oneOf(dice, game.SkipAhead, game.Demolish, game.Bankrupt), At: at}
	}
	move.Confirmed = true
	return move
}

// birds has a legend for each ordinary entry, so that trails open while the farm is young.
func birds(t *testing.T) *dex.Dex {
	t.Helper()
	kanto := dex.Kanto().Species()
	species := []dex.Species{kanto[9], kanto[15], kanto[128], kanto[143], kanto[144], kanto[145]}
	for i := range species {
		species[i].EvolvesFrom = 0
	}
	d, err := dex.New(species)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func dailyProfit(g game.Game) (profit float64) {
	for _, p := range g.Adventure.Farm.Properties {
		profit += p.DailyProfit()
	}
	return profit
}

// obeyUntilItPays fails unless the farm comes to clear $100 a day within a month.
// On the way, the only bankruptcy is one that the coach advises.
func obeyUntilItPays(t *testing.T, g game.Game) {
	t.Helper()
	lastDay, lastTurn := g.Adventure.Day+30, g.Turn+2_000
	for dailyProfit(g) < 100 {
		move := coach.Advise(g).Move
		move.Confirmed = move.Action == game.Bankrupt || move.Action == game.Demolish
		next, _, err := g.Play(move)
		if err != nil || g.Adventure.Day > lastDay || g.Turn > lastTurn {
			save, _ := json.Marshal(g.Adventure.Farm)
			t.Errorf("seed %s, day %d, %s: %v\n%s", g.Seed, g.Adventure.Day, move.Action, err, save)
			return
		}
		g = next
	}
}

func TestObeyingLeadsToAnIncomeFromAnyFarm(t *testing.T) {
	t.Parallel()
	dexes := []*dex.Dex{dex.Kanto(), birds(t)}
	for seed := range 1_000 {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		g, err := game.New(game.Setup{Trainer: "Bot", Mode: game.Adventure, Seed: strconv.Itoa(seed), Dex: oneOf(dice, dexes...)})
		if err != nil {
			t.Fatal(err)
		}
		for range dice.IntN(oneOf(dice, 15, 60, 300)) {
			g, _, _ = g.Play(randomMove(g, dice))
		}
		if dice.IntN(3) == 0 {
			g.Bag = game.Bag{} // as if every ball had missed
		}
		obeyUntilItPays(t, g)
	}
}

func TestCowsWithNoFeederAreExplained(t *testing.T) {
	g := play(t, start(t, 1), game.Move{Action: game.Build, Property: farm.Cattlefarm})
	g = play(t, g, game.Move{Action: game.Hire, Worker: farm.Cow, Quantity: 6})
	g.Adventure.HuntsLeft = 0
	if advice := coach.Advise(g); !strings.Contains(locale.English.Text(advice.Message), "Feeder") {
		t.Errorf("got %+v", advice)
	}
	obeyUntilItPays(t, g)
}

// A poor player who is sent to a trail throws one ball, leaves, and comes back as poor the next day.
func TestATrailIsAdvisedOnlyWithBallsForAWholeVisit(t *testing.T) {
	t.Parallel()
	for seed := range 30 {
		g, err := game.New(game.Setup{Trainer: "Bot", Mode: game.Adventure, Seed: strconv.Itoa(seed), Dex: birds(t)})
		if err != nil {
			t.Fatal(err)
		}
		for !g.Won() {
			advice := coach.Advise(g)
			if advice.Move.Action == game.Leave && g.Meeting.OnTrail() || g.Adventure.Day > 20 {
				t.Fatalf("seed %d, day %d: %+v", seed, g.Adventure.Day, advice)
			}
			g = play(t, g, advice.Move)
		}
	}
}
