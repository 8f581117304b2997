package handlers

import (
	"cmp"
	"fmt"
	"math"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func (v *visitor) safari(fields string) *entrant {
	return &entrant{visitor: v, game: v.start(fields + "&mode=safari")}
}

func TestASafarisSummaryLeadsWithItsFiguresAndSharesNoCreature(t *testing.T) {
	e := newVisitor(t).safari("")
	e.throwUntil(29, worstFirst).Get(e.game+"/review").Expect(http.StatusNotFound).Says("#notice", "no hints")
	if e.summary().Has("#skill, #luck, #share") {
		t.Error("the summary gives hints during play")
	}
	g := e.throwUntil(30, worstFirst).saved(e.game)
	r, _ := g.Result()
	page := e.summary()
	got := []string{page.Text("#score"), page.Text("#points"), page.Text("#par"), page.Text("#skill"), page.Text("#luck")}
	if want := strings.Fields(fmt.Sprint(r.Score, r.Score, 275, r.RoundedSkill(), math.Round(r.Luck()))); !slices.Equal(got, want) || r.Score == 0 {
		t.Errorf("got %q, want %q", got, want)
	}
	lines := strings.Split(page.Find("#share").Text(), "\n")
	if len(lines) != 6 || lines[0] != "Tallgrass · Safari in Kanto" || lines[1] != fmt.Sprintf("Score %d · Skill %d", r.Score, r.RoundedSkill()) || lines[5] != "http://tallgrass.home/" {
		t.Fatalf("got %q", lines)
	}
	for i, tile := range []rune(strings.Join(lines[2:5], "")) {
		if choice := r.Choices[i]; strings.ContainsRune("🟩🟢", tile) != choice.Caught || strings.ContainsRune("🟩⬜", tile) != (choice.Cost <= 0.5) {
			t.Errorf("throw %d, %+v, is %c", i+1, choice, tile)
		}
	}
	dearest := slices.MaxFunc(r.Choices, func(a, b game.Choice) int { return cmp.Compare(a.Cost, b.Cost) })
	review := e.Get(e.game+"/review").Says("#lessons li:first-child", fmt.Sprintf("cost %.1f points. %s", dearest.Cost, g.Dex.At(dearest.Entry).Name))
	if review.Says("#lessons", locale.English.Text(dearest.Best.Ball.Name())).Find("#review tbody tr").Length() != 30 || !review.Has("#score-chart polyline") {
		t.Error("the review lacks a meeting or its chart")
	}
}

func TestAQuitSafariHasAScoreAndNoSkill(t *testing.T) {
	v := newVisitor(t)
	e := v.safari("dex="+v.sureCatches("Tuft")).throwUntil(2, bestFirst)
	e.Get(e.game+"/hunt").Says("#worth", "3 points").Says("#points", "6")
	if e.quit().summary().Says("#score", "6").Has("#skill") || e.Get(e.game+"/review").Find("#review tbody tr").Length() != 2 {
		t.Error("it has a skill, or no review of its two throws")
	}
}

func TestASafariFromBeforeScoresShowsItsScoreAndNoReview(t *testing.T) {
	v := newVisitor(t)
	played := v.safari("").throwUntil(20, bestFirst)
	released := regexp.MustCompile(`"safari":\{.*?\]\},`).ReplaceAllString(v.export(played.game), "")
	old := v.playing(v.Upload("/games/import", released, ""))
	old.throws = played.throws
	page := old.throwUntil(30, bestFirst).summary().Says("#score", played.throwUntil(30, bestFirst).summary().Text("#score"))
	if page.Has("#skill, #see-review") {
		t.Error("it has a skill or a review")
	}
	v.Get(old.game+"/review").Expect(http.StatusNotFound).Says("#notice", "no review")
}

// The last throw's reply is the heaviest, with the statistics of every entry.
func TestTheLastThrowsReplyIsLightOnEveryBuiltInPokedex(t *testing.T) {
	s := newSite(t, Config{})
	for _, region := range dex.Regions() {
		v := s.visitor(t)
		e := v.safari("dex="+region.ID).throwUntil(game.SafariLength-1, worstFirst)
		e.Post(e.game+"/moves/hunt", "turn=58").Location()
		e.Header = http.Header{"Hx-Request": {"true"}, "Accept-Encoding": {"gzip"}}
		if size := e.Post(e.game+"/moves/throw", "turn=59&ball=ultra").Expect(http.StatusOK).Body.Len(); size >= 4_000 {
			t.Errorf("%s: %d bytes", region.Name, size)
		}
	}
}
