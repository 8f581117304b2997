package game

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/locale"
)

var (
	buildCattle = Move{Action: Build, Property: farm.Cattlefarm}
	hireFeeder  = Move{Action: Hire, Worker: farm.Feeder, Quantity: 1}
	hireCow     = Move{Action: Hire, Worker: farm.Cow, Quantity: 1}
	throwMaster = Move{Action: Throw, Ball: capture.Master, BuyIfOut: true}
	hunt        = Move{Action: Hunt}
	endDay      = Move{Action: EndDay}
)

func rich(t *testing.T, d *dex.Dex) Game {
	t.Helper()
	g := start(t, Adventure, "rich", d)
	g.Adventure.Farm.Money = 100_000
	return g
}

func assertNear(t *testing.T, what string, count, trials int, want float64) {
	t.Helper()
	if got := float64(count) / float64(trials); math.Abs(got-want) > 4*math.Sqrt(want*(1-want)/float64(trials)) {
		t.Errorf("%s: got %.4f, want %.4f", what, got, want)
	}
}

func TestHuntsAreWeightedByRateAndFavourTheUncaught(t *testing.T) {
	const trials = 20_000
	g := start(t, Adventure, "weights", dexOfRates(t, 180, 80, 0))
	g.Caught = g.Caught.With(0)
	p := newUpdate(g)
	met, withStatus := [3]int{}, 0
	for range trials {
		p.Adventure.Repeats = 0
		m := p.meetIn(dex.Meadow)
		met[m.Entry]++
		if m.Status != capture.Healthy {
			withStatus++
		}
		if m.MaxHP != 79 || m.HP < 40 || m.HP > 79 {
			t.Fatalf("met %+v", m)
		}
	}
	for entry, weight := range []float64{200, 4 * 100, 4 * 23} {
		assertNear(t, "met", met[entry], trials, weight/692)
	}
	assertNear(t, "with a status", withStatus, trials, 0.25)
}

func TestAfterTwoRepeatsComesANewOneByWeight(t *testing.T) {
	const trials = 4000
	g := start(t, Adventure, "sure", dexOfRates(t, append([]int{5, 55}, slices.Repeat([]int{255}, 100)...)...))
	for entry := 2; entry < g.Dex.Len(); entry++ {
		g.Caught = g.Caught.With(entry)
	}
	p := newUpdate(g)
	met := make([]int, g.Dex.Len())
	for range 3 * trials {
		met[p.meetIn(dex.Anywhere).Entry]++
		if p.Adventure.Repeats > RepeatsBeforeNew {
			t.Fatal("three repeats in a row")
		}
	}
	assertNear(t, "the rarer one", met[0], met[0]+met[1], 0.25)
}

func TestFleeingAndCatchingMatchTheirLabels(t *testing.T) {
	const trials = 5000
	g := after(t, start(t, Adventure, "flee", dexOfRates(t, 45)), hunt)
	g.Meeting.Status = capture.Healthy
	outcomes := func(move Move) (caught, fled int) {
		for range trials {
			next := after(t, g, move)
			g.Dice = next.Dice
			caught += next.Totals.Caught
			if _, ok := next.LastEvent(EventFled); ok {
				fled++
			}
		}
		return caught, fled
	}
	caught, fled := outcomes(Move{Action: Throw, Ball: capture.Great})
	assertNear(t, "caught", caught, trials, g.Odds(*g.Meeting, capture.Great).Catch().Float())
	assertNear(t, "fled after a miss", fled, trials-caught, 0.5)
	for _, action := range []Action{Weaken, Lull} {
		_, fled = outcomes(Move{Action: action})
		assertNear(t, string(action), fled, trials, 0.2)
	}
}

func TestWinBountyAndHelperOnAPokedexOfOne(t *testing.T) {
	g := after(t, rich(t, dexOfRates(t, 0)), hunt, throwMaster)
	if win := g.Adventure.Win; win == nil || win.Day != 1 || g.Adventure.Farm.Money != 90_000 {
		t.Fatalf("got %s", saved(t, g))
	}
	g = after(t, g, hunt, throwMaster)
	if _, again := g.LastEvent(EventWon); again || g.Adventure.Farm.Money != 80_000+704 {
		t.Errorf("after a repeat: %s", saved(t, g))
	}
	g = after(t, g, buildCattle, hireFeeder, hireCow, Move{Action: SetHelper}, endDay)
	if ended, _ := g.LastEvent(EventDayEnded); ended.Ledger.Rewards[0].Helper != 5 {
		t.Errorf("52%% of $10 gave %+v", ended.Ledger)
	}
}

func TestWorkedFieldsAndCatchesAddHunts(t *testing.T) {
	g := after(t, rich(t, dex.National()), Move{Action: Build, Property: farm.Farmland}, Move{Action: Hire, Worker: farm.Employee, Quantity: 1})
	var hunts []int
	for _, caught := range []int{0, 49, 50, 1000} {
		for entry := range caught {
			g.Caught = g.Caught.With(entry)
		}
		g = after(t, g, endDay)
		hunts = append(hunts, g.Adventure.HuntsLeft)
	}
	hunts = append(hunts, after(t, g, Move{Action: Bankrupt}).Adventure.HuntsLeft)
	if !slices.Equal(hunts, []int{4, 3, 5, 13, 14}) {
		t.Errorf("got %v", hunts)
	}
}

func TestBankruptcyClosesTheShopForSevenDays(t *testing.T) {
	g := after(t, rich(t, dex.Kanto()), buildCattle, hunt, Move{Action: Bankrupt})
	if a := g.Adventure; a.Day != 2 || a.Farm.Money != 200 || a.Farm.Properties != nil || a.Bankruptcies != 1 || g.Meeting != nil || g.Bag.Total() != 30 {
		t.Fatalf("got %s", saved(t, g))
	}
	closed := 0
	for ; g.Check(Move{Action: Buy, Ball: capture.Poke, Quantity: 1}) != nil; closed++ {
		g = after(t, g, endDay)
	}
	if closed != 7 {
		t.Errorf("closed for %d days", closed)
	}
}

func TestSkipAheadStopsEarly(t *testing.T) {
	skip := Move{Action: SkipAhead}
	cattle := after(t, start(t, Adventure, "", dex.Kanto()), buildCattle, hireFeeder, hireCow)
	idle := after(t, start(t, Adventure, "", dex.Kanto()), buildCattle, Move{Action: Hire, Worker: farm.Feeder, Quantity: 4})
	for _, c := range []struct {
		game Game
		day  int
		last EventKind
	}{
		{after(t, cattle, skip), 8, EventDayEnded},
		{after(t, cattle, skip, skip), 9, EventStoppedForCows},
		{after(t, cattle, Move{Action: Restock, On: true}, skip, skip), 15, EventDayEnded},
		{after(t, idle, skip), 3, EventStoppedForRisk},
	} {
		if events := c.game.Last.Events; c.game.Adventure.Day != c.day || events[len(events)-1].Kind != c.last {
			t.Errorf("want day %d and %s, got %s", c.day, c.last, saved(t, c.game))
		}
	}
}

func TestRiskyMovesAskFirst(t *testing.T) {
	repeat := after(t, rich(t, dexOfRates(t, 3)), buildCattle, hunt, throwMaster, hunt)
	broke := after(t, start(t, Adventure, "", dex.Kanto()), buildCattle, Move{Action: Hire, Worker: farm.Feeder, Quantity: 6})
	for _, c := range []struct {
		game Game
		move Move
		asks bool
	}{
		{repeat, throwMaster, true},
		{repeat, Move{Action: Demolish}, true},
		{repeat, Move{Action: Bankrupt}, true},
		{repeat, Move{Action: Quit}, true},
		{broke, endDay, true},
		{broke, Move{Action: SkipAhead}, true},
		{repeat, endDay, false},
		{after(t, rich(t, dex.Kanto()), hunt), throwMaster, false},
	} {
		next, _, err := c.game.Play(c.move)
		if asked := refusal.CauseOf(err) == refusal.Unconfirmed; asked != c.asks || (next.Turn == c.game.Turn) != c.asks {
			t.Errorf("%+v: got %v", c.move, err)
		}
	}
}

func TestTheShop(t *testing.T) {
	g := rich(t, dex.Kanto())
	offered := map[capture.Ball]bool{}
	for range 40 {
		for _, ball := range g.Specials() {
			offered[ball] = Price(ball) > 0
		}
		g = after(t, g, endDay)
	}
	if len(offered) != 10 || len(g.Specials()) != 3 {
		t.Errorf("offered %v", offered)
	}
	for _, ball := range g.Specials() {
		delete(offered, ball)
	}
	for ball, priced := range offered {
		if err := g.Check(Move{Action: Buy, Ball: ball, Quantity: 1}); !priced || err == nil || !strings.Contains(locale.English.Error(err), "not on sale today") {
			t.Errorf("%s: %v", ball, err)
		}
	}
	for quantity, want := range map[int]refusal.Cause{-1: refusal.BadInput, 0: refusal.BadInput, 1000: "", 1001: refusal.NoMoney, math.MaxInt: refusal.NoRoom} {
		if got := refusal.CauseOf(g.Check(Move{Action: Buy, Ball: capture.Poke, Quantity: quantity})); got != want {
			t.Errorf("buying %d: got %q, want %q", quantity, got, want)
		}
	}
}

func TestIdleHelpersAreTheRarestFirst(t *testing.T) {
	g := rich(t, dexOfRates(t, 200, 3, 90, 45, 10))
	g.Caught = g.Caught.With(0).With(1).With(2).With(3)
	g = after(t, g, buildCattle, Move{Action: SetHelper, Entry: 1})
	if got := g.IdleHelpers(2); !slices.Equal(got, []int{3, 2}) {
		t.Errorf("got %v", got)
	}
}
