package views_test

import (
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/internal/forms"
	farmview "github.com/tallgrass/tallgrass/views/farm"
	"github.com/tallgrass/tallgrass/views/play"
)

func TestPatchedPagesEqualFreshOnes(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	made, kept := map[game.Action]int{}, map[string]int{}
	check := func(g game.Game, move game.Move) {
		move.Confirmed = true
		after, _, err := g.Play(move)
		if err != nil {
			return
		}
		made[move.Action]++
		from := play.Place{Page: play.FarmPage, Selected: anyCell(dice, g), ListView: dice.IntN(8) == 0}
		to := from
		if forms.NamesACell(move.Action) {
			if to.Selected = &move.At; dice.IntN(2) == 0 {
				from.Selected = to.Selected
			}
		}
		before := viewOf(g, from, nil)
		patched := draw(t, viewOf(after, to, &play.View{Game: g, Place: from}))
		for _, id := range patch(t, draw(t, before), patched) {
			kept[strings.TrimRight(id, "-,0123456789")]++
		}
		if diff := cmp.Diff(tags(t, draw(t, viewOf(after, to, nil))), tags(t, patched)); diff != "" {
			t.Fatalf("%+v at turn %d, from %s (-fresh +patched):\n%s", move, g.Turn, from.URL(""), diff)
		}
	}
	coached(t, game.Adventure, func(g game.Game) bool {
		advised := coach.Advise(g).Move
		if g.Meeting == nil && advised.Action != game.Hunt || dice.IntN(20) == 0 {
			check(g, advised)
			check(g, anyFarmMove(dice, g))
		}
		return g.Adventure.Day == 22
	})

	for _, action := range slices.Concat(farmActions, []game.Action{game.Evolve, game.Claim}) {
		if made[action] == 0 {
			t.Errorf("no %s was tried", action)
		}
	}
	for _, id := range strings.Fields("tabs land-title map legend books growth helper-choice upgrade-offer staff skip-ahead-form bankrupt-form demolish-form evolve-form") {
		if kept[id] == 0 {
			t.Errorf("#%s was never kept", id)
		}
	}
}

var farmActions = []game.Action{
	game.Build, game.Hire, game.Upgrade, game.Dismiss, game.Demolish, game.SetHelper, game.Restock, game.EndDay, game.SkipAhead, game.Bankrupt,
}

// anyCell is mostly on a property, sometimes anywhere and sometimes none.
func anyCell(dice *rand.Rand, g game.Game) *farm.Cell {
	properties := g.Adventure.Farm.Properties
	switch roll := dice.IntN(8); {
	case roll == 0:
		return nil
	case roll == 1 || len(properties) == 0:
		return &farm.Cell{X: dice.IntN(farm.MapSize), Y: dice.IntN(farm.MapSize)}
	}
	corner := properties[dice.IntN(len(properties))].At
	return &farm.Cell{X: corner.X + dice.IntN(4), Y: corner.Y + dice.IntN(2)}
}

// anyFarmMove is one that the rules allow, if a few tries find one.
func anyFarmMove(dice *rand.Rand, g game.Game) game.Move {
	move := game.Move{Action: farmActions[dice.IntN(len(farmActions))], Quantity: 1}
	for range 20 {
		move.Property, move.Worker = farm.PropertyKinds()[dice.IntN(2)].Kind, farm.WorkerKinds()[dice.IntN(4)].Kind
		move.On, move.Entry = dice.IntN(2) == 0, append(g.IdleHelpers(1), game.NoEntry, game.NoEntry)[dice.IntN(2)]
		if cell := anyCell(dice, g); cell != nil {
			if move.At = *cell; g.Check(move) == nil {
				break
			}
		}
	}
	return move
}

func viewOf(g game.Game, place play.Place, before *play.View) *play.View {
	return &play.View{Game: g, Place: place, Before: before, ID: "abc", Reply: play.SwapMove, Advice: coach.Advise(g)}
}

func draw(t *testing.T, p *play.View) *goquery.Selection {
	t.Helper()
	var html strings.Builder
	if err := farmview.Page(p).Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
	if err != nil {
		t.Fatal(err)
	}
	return document.Find("#page")
}

// patch does to a reply what htmx and patches.js do, and returns the ids that were kept.
func patch(t *testing.T, shown, reply *goquery.Selection) (kept []string) {
	t.Helper()
	only := func(within *goquery.Selection, selector string) *goquery.Selection {
		found := within.Find(selector)
		if found.Length() != 1 {
			t.Fatalf("the page has %d of %s, want 1", found.Length(), selector)
		}
		return found
	}
	mapParts := reply.Find("#map-patch").Remove().Children()
	for _, stub := range reply.Find("[hx-preserve]").EachIter() {
		id := stub.AttrOr("id", "")
		kept = append(kept, id)
		stub.ReplaceWithSelection(only(shown, `[id="`+id+`"]`))
	}
	for _, part := range mapParts.EachIter() {
		if !part.Is("button") {
			only(reply, "#"+part.AttrOr("id", "")).ReplaceWithSelection(part)
		}
		for cell := range strings.FieldsSeq(part.AttrOr("value", "")) {
			label := strings.Replace(cell, ",", ", ", 1) + ": " + part.AttrOr("aria-label", "")
			only(reply, `.map [value="`+cell+`"]`).ReplaceWithSelection(part.Clone().SetAttr("value", cell).SetAttr("aria-label", label))
		}
	}
	reply.Find(`[name="turn"]`).SetAttr("value", reply.AttrOr("data-turn", ""))
	reply.RemoveAttr("data-turn")
	return kept
}

var betweenTags = regexp.MustCompile(`> *<`)

func tags(t *testing.T, page *goquery.Selection) string {
	t.Helper()
	html, err := goquery.OuterHtml(page)
	if err != nil {
		t.Fatal(err)
	}
	return betweenTags.ReplaceAllString(html, ">\n<")
}
