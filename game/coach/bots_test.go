package coach

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
)

const seeds = 50

var farmActions = []game.Action{
	game.Build, game.Hire, game.Staff, game.Upgrade, game.Dismiss, game.Demolish, game.SetHelper, game.Restock, game.Evolve,
}

// run is one game that a bot won by obeying a plan.
type run struct {
	game.Game
	farmDays map[int]bool
	thrown   map[capture.Ball]bool
	repeats  int
	lastFour int // moves spent on the last four entries
}

func newGame(t *testing.T, d *dex.Dex, seed int) game.Game {
	t.Helper()
	g, err := game.New(game.Setup{Trainer: "Bot", Mode: game.Adventure, Seed: strconv.Itoa(seed), Dex: d})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func obey(t *testing.T, g game.Game) game.Game {
	t.Helper()
	advice := Advise(g)
	g, _, err := g.Play(advice.Move)
	if err != nil || g.Turn > 200*g.Adventure.Day {
		t.Fatalf("day %d, turn %d, %+v: %v", g.Adventure.Day, g.Turn, advice, err)
	}
	return g
}

func (pl plan) finish(t *testing.T, g game.Game) run {
	t.Helper()
	r := run{Game: g, farmDays: map[int]bool{}, thrown: map[capture.Ball]bool{}}
	for !r.Won() {
		move := pl.advise(r.Game).Move
		if r.Missing(dex.Anywhere) <= 4 {
			r.lastFour++
		}
		if slices.Contains(farmActions, move.Action) {
			r.farmDays[r.Adventure.Day] = true
		}
		var err error
		if r.Game, _, err = r.Play(move); err != nil || r.Turn > 2_000+30*g.Dex.Len() {
			t.Fatalf("seed %s, day %d, turn %d, %+v: %v", g.Seed, r.Adventure.Day, r.Turn, move, err)
		}
		if met, found := r.LastEvent(game.EventMet); found && !met.New {
			r.repeats++
		}
		r.thrown[move.Ball] = true
	}
	return r
}

type runs []run

func (pl plan) play(t *testing.T, d *dex.Dex, games int) runs {
	t.Helper()
	all := make(runs, games)
	for seed := range all {
		all[seed] = pl.finish(t, newGame(t, d, seed))
	}
	return all
}

func (all runs) sorted(measure func(run) int) []int {
	values := make([]int, len(all))
	for i, r := range all {
		values[i] = measure(r)
	}
	slices.Sort(values)
	return values
}

func (all runs) median(measure func(run) int) int { return all.sorted(measure)[len(all)/2] }

func days(r run) int          { return r.Adventure.Win.Day }
func moves(r run) int         { return r.Turn }
func farmPercent(r run) int   { return 100 * len(r.farmDays) / days(r) }
func repeatPercent(r run) int { return 100 * r.repeats / r.Totals.Seen }
func lastFour(r run) int      { return r.lastFour }

func (all runs) String() string {
	byDay := all.sorted(days)
	return fmt.Sprintf("%d days (%d to %d), %d moves, farm moves on %d%% of days, %d%% repeats, %d moves for the last four, %d raised, %d requests",
		all.median(days), byDay[0], byDay[len(all)-1], all.median(moves), all.median(farmPercent), all.median(repeatPercent), all.median(lastFour),
		all.median(func(r run) int { return r.Adventure.Raised.Len() }), all.median(func(r run) int { return r.Adventure.Claimed }))
}

func TestObeyingGivesAGameWithAMiddleAndAnEnd(t *testing.T) {
	t.Parallel()
	all := standardPlan.play(t, dex.Kanto(), seeds)
	t.Log(all)
	if all.median(days) > 25 || all.median(moves) > 560 || all.median(farmPercent) < 70 || all.median(repeatPercent) > 20 {
		t.Error("want at most 25 days, 560 moves and 20% repeats, and farm moves on 70% of days")
	}
	if silver := all.earning(game.Silver); silver < seeds*9/10 {
		t.Errorf("only %d of %d games earned silver", silver, seeds)
	}
	if most := all.sorted(func(r run) int { return r.Adventure.Bankruptcies })[seeds-1]; most > 0 {
		t.Errorf("a game had %d bankruptcies", most)
	}
	for _, ball := range capture.Balls() {
		games := len(slices.DeleteFunc(slices.Clone(all), func(r run) bool { return !r.thrown[ball] }))
		t.Logf("%s: thrown in %d games", ball, games)
		if games < seeds/10 {
			t.Errorf("the %s is hardly ever thrown", ball)
		}
	}
}

// goldPlan gives all the land but one Cattlefarm to fields, and spares no press to make a catch surer.
var goldPlan = plan{cattlefarms: 1, settledLevel: 2, fieldLevel: 5, pressesAFind: 100}

func (all runs) earning(medal game.Medal) int {
	return len(slices.DeleteFunc(slices.Clone(all), func(r run) bool { return game.MedalFor(r.Dex.Len(), days(r)) != medal }))
}

func TestBetterPlayEarnsGold(t *testing.T) {
	t.Parallel()
	all := goldPlan.play(t, dex.Kanto(), seeds)
	t.Logf("gold in %d games: %s", all.earning(game.Gold), all)
	if 3*all.earning(game.Gold) < seeds {
		t.Error("want gold in a third of the games")
	}
}

func invented(t *testing.T, entries int, rate func(entry int) int) *dex.Dex {
	t.Helper()
	species := make([]dex.Species, entries)
	for i := range species {
		species[i] = dex.Species{Number: i, Name: "Tuft " + strconv.Itoa(i), Types: []string{"Type " + strconv.Itoa(i%9)}, CaptureRate: rate(i)}
	}
	d, err := dex.New(species)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestObeyingWinsAnyKindOfPokedex(t *testing.T) {
	for name, d := range map[string]*dex.Dex{
		"one entry":              invented(t, 1, func(int) int { return 45 }),
		"nothing but legends":    invented(t, 12, func(int) int { return 0 }),
		"no families or legends": invented(t, 60, func(entry int) int { return 30 + 3*entry }),
	} {
		for _, r := range standardPlan.play(t, d, 3) {
			if err := r.Validate(); err != nil || r.Adventure.Bankruptcies > 0 {
				t.Errorf("%s: %v, with %d bankruptcies", name, err, r.Adventure.Bankruptcies)
			}
		}
	}
}

func TestTheLargestPokedexGetsUnderWay(t *testing.T) {
	g := newGame(t, invented(t, dex.MaxEntries, func(entry int) int { return entry % 256 }), 0)
	for g.Adventure.Day < 15 {
		g = obey(t, g)
	}
	if err := g.Validate(); err != nil || g.Caught.Len() < 50 || g.Adventure.Claimed < 10 {
		t.Errorf("%v, with %d caught and %d requests", err, g.Caught.Len(), g.Adventure.Claimed)
	}
}

func TestASaveStopsGrowing(t *testing.T) {
	g := standardPlan.finish(t, newGame(t, dex.Kanto(), 0)).Game
	sizeOn := func(day int) int {
		for g.Adventure.Day < day {
			g = obey(t, g)
		}
		save, err := json.Marshal(g.State)
		if err != nil {
			t.Fatal(err)
		}
		return len(save)
	}
	// Its numbers gain digits, and that is all.
	if early, late := sizeOn(150), sizeOn(400); late > early*105/100 {
		t.Errorf("%d bytes on day 150, and %d on day 400", early, late)
	}
}

func TestEveryPerkIsRanked(t *testing.T) {
	if !slices.Equal(slices.Sorted(slices.Values(favourites)), slices.Sorted(slices.Values(game.Perks()))) {
		t.Errorf("got %v", favourites)
	}
}
