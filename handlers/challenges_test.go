package handlers

import (
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/tallgrass/tallgrass/views/challenges"
)

func TestEveryoneInAChallengeMeetsTheSameCreaturesWithTheSameRolls(t *testing.T) {
	s := newSite(t, Config{})
	path := s.visitor(t).host("dex=johto")
	ann := s.visitor(t).join(strings.ToLower(path), "Ann").throwUntil(30, bestFirst)
	bo := s.visitor(t).join(path, "Bo").throwUntil(30, bestFirst)
	if a, b := ann.Get(ann.game+"/review").Text("#review"), bo.Get(bo.game+"/review").Text("#review"); a != b || a == "" {
		t.Errorf("the games differ:\n%s\n%s", a, b)
	}
	wantRanking(bo.Get(path), "1 Ann, 1 Bo").Says("#ranked [aria-current=true]", "Bo you").Says("#ranked b", bo.summary().Text("#score"))
	bo.summary().Says("#standing", "1st of 2").Says("#share", "Friday").Says("#share", "http://tallgrass.home"+path)
}

func TestEqualsShareARankAndTheUnfinishedCountAtClosing(t *testing.T) {
	s := newSite(t, Config{})
	host := s.visitor(t)
	path := host.host("closes=2026-06-15T13:00&dex=" + host.sureCatches("Tuft"))
	s.visitor(t).join(path, "Ann").throwUntil(30, bestFirst)
	s.visitor(t).join(path, "Bo").throwUntil(30, worstFirst)
	s.visitor(t).join(path, "Cy").throwUntil(2, bestFirst).quit()
	slow := s.visitor(t).join(path, "Di").throwUntil(4, bestFirst)
	wantRanking(host.Get(path), "1 Ann, 1 Bo, 3 Cy").Says("#playing", "Di").Says("#closing", "closes in 1 h 0 min")

	s.setClock(t, "2026-06-15T12:59:59Z")
	slow.throwUntil(5, bestFirst)
	s.setClock(t, "2026-06-15T13:00:00Z")
	slow.Get(slow.game+"/hunt").Says("#challenge", "not ranked")
	slow.throwUntil(30, bestFirst).summary().Says("#score", "90").Says("#standing", "closed when you had 15 points, which is 3rd of 4")
	slow.Get(path).Says("#own-game", "Your result")
	if page := wantRanking(host.Get(path), "1 Ann, 1 Bo, 3 Di, 4 Cy"); page.Has("#playing") || page.Has("[hx-trigger]") {
		t.Error("the closed board still waits for someone")
	}
	var got []string
	for _, row := range host.results(path) {
		got = append(got, strings.Join(row[:7], ","))
	}
	want := []string{"rank,trainer,score,skill,caught,throws,finished", "1,Ann,90,100,30,30,yes", "1,Bo,90,100,30,30,yes", "3,Di,15,,5,5,no", "4,Cy,6,,2,2,yes"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestConcurrent_APlayerHasOneRankedAttempt(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visitor(t)
	path := v.host("")
	joins := make([]reply, 8)
	var all sync.WaitGroup
	for i := range joins {
		all.Go(func() { joins[i] = v.Post(path+"/play", "trainer=Ann") })
	}
	all.Wait()
	ann := v.playing(joins[0]).throwUntil(30, bestFirst)
	for _, join := range append(joins, v.Post(path+"/play", "")) {
		if v.playing(join).game != ann.game || countGames(v) != 1 {
			t.Fatal("joining again made another game")
		}
	}
	score := ann.summary().Text("#score")
	v.Get(ann.game+"/delete").Says("#question", "Friday").Says("#question", "no second try").Press("button.danger")
	if page := wantRanking(v.Post(path+"/play", "trainer=Again").Follow(), "1 Ann").Says("#ranked b", score); page.Has("#play") || countGames(v) != 0 {
		t.Error("deleting the game gave a second try")
	}
}

func TestConcurrent_AVisitorsFormSentTwiceMakesOneAttempt(t *testing.T) {
	s := newSite(t, Config{})
	path := s.visitor(t).host("")
	token := func() string { return s.visitor(t).Get(path).Find("[name=once]").AttrOr("value", "") }
	// Neither tap has the other's cookie.
	fields, taps := "trainer=Ann&once="+token(), []*visitor{s.visitor(t), s.visitor(t)}
	joins := make([]reply, len(taps))
	var both sync.WaitGroup
	for i, v := range taps {
		both.Go(func() { joins[i] = v.Post(path+"/play", fields) })
	}
	both.Wait()
	if other := s.visitor(t).Post(path+"/play", "trainer=Bo&once="+token()); joins[0].Location() != joins[1].Location() || other.Location() == joins[0].Location() {
		t.Error("one visitor has two games, or two have one")
	}
	taps[1].Get(joins[0].Location()).Expect(http.StatusOK)
}

func TestAnOpenChallengeKeepsItsSecrets(t *testing.T) {
	s := newSite(t, Config{})
	host := s.visitor(t)
	path := host.host("")
	done, playing := s.visitor(t).join(path, "Ann").throwUntil(30, bestFirst), s.visitor(t).join(path, "Bo").throwUntil(1, bestFirst)
	done.Get(done.game+"/export").Expect(http.StatusUnprocessableEntity).Says("#notice", "secret seed")
	throws := done.Get(path).Find("#ranked a").AttrOr("href", "")
	done.Get(throws).Expect(http.StatusOK).Says("#review", "throw 30")
	done.Get(path).Says("#playing", "point")
	for _, v := range []*visitor{playing.visitor, host, s.visitor(t), s.visitor(t).join(path, "Quitter").quit().visitor} {
		v.Get(throws).Expect(http.StatusForbidden)
		if board := v.Get(path); board.Has("#ranked a") || strings.Contains(board.Text("#playing [aria-current=false]"), "point") {
			t.Error("the board gives throws away to someone who has not finished")
		}
	}
	playing.Post(playing.game+"/moves/quit", "turn=2").Says("#question", "one ranked try")
	playing.Get(playing.game + "/review").Expect(http.StatusNotFound)
	pages := host.Get(path).Body.String() + host.Get(path+"/results.csv").Body.String() + done.Get("/").Body.String() + done.Get(throws).Body.String()
	for page := range strings.FieldsSeq("hunt pokedex journal summary review statistics.csv") {
		pages += done.Get(done.game+"/"+page).Body.String() + playing.Get(playing.game+"/"+page).Body.String()
	}

	host.Post(path+"/close", "").Follow().Says("#closing", "final")
	seed := done.saved(done.game).Seed
	if len(seed) < 20 || strings.Contains(pages, seed) {
		t.Errorf("the seed %q is short, or was on a page", seed)
	}
	stranger := s.visitor(t)
	stranger.Get(throws).Expect(http.StatusOK)
	replay := stranger.join(path, "Cy").throwUntil(30, bestFirst)
	if replay.summary().Says("#share", "unranked"); stranger.Get("/trainer").Has("#records li") {
		t.Error("a replay set a record")
	}
	replay.summary().Says("#standing", "not ranked").Says("#score", done.summary().Text("#score"))
	stranger.playing(stranger.Upload("/games/import", playing.export(playing.game), ""))
	if rows := host.results(path); len(rows) != 4 {
		t.Errorf("a replay or an import is on the board: %q", rows)
	}
}

func TestNamesStayTextOnTheBoardAndInTheCSV(t *testing.T) {
	s := newSite(t, Config{})
	host := s.visitor(t)
	path := host.host("title=" + url.QueryEscape("<i>=2+2"))
	for _, name := range []string{"=1+1", "<b>", "Zoë, \"李\"", "a\u2067b"} {
		s.visitor(t).join(path, name).quit()
	}
	for name, want := range map[string]string{"\u3164": "can be seen", "a\u202Eb": "turns text around", "": "1 to 40"} {
		s.visitor(t).Post(path+"/play", "trainer="+url.QueryEscape(name)).Expect(http.StatusUnprocessableEntity).Says("#notice", want)
	}
	if page := wantRanking(host.Get(path), `1 =1+1, 1 <b>, 1 Zoë, "李", 1 ab`).Says("h1", "<i>=2+2"); page.Has("#ranked th b, h1 i") {
		t.Error("a name became markup")
	}
	var names []string
	for _, row := range host.results(path)[1:] {
		names = append(names, row[1])
	}
	if want := []string{"'=1+1", "<b>", `Zoë, "李"`, "ab"}; !slices.Equal(names, want) {
		t.Errorf("got %q", names)
	}
}

func TestNoNameCanTurnAPageAround(t *testing.T) {
	v := newVisitor(t)
	dexPath := v.Upload("/dexes", `[{"name": "Tu\u202Eft", "types": ["Gr\u2067ass"], "capture_rate": 9}]`, "name="+url.QueryEscape("\u3164")).Location()
	path := v.start("mode=safari&dex=" + strings.TrimPrefix(dexPath, "/dexes/"))
	v.move(path, "hunt", "")
	v.Get(dexPath).Says("h1", "Unnamed")
	for _, page := range []string{dexPath, path + "/hunt", path + "/types", path + "/journal"} {
		if r := v.Get(page).Says("main", "Tuft"); strings.ContainsAny(r.Body.String(), "\u202E\u2067") {
			t.Errorf("%s holds a direction control", page)
		}
	}
}

func TestOnlyTheHostRunsAChallenge(t *testing.T) {
	s := newSite(t, Config{})
	host := s.visitor(t)
	path := host.host("")
	rude, ann := s.visitor(t).join(path, "Rude").quit(), s.visitor(t).join(path, "Ann").quit()
	entry := strings.TrimSuffix(host.Get(path+"/entries").Find("#entries form").AttrOr("action", ""), "/hide")
	for _, v := range []*visitor{ann.visitor, s.visitor(t)} {
		for _, address := range []string{path + "/close", path + "/delete", entry + "/hide", entry + "/remove"} {
			v.Post(address, "confirm=yes").Expect(http.StatusNotFound)
		}
		v.Get(path + "/results.csv").Expect(http.StatusNotFound)
		v.Get(path + "/entries").Expect(http.StatusNotFound)
		v.Post(v.host("")+strings.TrimPrefix(entry, path)+"/hide", "").Expect(http.StatusNotFound)
	}
	wantRanking(ann.Get(path), "1 Rude, 1 Ann")

	host.Get(path + "/entries").Press("#entries button")
	if body := wantRanking(ann.Get(path), "1 Name hidden, 1 Ann").Body.String() + ann.Get(entry).Body.String(); strings.Contains(body, "Rude") {
		t.Error("the hidden name shows")
	}
	rude.Get(path).Says("#ranked", "hidden from others")
	host.Get(path + "/entries").Press("#entries button")
	wantRanking(ann.Get(path), "1 Rude, 1 Ann")

	host.Get(entry+"/remove").Says("#question", "Rude").Press("button.danger").Says("#done", "removed")
	wantRanking(rude.Get(path), "1 Ann").Says("#standing", "removed")
	if rude.join(path, "Rude").game != rude.game || len(host.results(path)) != 2 {
		t.Error("a removed entry came back")
	}
	host.Get(path + "/delete").Press("button.danger")
	ann.Get(path).Expect(http.StatusNotFound).Says("#notice", "No challenge has that code")
	ann.export(ann.game)
}

func TestAPrivatePokedexPlaysThroughItsChallengeAndOutlivesItsOwner(t *testing.T) {
	s := newSite(t, Config{})
	host := s.visitor(t)
	dexID := host.sureCatches("Tuft")
	s.visitor(t).Post("/challenges", "title=Mine&dex="+dexID).Expect(http.StatusUnprocessableEntity)
	path := host.host("dex=" + dexID)
	host.Post("/dexes/"+dexID+"/delete", "confirm=yes").Follow()
	ann, bo := s.visitor(t).join(path, "Ann").throwUntil(1, bestFirst), s.visitor(t).join(path, "Bo").quit()
	ann.Get(ann.game+"/hunt").Says("#creature", "Tuft")

	bo.Post("/account/delete", "confirm=yes").Follow()
	wantRanking(host.Get(path), "")
	host.Post("/account/delete", "confirm=yes").Follow()
	ann.throwUntil(30, bestFirst).summary().Says("#score", "90")
}

func TestChallengingAFriendFromASummary(t *testing.T) {
	v := newVisitor(t)
	page := v.Get(v.start("mode=safari&dex=kalos")+"/summary").Press("#challenge-friend").Says("h1", "Tess’s challenge").Says("#join", "Kalos")
	link := page.Text("#challenge-link")
	if qr := v.Get(page.Find("#qr").AttrOr("src", "")); !strings.HasPrefix(qr.Body.String(), "\x89PNG") {
		t.Errorf("the QR code is %.20q", qr.Body.String())
	}
	v.Get("/").Says("#challenges", "Tess’s challenge")
	code := page.Text("#challenge-code")
	for _, typed := range []string{
		"/c?code=" + strings.ToLower(code), "/C/" + strings.NewReplacer("0", "O", "1", "I").Replace(code),
		"/c?code=" + url.QueryEscape(link+"?live=no"), "/c?code=" + url.QueryEscape(link+"#board"),
		"/c?code=" + url.QueryEscape(link+"/entries/3"), "/c?code=" + url.QueryEscape("Join me: "+link+"."),
	} {
		if got := v.Get(typed).Location(); !strings.HasSuffix(link, got) {
			t.Errorf("%s leads to %s", typed, got)
		}
	}
	if got := v.Get("/c?code=NOPE").Expect(http.StatusNotFound).Find("#typed-code").AttrOr("value", ""); got != "NOPE" {
		t.Errorf("the typed code became %q", got)
	}
}

func TestClosingTimes(t *testing.T) {
	v := newVisitor(t)
	for fields, want := range map[string]string{
		"closes=2026-06-15T14:30":                          "at 14:30 UTC on 15 June 2026.",
		"closes=2026-06-16+09:00":                          "at 09:00 UTC on 16 June",
		"closes=2026-06-15T14:30:00-07:00":                 "at 21:30 UTC",
		"closes=2026-06-15T14:30&zone=Europe/Oslo":         "closes in 30 minutes",
		"closes=2026-06-15T21:00&zone=America/Los_Angeles": "at 21:00 PDT on 15 June 2026.",
		"closes=&zone=Nowhere":                             "until its host closes it",
	} {
		v.Get(v.host(fields)).Says("#closing", want)
	}
	for fields, want := range map[string]string{
		"title=Mine&closes=2026-06-15T12:00":           "has passed",
		"title=Mine&closes=Friday":                     "a date and a time",
		"title=Mine&closes=2027-01-01T00:00&zone=Mars": `time zone "Mars"`,
		"title=" + strings.Repeat("a", 81):             "at most 80",
		"title=+":                                      "1 to 80",
	} {
		page := v.Post("/challenges", fields).Expect(http.StatusUnprocessableEntity).Says("#notice", want)
		if typed, _ := url.ParseQuery(fields); page.Find("#title").AttrOr("value", "") != typed.Get("title") {
			t.Errorf("%s: the title was lost", fields)
		}
	}
}

func TestGuessingCodesMeetsALimitThatTellsNothing(t *testing.T) {
	v := newSite(t, Config{RateLimits: true}).visitor(t)
	path := v.host("")
	for range 2 * wrongCodes.burst {
		// The limit refills by the second, so a right code may slip through between two wrong ones.
		if v.Get("/c/00000000").Code == http.StatusTooManyRequests && v.Get(path).Code == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("wrongCodes never met a 429")
}

func TestConcurrent_AClassOfThreeHundredFinishesAChallengeFromOneAddress(t *testing.T) {
	if testing.Short() {
		t.Skip("-short leaves out these 18,000 moves")
	}
	t.Parallel()
	s := newSite(t, Config{RateLimits: true})
	host := s.visitor(t)
	path := host.host("")
	var class sync.WaitGroup
	for pupil := range 300 {
		class.Go(func() {
			t.Run(strconv.Itoa(pupil), func(t *testing.T) {
				v := s.visitor(t)
				v.Get("/c/TYPO").Expect(http.StatusNotFound)
				v.join(path, fmt.Sprint("Pupil ", pupil)).throwUntil(30, bestFirst)
				if page := v.Get(path); page.Find("#ranked [aria-current=true]").Length() != 1 {
					t.Error("the board lacks the player's own row")
				}
			})
		})
	}
	class.Wait()
	if rows := host.results(path); len(rows) != 301 || rows[300][0] != "1" {
		t.Errorf("%d rows, and the last is %q", len(rows), rows[len(rows)-1])
	}
	if got := host.Get(path + "/entries?page=6").Find("#entries li").Length(); got != challenges.BoardRows {
		t.Errorf("the last page has %d entries", got)
	}
}
