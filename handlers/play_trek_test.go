package handlers

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/trek"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// stored reads the database, since an open challenge's game has no export.
func (e *entrant) stored() game.Game {
	e.T.Helper()
	request := e.NewRequest(http.MethodGet, "/", "", nil)
	key, _ := e.site.store.CookieKey(e.T.Context())
	g, err := e.site.store.Game(e.T.Context(), newCookies(key).device(request), db.GameID(strings.TrimPrefix(e.game, "/games/")))
	if err != nil {
		e.T.Fatal(err)
	}
	return g.Game
}

// walkUntil makes the best steps, or else the worst, until so many are made.
func (e *entrant) walkUntil(steps int, best bool) *entrant {
	e.T.Helper()
	g := e.stored()
	solution := g.Trek.Map.Puzzle(g.Dex).Solve(trek.Start())
	for ; g.Turn < steps; g = e.stored() {
		at := g.TrekPosition()
		choices := slices.SortedFunc(at.Choices(), func(a, b trek.Choice) int {
			return int(1e6 * (solution.Outlook(at, a).Value() - solution.Outlook(at, b).Value()))
		})
		if best {
			slices.Reverse(choices)
		}
		e.Post(e.game+"/moves/step", fmt.Sprintf("turn=%d&lane=%d&ball=%s", g.Turn, choices[0].Lane, g.Trek.Map.Balls()[choices[0].Kind])).Location()
	}
	return e
}

func (v *visitor) trek(fields string) *entrant {
	return &entrant{visitor: v, game: v.start("mode=trek&" + fields)}
}

func TestATrekIsPlayedByItsButtonsAndTeachesItselfOnce(t *testing.T) {
	t.Parallel()
	e := newVisitor(t).trek("")
	page := e.Get(e.game + "/hunt")
	if far := page.Press("[name=spot][value='29']"); far.Has(".balls button:not([disabled])") || strings.Count(far.Text(".balls"), "%") != 4 {
		t.Errorf("a spot in row 10 offers %q", far.Text(".balls"))
	} else {
		far.Says("details", "HP")
		e.Get(far.Find("details a").AttrOr("href", "")).Expect(http.StatusOK).Says("#ranking", far.Text("#throw-great strong"))
	}
	var hints []string
	for range trek.Rows {
		hints = append(hints, page.Text("#hint"))
		page = page.Press("[data-spot=next]").Press(".balls button")
		if gone := page.Find("[data-spot=gone]").Length(); len(hints) == 1 && gone != 3 {
			t.Errorf("after a step to the left, %d spots are out of reach", gone)
		}
	}
	if !strings.Contains(hints[0], "then a ball") || !strings.Contains(hints[1], "bonus") || !strings.Contains(hints[2], "ranked, not your dice") {
		t.Errorf("the hints are %q", hints)
	}
	result, _ := e.stored().Result()
	page.Says("#score", strconv.Itoa(result.Score)).Says("#skill", strconv.Itoa(result.RoundedSkill())).Says("#par", fmt.Sprintf("%.0f", result.Par))
	if again := page.Press("#play-again"); !again.Has(".trail") || again.Text("#hint") == hints[0] {
		t.Errorf("the second Trek says %q", again.Text("#hint"))
	}
	e.Get("/trainer").Says("#latest-skill", strconv.Itoa(result.RoundedSkill())).Says("#collected", strconv.Itoa(e.stored().Caught.Len()))
	if e.Get("/trainer").Has("#records li") {
		t.Error("a Trek set a Safari's record")
	}
	for _, name := range []string{"pokedex", "pokedex/1", "inventory", "types", "journal"} {
		e.Get(e.game + "/" + name).Expect(http.StatusOK)
	}
}

func TestABadStepIsRefusedAndASecondTapRollsNothing(t *testing.T) {
	t.Parallel()
	e := newVisitor(t).trek("")
	e.Post(e.game+"/moves/step", "turn=0&lane=0&ball=poke").Location()
	before := e.export(e.game)
	e.Post(e.game+"/moves/step", "turn=0&lane=0&ball=poke").Location()
	e.Post(e.game+"/moves/step", "turn=0&lane=1&ball=poke").Expect(http.StatusConflict)
	for fields, want := range map[string]string{
		"lane=2&ball=poke": "two away", "lane=3&ball=poke": "no lane 3", "lane=-1&ball=poke": "no lane -1",
		"ball=poke": "lane", "lane=1&ball=master": "no Master Ball", "lane=1": "ball",
	} {
		e.Post(e.game+"/moves/step", "turn=1&"+fields).Expect(http.StatusUnprocessableEntity).Says("#notice", want)
	}
	if e.export(e.game) != before {
		t.Error("the game changed")
	}
	e.walkUntil(trek.Rows, true).Post(e.game+"/moves/step", "turn=10&lane=1&ball=poke").Expect(http.StatusUnprocessableEntity)
}

func TestATrekGoesOnTheSameAfterARestartAndOnAnotherServer(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	e := newSiteIn(t, folder, Config{}).visitor(t).trek("dex=johto").walkUntil(4, true)
	other := newVisitor(t)
	imported := other.playing(other.Upload("/games/import", e.export(e.game), ""))
	e.site = newSiteIn(t, folder, Config{})
	if e.walkUntil(trek.Rows, true).export(e.game) != imported.walkUntil(trek.Rows, true).export(imported.game) {
		t.Error("the two games differ")
	}
	if other.Get("/trainer").Has("#trek-skills") {
		t.Error("an imported Trek reached the card")
	}
}

func TestATreksResultAndReviewSayWhatWasLost(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	best, worst := v.trek("").walkUntil(trek.Rows, true), v.trek("").walkUntil(trek.Rows, false)
	best.summary().Says("#skill", "100").Says("#stars", "★★★")
	if review := v.Get(best.game+"/review").Says("#lessons", "within a point"); review.Has("mark") {
		t.Error("best play has a mark")
	}
	worst.summary().Says("#stars", "☆☆☆")
	result, _ := worst.stored().Result()
	row := result.Costliest(1)[0]
	review := v.Get(worst.game+"/review").Says("#lessons li:first-child", fmt.Sprintf("was worth %.0f more", result.Choices[row].Cost)).
		Says("#lessons li:first-child", fmt.Sprint("row ", row+1)).Says("#lessons li:first-child", "% × ")
	if marks := strings.Count(review.Text("mark"), "−"); marks != len(result.Costliest(trek.Rows)) || len(strings.Fields(review.Find("polyline").AttrOr("points", ""))) != trek.Rows+1 {
		t.Errorf("the map has %d marks, or no whole path", marks)
	}
	lines := strings.Split(best.summary().Find("#share").Text(), "\n")
	if len(lines) != 4 || strings.Trim(lines[2], "🟩⬜") != "" || len([]rune(lines[2])) != trek.Rows || strings.Contains(strings.Join(lines, ""), "Ball") {
		t.Errorf("the share text is %q", lines)
	}
}

func TestATreksBoardRanksBySkillAndThenByScore(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	host := s.visitor(t)
	host.Post("/challenges", "title=Mine&mode=adventure").Expect(http.StatusUnprocessableEntity).Says("#notice", "safari or trek")
	path := host.host("mode=trek")
	ann, bo := s.visitor(t).join(path, "Ann").walkUntil(trek.Rows, false), s.visitor(t).join(path, "Bo").walkUntil(trek.Rows, true)
	s.visitor(t).join(path, "Cy").walkUntil(trek.Rows, true)
	s.visitor(t).join(path, "Di").walkUntil(9, true)
	if *ann.stored().Trek.Map != *bo.stored().Trek.Map {
		t.Error("two players have different maps")
	}
	board := wantRanking(bo.Get(path), "1 Bo, 1 Cy, 3 Ann").Says("#board", "Skill decides, then score")
	bo.summary().Says("#better-than", "Better than 50% of the others")
	bo.Get(board.Find("#ranked a").Last().AttrOr("href", "")).Says("#skill", ann.summary().Text("#skill")).Says("#lessons", "was worth")
	bo.Get(bo.game + "/export").Expect(http.StatusUnprocessableEntity)
	host.Post(path+"/close", "").Location()
	wantRanking(bo.Get(path), "1 Bo, 1 Cy, 3 Ann, 4 Di")
	bo.summary().Press("#challenge-friend").Says("#join", "A Trek in Kanto")
}

func TestEachDayHasATrekBesideItsSafari(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	v, rival := s.visitor(t), s.visitor(t)
	rival.join("/trek", "Bo").walkUntil(trek.Rows, false)
	v.join("/trek", "Ann").walkUntil(trek.Rows, true).summary().Says("#better-than", "Better than 100% today")
	wantRanking(v.Get("/trek").Says("h1", "Daily Trek, 15 June 2026"), "1 Ann, 2 Bo")
	wantRanking(v.Get("/daily").Says("#play", "today’s Safari"), "")
	s.setClock(t, "2026-06-16T12:00:00Z")
	v.join("/daily", "Ann").throwUntil(1, bestFirst).Get("/").Says("#streak", "2").Says("#daily .primary", "Play today’s Trek")

	// A past day's seed is shown, and deals the same map again.
	for date, difficulty := range map[string]string{"2026-06-08": "/1", "2026-06-10": "/3", "2026-06-13": "/5", "2026-06-14": "/5"} {
		past := v.join("/trek/"+date, "Ann").stored()
		own := v.playing(v.Post("/games", fmt.Sprintf("trainer=Ann&mode=trek&seed=%s&dex=%s", past.Seed, regionOn(date)))).stored()
		if !strings.HasSuffix(past.Seed, difficulty) || *own.Trek.Map != *past.Trek.Map {
			t.Errorf("%s has the seed %s, or that deals another map", date, past.Seed)
		}
	}
}

func regionOn(date string) string {
	day, _ := time.Parse(time.DateOnly, date)
	return dex.Regions()[int(daily.Of(day))%len(dex.Regions())].ID
}
