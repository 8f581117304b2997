package game

import (
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/request"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func TestACarefulSkipNamesWhatWouldBeLost(t *testing.T) {
	rice := request.Request{Kind: request.Rice, Need: 5, LastDay: 6, Pay: request.Pay{Money: 9}}
	met := request.Request{Kind: request.Untouched, Need: 1, Done: 1, LastDay: 6, Pay: request.Pay{Money: 9}}
	for name, c := range map[string]struct {
		edit func(*Game)
		want string
	}{
		"nothing":                 {func(*Game) {}, ""},
		"one hunt":                {func(g *Game) { g.Adventure.HuntsLeft = 1 }, "Skip ahead? You would lose today’s last hunt."},
		"hunts and a meeting":     {func(g *Game) { g.Adventure.HuntsLeft, g.Meeting = 2, &Meeting{Entry: 24} }, "today’s 2 hunts and the meeting with Pikachu."},
		"a delivery in store":     {func(g *Game) { g.Adventure.Requests[1], g.Adventure.Stores.Rice = rice, 5 }, "the pay for “Deliver 5 rice”."},
		"a delivery out of reach": {func(g *Game) { g.Adventure.Requests[1] = rice }, ""},
		"a request that waits":    {func(g *Game) { g.Adventure.Requests[1] = met }, ""},
		"the last day for gold":   {func(g *Game) { g.Adventure.Day = 13 }, "your chance of the Gold medal."},
		"gold still in reach":     {func(g *Game) { g.Adventure.Day = 12 }, ""},
		"a hunt and the farm": {func(g *Game) {
			*g = after(t, *g, buildCattle, Move{Action: Hire, Worker: farm.Feeder, Quantity: 6})
			g.Adventure.HuntsLeft = 1
		}, "last hunt. End the day and risk bankruptcy?"},
	} {
		g := start(t, Adventure, "skip", dex.Kanto())
		g.Adventure.Day, g.Adventure.HuntsLeft = 5, 0
		c.edit(&g)
		_, _, err := g.Play(Move{Action: SkipAhead, Careful: true})
		if asks := refusal.CauseOf(err) == refusal.Unconfirmed; asks != (c.want != "") || asks && !strings.Contains(locale.English.Error(err), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
		if _, _, err := g.Play(Move{Action: SkipAhead}); err != nil && !g.Adventure.Farm.RisksBankruptcy() {
			t.Errorf("%s, without Careful: %v", name, err)
		}
		after(t, g, Move{Action: SkipAhead, Careful: true})
	}
}

func TestACowLostOnTheLastSkippedNightIsWarnedOf(t *testing.T) {
	cattle := after(t, start(t, Adventure, "", dex.Kanto()), buildCattle, hireFeeder, hireCow, endDay)
	g := after(t, cattle, Move{Action: SkipAhead})
	if got := locale.English.Text(g.LastNight()); g.Adventure.Day != 9 || got != "A cow died last night, with no replacement." {
		t.Errorf("day %d: %q", g.Adventure.Day, got)
	}
	if got := locale.English.Text(after(t, cattle, Move{Action: Restock, On: true}, Move{Action: SkipAhead}).LastNight()); got != "" {
		t.Errorf("kept stocked: %q", got)
	}
}

func TestEachMetRequestIsNamed(t *testing.T) {
	g := start(t, Adventure, "", dexOfRates(t, 255, 255))
	g.Adventure.Requests = Board{{Kind: request.Untouched, Need: 1}, {Kind: request.OfType, Type: "Normal", Need: 2, Done: 1}}
	const want = "The request “Catch one with no Weaken or Lull” is met. The request “Catch 2 Normal types” is met."
	if got := lastWords(catching(t, g, 0)); !strings.Contains(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAJournalLineKeepsOnlyTheSumOfTheRewards(t *testing.T) {
	g := after(t, start(t, Adventure, "", dex.Kanto()), buildCattle, hireFeeder, hireCow, endDay)
	const want = "Day 1 ended: income $10, salaries $5."
	if ended := g.Last.Events[0]; lastWords(g) != want || locale.English.Text(ended.Message(g.Dex)) != want || len(ended.Ledger.Rewards) != 1 {
		t.Errorf("got %q, and the save has %+v", lastWords(g), ended.Ledger)
	}
	if rewards := g.JournalLine().Events[0].Ledger.Rewards; rewards != nil {
		t.Errorf("the line has %+v", rewards)
	}
}
