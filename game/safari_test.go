package game

import (
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func TestSafariOddsOverAllHundredRolls(t *testing.T) {
	mew, _ := dex.Lookup("Mew")
	for _, c := range []struct {
		species dex.Species
		want    [3]int
	}{
		{mew, [3]int{3, 23, 43}},
		{dex.Species{CatchPercent: 0}, [3]int{0, 20, 40}},
		{dex.Species{CatchPercent: 70}, [3]int{70, 90, 100}},
		{dex.Species{CatchPercent: 100}, [3]int{100, 100, 100}},
	} {
		var got [3]int
		for i, ball := range Safari.Balls() {
			for roll := range 100 {
				if safariOutcome(SafariChance(c.species, ball), roll).Catches() {
					got[i]++
				}
			}
		}
		if got != c.want {
			t.Errorf("at %d%%: got %v, want %v", c.species.CatchPercent, got, c.want)
		}
	}
}

func TestTheLastBallEndsASafari(t *testing.T) {
	g := start(t, Safari, "last ball", dex.Kanto())
	for _, ball := range Safari.Balls() {
		for range StartingBalls {
			g = after(t, g, Move{Action: Hunt}, Move{Action: Throw, Ball: ball})
		}
	}
	// Pinned: a change here means that saved games would go on with other rolls.
	if want := (Totals{Seen: 30, Caught: 11, Throws: 30}); !g.Over || g.Totals != want {
		t.Errorf("over: %v, totals: %+v", g.Over, g.Totals)
	}
}

func TestSafariRefusals(t *testing.T) {
	idle := start(t, Safari, "", dex.Kanto())
	meeting := after(t, idle, Move{Action: Hunt})
	noPoke := meeting
	noPoke.Bag = Bag{capture.Great: 1}
	for want, err := range map[string]error{
		"There is nothing here":       idle.Check(Move{Action: Throw, Ball: capture.Poke}),
		"is still waiting":            meeting.Check(Move{Action: Hunt}),
		`no ball called "beach"`:      meeting.Check(Move{Action: Throw, Ball: "beach"}),
		"only Poké, Great and Ultra":  meeting.Check(Move{Action: Throw, Ball: capture.Master}),
		"You have no Poké Balls left": noPoke.Check(Move{Action: Throw, Ball: capture.Poke, BuyIfOut: true}),
		"Safari has no such move":     meeting.Check(Move{Action: Leave}),
		`no move called "dance"`:      idle.Check(Move{Action: "dance"}),
		"This game is over":           after(t, meeting, Move{Action: Quit}).Check(Move{Action: Hunt}),
	} {
		if err == nil || !strings.Contains(locale.English.Error(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestCatchRate(t *testing.T) {
	for totals, want := range map[Totals]string{
		{}: "0.00%", {Seen: 7, Caught: 3}: "42.86%", {Seen: 32, Caught: 1}: "3.13%", {Seen: 2, Caught: 2}: "100.00%",
	} {
		if got := totals.CatchRate(); got != want {
			t.Errorf("%+v: got %s, want %s", totals, got, want)
		}
	}
}
