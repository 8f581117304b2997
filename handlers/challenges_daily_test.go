package handlers

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/db"
)

func TestTheDailyTurnsAtMidnightAndClosesAnHourLater(t *testing.T) {
	s := newSite(t, Config{})
	s.setClock(t, "2026-06-15T23:50:00Z")
	s.visitor(t).Get("/daily").Says("h1", "15 June 2026").Says("#next-daily", "begins in 10 minutes, at 00:00 UTC")
	quick, slow := s.visitor(t).join("/daily", "Quick").throwUntil(3, bestFirst), s.visitor(t).join("/daily", "Slow").throwUntil(3, bestFirst)

	s.setClock(t, "2026-06-16T00:59:59Z")
	today := quick.join("/daily", "Quick")
	quick.throwUntil(30, bestFirst).summary().Says("#standing", "15 June 2026: you are 1st")
	wantRanking(quick.Get("/daily").Says("h1", "16 June 2026"), "")
	if today.game == quick.game {
		t.Fatal("yesterday's attempt blocked today's")
	}

	s.setClock(t, "2026-06-16T01:00:00Z")
	wantRanking(slow.throwUntil(30, bestFirst).Get("/daily/2026-06-15"), "1 Quick, 2 Slow").Says("#ranked", "3 of 30 thrown")
	late := s.visitor(t).join("/daily/2026-06-15", "Late").throwUntil(30, bestFirst)
	late.summary().Says("#standing", "not ranked").Says("#score", quick.summary().Text("#score"))
	for _, date := range []string{"2026-06-17", "2019-12-31", "2026-02-30", "soon"} {
		late.Get("/daily/" + date).Expect(http.StatusNotFound)
		late.Post("/daily/"+date+"/play", "trainer=Late").Expect(http.StatusNotFound)
	}
}

func TestTheDailyFollowsItsZoneThroughADaylightSavingChange(t *testing.T) {
	berlin, err := time.LoadLocation("Europe/Berlin")
	if err != nil {
		t.Fatal(err)
	}
	s := newSite(t, Config{TimeZone: berlin})
	v := s.visitor(t)
	for _, c := range []struct{ now, day, next, streak string }{
		{"2026-03-28T22:59:00Z", "28 March", "1 minute, at 00:00 CET", "1"},
		{"2026-03-28T23:00:00Z", "29 March", "23 h 0 min, at 00:00 CEST", "2"},
		{"2026-03-29T22:00:00Z", "30 March", "24 h 0 min", "3"},
		{"2026-10-24T22:00:00Z", "25 October", "25 h 0 min, at 00:00 CET", "1"},
	} {
		s.setClock(t, c.now)
		v.join("/daily", "Ann").throwUntil(1, bestFirst).Get("/daily").Says("h1", c.day).Says("#next-daily", c.next).Says("#streak", c.streak)
	}
}

func TestTheDailysSeedIsNotWorkedOutFromItsDate(t *testing.T) {
	seeds := map[string]bool{}
	for range 2 {
		v := newVisitor(t)
		seeds[v.saved(v.join("/daily/2026-06-01", "Ann").game).Seed] = true
	}
	if len(seeds) != 2 {
		t.Error("two servers have the same seed for one date")
	}
}

func TestConcurrent_TheFirstTwoToJoinADailyAtOnceShareIt(t *testing.T) {
	s := newSite(t, Config{})
	visitors, joins := []*visitor{s.visitor(t), s.visitor(t)}, make([]reply, 2)
	var both sync.WaitGroup
	for i, v := range visitors {
		both.Go(func() { joins[i] = v.Post("/daily/play", "trainer=Ann") })
	}
	both.Wait()
	for i, v := range visitors {
		v.playing(joins[i]).throwUntil(30, bestFirst)
	}
	wantRanking(visitors[0].Get("/daily"), "1 Ann, 1 Ann #2")
}

func TestTheDailyGoesRoundTheRegionsUnlessOneIsNamed(t *testing.T) {
	round, named := newVisitor(t), newSite(t, Config{DailyDex: "national"}).visitor(t)
	seen := map[string]bool{}
	for day := 1; day <= 9; day++ {
		path := fmt.Sprintf("/daily/2026-06-%02d", day)
		seen[round.Get(path).Text("#join h2")] = true
		named.Get(path).Says("#join h2", "National")
	}
	if len(seen) != 9 || seen["A Safari in National"] {
		t.Errorf("nine days had %v", seen)
	}
	if _, err := New(t.Context(), Config{Store: round.site.store, DailyDex: "orre"}); err == nil || !strings.Contains(err.Error(), `"orre"`) {
		t.Errorf("an unknown Pokédex gives %v", err)
	}
}

func TestAStreakFollowsThePlayerAndNeverMeetsTheLimitOfGames(t *testing.T) {
	s := newSite(t, Config{})
	laptop, phone := s.visitor(t), s.visitor(t)
	const days = db.MaxGamesPerPlayer + 5
	var played []*entrant
	s.setClock(t, "2026-01-01T07:00:00Z")
	phone.join("/daily", "Ann") // this empty attempt is the earlier, and stands
	for day := range days {
		s.setClock(t, time.Date(2026, 1, 1+day, 8, 0, 0, 0, time.UTC).Format(time.RFC3339))
		played = append(played, laptop.join("/daily", "Ann").throwUntil(1, bestFirst))
	}
	laptop.start("mode=safari")
	phone.signInAs(laptop)
	if page := phone.Get("/").Says("#streak", strconv.Itoa(days)); page.Find("#games li").Length() != 3 {
		t.Error("the start page lists every Daily")
	}
	if got := phone.Get("/daily/2026-01-02").Find("#own-game").AttrOr("href", ""); got != played[1].game+"/hunt" {
		t.Errorf("the second day leads to %q", got)
	}
	played[1].throwUntil(30, bestFirst)
	if got := phone.Get("/trainer?month=2026-02").Find("#calendar [data-played]").Length(); got != 28 {
		t.Errorf("February has %d days played", got)
	}
	s.setClock(t, "2027-01-01T00:00:00Z")
	phone.Get("/trainer").Says("#days-in-a-row", "0").Says("#longest-streak", strconv.Itoa(days))
}

func TestTheOperatorHidesANameOnEveryBoard(t *testing.T) {
	s := newSite(t, Config{})
	s.visitor(t).join("/daily", "R.U.D.E").quit()
	if found, err := s.store.HideName(t.Context(), "rude", true); err != nil || found != 1 {
		t.Fatal(found, err)
	}
	s.visitor(t).join("/daily", "Rudé").quit()
	wantRanking(s.visitor(t).Get("/daily"), "1 Name hidden, 1 Name hidden")
	if _, err := s.store.HideName(t.Context(), "Rude", false); err != nil {
		t.Fatal(err)
	}
	wantRanking(s.visitor(t).Get("/daily"), "1 R.U.D.E, 1 Rudé #2")
}

func TestTheStartPageLeadsToTodaysTrekAndSitsWellInAChat(t *testing.T) {
	v := newVisitor(t)
	page := v.Get("/").Says("#daily", "Your name will be shown").Says("#daily .primary", "Play today’s Trek").Says("#daily a[href='/daily']", "Safari")
	for selector, want := range map[string]string{"[property='og:image']": "image/png", "[rel=manifest]": "application/manifest+json", "[rel=apple-touch-icon]": "image/png"} {
		link := page.Find(selector)
		address := strings.TrimPrefix(link.AttrOr("content", link.AttrOr("href", "")), "http://tallgrass.home")
		if got := v.Get(address).Expect(http.StatusOK).Header().Get("Content-Type"); got != want {
			t.Errorf("%s is %s", selector, got)
		}
	}
	page.PressWith("#play", "trainer=Ann")
	v.Get("/").Says("#daily .primary", "Continue")
	if got := v.Get(v.host("")).Find("[property='og:title']").AttrOr("content", ""); got != "Friday" {
		t.Errorf("a challenge's preview is titled %q", got)
	}
}
