package handlers

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
)

func TestAPropertyIsStaffedAndUpgradedAtThePricesShown(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	path := v.startWith(400)
	page := v.Get(path+"/farm").Press("#place-cattlefarm").Says("#staff-all", "Hire 6, $105").Says("#hint", "Hire in pairs")
	page = page.Press("#staff-all").Says("#staff", "3 Feeders, 3 Cows").Says("#money", "$215").Says("#upgrade-most", "Level 4, $112")
	page = page.Press("#upgrade-most").Says("#result", "Upgraded Cattlefarm 1 to level 4 for $112").Says("#money", "$103")
	if page.Press("#end-day").Has("#hint") {
		t.Error("the panel explains itself on the second day too")
	}
	for form, reason := range map[string]string{"levels=0": "1 or more", "levels=-1": "1 or more", "levels=9": "highest", "levels=8": "You need"} {
		v.move(path, "upgrade", "x=0&y=0&"+form).Expect(http.StatusUnprocessableEntity).Says("#notice", reason)
	}
	v.move(path, "staff", "x=0&y=0&quantity=4").Expect(http.StatusUnprocessableEntity).Says("#notice", "room for only 3")
	v.move(path, "claim-all", "").Expect(http.StatusUnprocessableEntity).Says("#notice", "No request")
}

func TestTheHuntsShortcuts(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	path := v.start("mode=adventure")
	hunt := func() reply { return v.Get(path + "/hunt") }

	v.obeyUntil(t, path, advised(game.EndDay))
	if farm := v.Get(path + "/farm"); farm.Has("#follow-advice") || !farm.Has("#end-day.primary") {
		t.Error("the farm has not one button to end the day")
	}

	v.obeyUntil(t, path, advised(game.ClaimAll))
	if page := hunt().Press("#claim-all").Says("#result", "Your neighbours paid"); page.Has("#claim-all, [data-met]") || !page.Has("#see-requests") {
		t.Error("a request is still to be claimed")
	}

	v.obeyUntil(t, path, func(g game.Game, _ game.Move) bool {
		return g.Meeting == nil && slices.ContainsFunc(g.Claimable(), func(place int) bool { return g.Adventure.Requests[place].IsDelivery() })
	})
	hunt().Says("#claim-all small", "for ")

	for _, like := range []func(game.Move) bool{
		func(last game.Move) bool { return last.Bait },
		func(last game.Move) bool { return last.Action == game.Trail },
	} {
		g, _ := v.obeyUntil(t, path, func(g game.Game, _ game.Move) bool {
			last := g.Adventure.LastHunt
			return like(last) && g.Meeting == nil && g.Last.Move.Action == game.Throw && g.Check(last) == nil && g.Bag.Total()+int(g.Adventure.Farm.Money) > 500
		})
		hunt().Press(`.hunts button:contains("again")`)
		if got := v.saved(path).Last.Move; got != g.Adventure.LastHunt {
			t.Errorf("after %+v, hunting again made %+v", g.Adventure.LastHunt, got)
		}
	}
}

func TestABallStaysInViewWhenTheMoneyRunsOut(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	path := v.startWith(10_000)
	v.move(path, "hunt", "")
	v.move(path, "build", "kind=farmland&x=0&y=0")
	if page := v.Get(path + "/hunt"); !page.Has("#throw-master:disabled") || page.Has("#more-balls") {
		t.Error("the Master Ball has moved during the meeting")
	}
	v.move(path, "hunt", "")
	if page := v.Get(path+"/hunt").Says("#more-balls summary", "1 ball out of reach"); !page.Has("#more-balls #throw-master") {
		t.Error("the Master Ball is not folded away")
	}
}

func TestTheJournalFoldsEachDayIntoWhatMattered(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	path := v.start("mode=adventure")
	g, _ := v.obeyUntil(t, path, func(g game.Game, move game.Move) bool { return g.Day() == 3 && move.Action == game.EndDay })
	page := v.Get(path+"/journal").Says("main summary", "Day 3 so far:")
	if days, moves := page.Find("main .journal details:not([open])").Length(), page.Find("main details li").Length(); days != 3 || moves != g.Turn {
		t.Errorf("%d days hold %d moves, want 3 and %d", days, moves, g.Turn)
	}
	if days, moves := page.Find("#journal .day").Length(), page.Find("#journal [data-minor]").Length(); days != 2 || moves != 3 {
		t.Errorf("beside the play are %d days and %d moves, want 2 and 3", days, moves)
	}
	v.makeMove(t, path, g, game.Move{Action: game.EndDay})
	today := g.Adventure.Today
	if got := v.Get(path + "/hunt").Find("#journal li").First().Text(); today.New == 0 || !strings.Contains(got, g.Dex.At(today.Rarest).Label()) || !strings.Contains(got, "Profit: $") {
		t.Errorf("a day with %+v is told as %q", today, got)
	}
}

func TestAPropertyKeepsItsNameWhenAnEarlierOneGoes(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	path := v.startWith(10_000)
	v.move(path, "build", "kind=farmland&x=0&y=0")
	v.move(path, "build", "kind=farmland&x=5&y=0")
	v.move(path, "demolish", "x=0&y=0&confirm=yes")
	v.move(path, "build", "kind=farmland&x=0&y=0")
	if f := v.saved(path).Adventure.Farm; f.Number(f.Properties[0]) != 2 || f.Number(f.Properties[1]) != 3 {
		t.Errorf("the properties are %+v", f.Properties)
	}
	v.move(path, "skip-ahead", "confirm=yes")
	v.Get(path+"/journal").Says("main .journal", "Days 1 to 7:")
}
