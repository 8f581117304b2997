package handlers

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/trek"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/internal/daily"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// testClub is a club and its host.
type testClub struct {
	*visitor
	path string
}

func (s testSite) club(t testing.TB, fields string) testClub {
	t.Helper()
	host := s.visitor(t)
	return testClub{host, host.Post("/clubs", fields+"&title=7b").Location()}
}

func (c testClub) member(name string) *visitor {
	c.T.Helper()
	v := c.site.visitor(c.T)
	v.Post(c.path+"/join", "trainer="+url.QueryEscape(name)).Location()
	return v
}

func (c testClub) round(fields string) string {
	c.T.Helper()
	return c.host(fields + "&mode=trek&club=" + path.Base(c.path))
}

func (c testClub) close(round string) { c.Post(round+"/close", "confirm=yes").Location() }

// pageOf is the host's page for one member.
func (c testClub) pageOf(name string) reply {
	c.T.Helper()
	return c.Get(c.path + "/members").Open(fmt.Sprintf("#member-list a:contains(%q)", name))
}

func (c testClub) cardOf(name string) string {
	c.T.Helper()
	return c.Get(c.path + "/cards").Text(fmt.Sprintf("#seat-cards b:contains(%q) + code", name))
}

func (v *visitor) useCard(card string) reply {
	v.T.Helper()
	return v.Get("/c?code=" + url.QueryEscape(card)).Follow().Press("#take-seat")
}

// wantTable takes the rows as "1 Ann 100, 2 Bo 0".
func wantTable(r reply, want string) {
	r.Client.T.Helper()
	var rows []string
	for _, row := range r.Expect(http.StatusOK).Find("#table tbody tr").EachIter() {
		rows = append(rows, row.Find("[data-rank]").Text()+" "+row.Find("bdi").Text()+" "+row.Find("b").Text())
	}
	if got := strings.Join(rows, ", "); got != want {
		r.Client.T.Errorf("the table is %q, want %q", got, want)
	}
}

func (v *visitor) playBest(round string) *entrant {
	return v.join(round, "").walkUntil(trek.Rows, true)
}

func TestConcurrent_OfTwoWhoJoinUnderOneNameOneIsAskedForAnInitial(t *testing.T) {
	c := newSite(t, Config{}).club(t, "")
	names, joins := []string{"Ann", "ánn"}, make([]reply, 2)
	var both sync.WaitGroup
	for i, name := range names {
		v := c.site.visitor(t)
		both.Go(func() { joins[i] = v.Post(c.path+"/join", "trainer="+url.QueryEscape(name)) })
	}
	both.Wait()
	first := slices.IndexFunc(joins, func(r reply) bool { return r.Code == http.StatusSeeOther })
	joins[1-first].Expect(http.StatusUnprocessableEntity).Says("#notice", "Add an initial")
	wantTable(c.Get(c.path), "1 "+names[first]+" 0")
}

func TestALateJoinerMissesRoundsAndOneInFourIsDropped(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	ann, first := c.member("Ann"), c.round("")
	ann.Get("/").Says("#clubs", "A round is waiting")
	ann.playBest(first)
	if strings.Contains(ann.Get("/").Text("#clubs"), "waiting") {
		t.Error("a finished round is still waiting")
	}
	c.close(first)
	bo := c.member("Bo")
	bo.playBest(first) // closed, so unranked
	for _, want := range []string{"1 Ann 200, 2 Bo 100", "1 Ann 300, 2 Bo 200", "1 Ann 300, 1 Bo 300"} {
		round := c.round("")
		ann.playBest(round)
		bo.playBest(round)
		wantTable(bo.Get(c.path), want)
	}
	if got := fmt.Sprint(c.csv(c.path + "/table.csv")); got != "[[trainer points Friday Friday Friday Friday] [Ann 300 100 100 100 100] [Bo 300  100 100 100]]" {
		t.Error(got)
	}
}

func TestOnlyMembersPlayAndALockedClubTakesOnlyCards(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	ann, scout, round := c.member("Ann"), c.site.visitor(t), c.round("")
	c.Get(c.path).Press("#lock")
	scout.Post(c.path+"/join", "trainer=Scout").Expect(http.StatusUnprocessableEntity).Says("#notice", "locked")
	scout.Post(round+"/play", "trainer=Scout").Expect(http.StatusForbidden)
	if page := scout.Get(c.path); page.Has("#table") || page.Has("#open-rounds") {
		t.Error("a stranger sees more than the invitation")
	}
	if strings.Contains(scout.Get(round).Body.String(), c.path) {
		t.Error("a round gives its club's code away")
	}
	for _, page := range []string{"/table.csv", "/members", "/cards", "/members/1", "/delete"} {
		ann.Get(c.path + page).Expect(http.StatusNotFound)
	}
	ann.Post(c.path+"/lock", "locked=no").Expect(http.StatusNotFound)
	ann.Post("/challenges", "title=Mine&club="+path.Base(c.path)).Expect(http.StatusNotFound)

	ann.playBest(round)
	ann.Post(c.path+"/join", "trainer=Ann+B.").Location()
	wantRanking(c.Get(round), "1 Ann B.")
	c.Post(c.path+"/members", "names=Bo").Location()
	scout.useCard(c.cardOf("Bo")).Says("#open-rounds", "You are Bo")
}

func TestACardMovesItsSeatInMidRoundAndNothingElse(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	c.Post(c.path+"/members", "names=Ann").Location()
	first, second, round := c.site.visitor(t), c.site.visitor(t), c.round("")
	private := first.start("mode=adventure")
	first.useCard(c.cardOf("Ann"))
	begun := first.join(round, "").walkUntil(4, true)

	second.useCard(strings.ToLower(c.cardOf("Ann")))
	resumed := second.join(round, "")
	if resumed.game != begun.game || resumed.stored().Turn != 4 || countGames(second) != 1 {
		t.Fatalf("the card opens %s at step %d, among %d games", resumed.game, resumed.stored().Turn, countGames(second))
	}
	second.Get(private + "/hunt").Expect(http.StatusNotFound)
	first.Get(private + "/hunt").Expect(http.StatusOK)
	first.Post(begun.game+"/moves/step", "turn=4&lane=2&ball=poke").Expect(http.StatusNotFound)
	resumed.walkUntil(trek.Rows, true)
	wantTable(c.Get(c.path), "1 Ann 100")

	old := c.cardOf("Ann")
	c.pageOf("Ann").Open("#replace-card").Press(yes)
	first.Get("/seat/" + old).Expect(http.StatusNotFound)
	second.Get(begun.game + "/summary").Expect(http.StatusNotFound)
	wantTable(first.useCard(c.cardOf("Ann")), "1 Ann 100")
}

func TestTwoPupilsShareAComputerByTheirCards(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	c.Post(c.path+"/members", "names=Ann%0ABo").Location()
	computer, round := c.member("Cy"), c.round("")
	computer.join(round, "").walkUntil(trek.Rows, false)
	computer.Post(c.path+"/leave", "confirm=yes").Location()
	var tabs []reply
	for _, name := range []string{"Ann", "Bo", "Ann"} {
		tabs = append(tabs, computer.useCard(c.cardOf(name)))
		computer.playBest(round)
	}
	tabs[1].PressWith("#join-club", "trainer=Bob").Says("#notice", "now has the seat of Ann")
	c.Get("/seat/"+c.cardOf("Bo")).Says("#host-warning", "hosts the club")
	wantTable(c.Get(c.path), "1 Ann 100, 1 Bo 100")
	wantRanking(c.Get(round), "1 Ann, 1 Bo")
}

func TestAListPastedAgainAddsNobodyTwice(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	paste := func(names string) reply {
		return c.Get(c.path+"/members").PressWith("#add-members", "names="+url.QueryEscape(names))
	}
	paste("Zoë\r\n\r\n Bo\tLee \r\n").Says("#done", "Added 2 members")
	c.pageOf("Zoë").PressWith("#rename", "trainer=Zo")
	paste("ZOE\nBo Lee\nCy").Says("#done", "Added 1 member. Already in the club: 2")
	paste("Di\nEd\ndi").Expect(http.StatusUnprocessableEntity).Says("#notice", "twice").Says("#names", "Ed")
	var crowd strings.Builder
	for i := range club.MaxMembers {
		fmt.Fprintln(&crowd, "Pupil", i)
	}
	paste(crowd.String()).Expect(http.StatusUnprocessableEntity).Says("#notice", "room for 500")
	wantTable(c.Get(c.path), "1 Bo Lee 0, 1 Cy 0, 1 Zo 0")
}

func TestAMonthEndsInTheServersZoneAndKeepsItsWinner(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{TimeZone: time.FixedZone("Auckland", 13*60*60)})
	s.setClock(t, "2027-01-31T10:30:00Z") // half an hour before February there
	c, ann := s.club(t, "counts=daily"), s.visitor(t)
	ann.join("/trek", "Annie").walkUntil(trek.Rows, true)
	ann.Post(c.path+"/join", "trainer=Ann").Location()
	bo := c.member("Bo")
	late := bo.join("/trek", "Bo").walkUntil(trek.Rows-1, false)
	c.round("") // never closed
	wantTable(bo.Get(c.path).Says("main", "January 2027"), "1 Ann 100, 2 Bo 0")

	s.setClock(t, "2027-01-31T11:30:00Z")
	january := late.walkUntil(trek.Rows, true).summary().Text("#skill")
	bo.join("/trek", "Bo").walkUntil(trek.Rows, true)
	wantTable(bo.Get(c.path).Says("main", "February 2027"), "1 Bo 100, 2 Ann 0")
	wantTable(bo.Get(c.path+"?month=2027-01"), "1 Ann 100, 2 Bo "+january)

	s.setClock(t, "2027-01-31T12:00:00Z")
	bo.Get(c.path).Says("#winners", "January 2027: Ann, with 100 points")
	ann.Post(c.path+"/leave", "confirm=yes").Location()
	bo.Get(c.path).Says("#winners", "January 2027: A former member, with 100 points")
}

func TestAClubsNamesAndTitlesStayText(t *testing.T) {
	t.Parallel()
	for _, text := range []string{"=1+1", "<b>"} {
		c := newSite(t, Config{}).club(t, "title="+url.QueryEscape(text))
		member, round := c.member(text), c.round("title="+url.QueryEscape(text))
		member.playBest(round)
		c.close(round)
		for _, page := range []string{"/", "/clubs", c.path, c.path + "/members", c.path + "/cards", round, round + "/debrief"} {
			if r := c.Get(page).Says("main", text); r.Has("bdi b, svg b") {
				t.Errorf("%s takes a name as markup", page)
			}
		}
		cell := strings.Replace(text, "=", "'=", 1)
		if table, throws := c.csv(c.path+"/table.csv"), c.csv(round+"/throws.csv"); table[0][2] != cell || table[1][0] != cell || throws[1][0] != cell {
			t.Errorf("the spreadsheets have %q and %q", table, throws[1])
		}
	}
}

func TestTheHostHidesRemovesAndBringsBackAMember(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	ann, bo, round := c.member("Ann"), c.member("Bo"), c.round("")
	ann.playBest(round)
	c.pageOf("Ann").PressWith("#rename", "trainer=bo").Expect(http.StatusUnprocessableEntity)
	c.pageOf("Ann").Press("#hide")
	wantTable(bo.Get(c.path), "1 Name hidden 100, 2 Bo 0")
	wantRanking(bo.Get(round), "1 Name hidden")
	c.pageOf("Ann").Press("#hide")

	c.pageOf("Ann").Press("#remove")
	wantTable(bo.Get(c.path), "1 Bo 0")
	wantRanking(bo.Get(round), "")
	ann.Post(c.path+"/join", "trainer=Annie").Expect(http.StatusUnprocessableEntity).Says("#notice", "removed you")
	ann.Post(c.round("")+"/play", "").Expect(http.StatusForbidden)
	c.pageOf("Ann").Press("#remove")
	wantTable(ann.Get(c.path), "1 Ann 100, 2 Bo 0")
	wantRanking(bo.Get(round), "1 Ann")
}

func TestLeavingGivesNoSecondTryAndDeletingTakesTheRows(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	ann, bo, cy, round := c.member("Ann"), c.member("Bo"), c.member("Cy"), c.round("")
	first, kept := ann.playBest(round), cy.playBest(round)
	bo.playBest(round)
	ann.Get(c.path).Open("#leave-club").Press(yes).Says("#done", "left the club")
	ann.Post(c.path+"/join", "trainer=Ann").Location()
	if again := ann.Post(round+"/play", "").Location(); !strings.HasPrefix(again, first.game) {
		t.Errorf("a second try is at %s", again)
	}
	elsewhere := c.site.visitor(t)
	if elsewhere.useCard(c.cardOf("Ann")); elsewhere.join(round, "").game != first.game {
		t.Error("the new card gives a second try")
	}
	bo.Post("/account/delete", "confirm=yes").Location()
	wantTable(c.Get(c.path), "1 Cy 100, 2 Ann 0")

	c.Get("/account").Press("#delete-all").Says("#question", "1 hosted club with all its members").Press(yes)
	cy.Get(c.path).Expect(http.StatusNotFound)
	cy.Get(kept.game + "/review").Expect(http.StatusOK)
}

func TestADeletedClubLeavesMembersTheirGamesAndNobodyElses(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	ann, bo := c.member("Ann"), c.member("Bo")
	for range 3 {
		round := c.round("")
		ann.join(round, "")
		bo.join(round, "")
	}
	c.pageOf("Bo").Open("#replace-card").Press(yes)
	c.Post(c.path+"/delete", "confirm=yes").Location()
	if status, err := c.site.store.Status(t.Context()); err != nil || status.Games != 3 || status.Players != 3 || countGames(ann) != 3 {
		t.Errorf("Ann sees %d games, and the site has %+v (%v)", countGames(ann), status, err)
	}
	ann.Header.Set("HX-Request", "true")
	if ann.Get(c.path).Header().Get("HX-Refresh") == "" {
		t.Error("an open page goes on asking")
	}
}

func TestADailyTrekCountsForTheSeatThatBeganIt(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "counts=daily")
	c.Post(c.path+"/members", "names=Ann%0ABo%0ACy").Location()
	shared, second, phone := c.site.visitor(t), c.site.visitor(t), c.site.visitor(t)
	shared.useCard(c.cardOf("Ann"))
	begun := shared.join("/trek", "Ann").walkUntil(trek.Rows-1, true)
	second.useCard(c.cardOf("Ann"))
	second.join("/trek", "Ann").walkUntil(trek.Rows, false)
	shared.useCard(c.cardOf("Bo"))
	begun.walkUntil(trek.Rows, true)
	phone.join("/trek", "Cy").walkUntil(trek.Rows, true)
	wantTable(phone.useCard(c.cardOf("Cy")), "1 Ann 100, 1 Cy 100, 3 Bo 0")
}

func TestSigningInKeepsTheSeatThatHasPlayed(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	laptop, phone := c.member("Ann"), c.member("Ann B")
	played := phone.playBest(c.round(""))
	code := laptop.Post("/account/code", "confirm=yes").Text("#recovery-code")
	phone.Post("/account/recover", "games=ask&code="+code).Follow().Says("#question", "Ann’s stays behind").Press("[value=bring]")
	laptop.Get(c.path).Says("#open-rounds", "You are Ann B")
	laptop.Get(played.game + "/summary").Expect(http.StatusOK)
}

func TestARoundsReviewsWaitUntilItClosesOrTheHostSays(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	ann := c.member("Ann")
	for _, open := range []func(string){c.close, func(round string) { c.Get(round).Press("#reviews") }} {
		round := c.round("")
		e := ann.join(round, "").walkUntil(trek.Rows, false)
		e.Get(e.game+"/review").Expect(http.StatusNotFound).Says("#notice", "when the round closes")
		if e.summary().Has(".lessons li, #see-review") || ann.Get(round).Has("#ranked a") {
			t.Error("the best choices are on show")
		}
		open(round)
		e.Get(e.game + "/review").Expect(http.StatusOK)
	}
	e := ann.playBest(c.round("reviews=now"))
	e.Get(e.game + "/review").Expect(http.StatusOK)
}

func TestAHostMakesAClubOnceAndUpToTheLimit(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	v.Post("/clubs", "title=7b&counts=weekly").Expect(http.StatusUnprocessableEntity).Says("#notice", "rounds or daily")
	v.Post("/clubs", "title=+").Expect(http.StatusUnprocessableEntity)
	form := v.Get("/clubs")
	if a, b := form.PressWith("#create-club", "title=7b"), form.PressWith("#create-club", "title=7b"); a.Text("#club-code") != b.Text("#club-code") {
		t.Error("two taps made two clubs")
	}
	for i := range club.MaxPerHost - 1 {
		v.Post("/clubs", "title="+strconv.Itoa(i)).Location()
	}
	v.Post("/clubs", "title=More").Expect(http.StatusUnprocessableEntity).Says("#notice", "50 clubs")
}

func TestTitlesThatNobodyTypedAreInEachReadersLanguage(t *testing.T) {
	t.Parallel()
	c := newSite(t, Config{}).club(t, "")
	typed, ann := c.round("title=Round+1"), c.member("Ann")
	form := c.Get("/challenges?club=" + path.Base(c.path))
	if got := form.Find("#title").AttrOr("placeholder", ""); got != "Round 2" {
		t.Errorf("the form offers the title %q", got)
	}
	numbered := form.Press("#create-challenge").Says("h1", "Round 2").Request.URL.Path
	today := daily.Of(c.site.store.Now().UTC())
	titles := map[string]message.Message{
		typed:    message.Verbatim("Round 1"),
		numbered: message.New("title.round", message.Text("Number", "2")),
		"/trek":  message.New("title.daily.trek", message.Nested("Date", today.Date())),
		ann.Post(ann.join("/trek", "Ann").game+"/challenge", "").Location(): message.New("title.trainer", message.Text("Name", "Ann")),
	}
	for _, l := range locale.Languages() {
		ann.Header.Set("Accept-Language", l.Tag.String())
		for page, title := range titles {
			ann.Get(page).Says("h1", l.Text(title))
		}
		ann.Get(c.path).Says("#open-rounds", l.Text(titles[numbered]))
		ann.Get("/").Says("main", l.Text(titles["/trek"]))
		c.Header.Set("Accept-Language", l.Tag.String())
		if got := c.csv(c.path + "/table.csv")[0][2:]; !slices.Equal(got, []string{"Round 1", "Round 2"}) {
			t.Errorf("in %s the table's columns are %q", l.Tag, got)
		}
	}
}
