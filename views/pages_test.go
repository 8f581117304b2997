package views_test

import (
	"strings"
	"testing"

	"github.com/PuerkitoBio/goquery"
	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/request"
	farmview "github.com/tallgrass/tallgrass/views/farm"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/review"
)

func render(t *testing.T, component templ.Component) *goquery.Document {
	t.Helper()
	var html strings.Builder
	if err := component.Render(t.Context(), &html); err != nil {
		t.Fatal(err)
	}
	document, err := goquery.NewDocumentFromReader(strings.NewReader(html.String()))
	if err != nil {
		t.Fatal(err)
	}
	return document
}

func viewOf(g game.Game, page play.Page) *play.View {
	return &play.View{Game: g, Place: play.Place{Page: page}, ID: "abc", Advice: coach.Advise(g)}
}

// adventureAfter is a new Adventure with money to spare, after some moves.
func adventureAfter(t *testing.T, moves ...game.Move) game.Game {
	t.Helper()
	g := coached(t, game.Adventure, func(game.Game) bool { return true })
	g.Adventure.Farm.Money = 5_000
	for _, move := range moves {
		var err error
		move.Confirmed = true
		if g, _, err = g.Play(move); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

func TestNothingIsOnSaleWhileTheShopIsClosed(t *testing.T) {
	g := adventureAfter(t, game.Move{Action: game.Bankrupt})
	g.Adventure.Requests[0] = request.Request{Kind: request.WithBall, Ball: g.Specials()[0], Need: 1, LastDay: 9}
	if got := render(t, play.MainPage(viewOf(g, play.HuntPage))).Find("#requests li").First().Text(); !strings.Contains(got, "the shop is closed") {
		t.Errorf("the request says %q", got)
	}
}

func TestTheForecastPromisesNoHarvestOfNothing(t *testing.T) {
	g := adventureAfter(t, game.Move{Action: game.Build, Property: farm.Cattlefarm})
	g.Adventure.Stores.Berries = 1
	if got := render(t, farmview.Page(viewOf(g, play.FarmPage))).Find("#forecast").Text(); strings.Contains(got, "0 rice") || !strings.Contains(got, "1 berry") {
		t.Errorf("the forecast says %q", got)
	}
}

func TestACowThatDiesOnAnyNightIsToldOf(t *testing.T) {
	stocked := []game.Move{{Action: game.Build, Property: farm.Cattlefarm}, {Action: game.Hire, Worker: farm.Cow, Quantity: 1}}
	for range farm.Cow.Rules().Lifespan + 1 {
		g := adventureAfter(t, append(stocked, game.Move{Action: game.SkipAhead})...)
		warning := render(t, farmview.Page(viewOf(g, play.FarmPage))).Find(".day-end #result").Text()
		if died := len(g.Adventure.Farm.Properties[0].Workers) == 0; died != strings.Contains(warning, "cow") {
			t.Errorf("on day %d the cow is dead: %t, and the page says %q", g.Adventure.Day, died, warning)
		}
		stocked = append(stocked, game.Move{Action: game.EndDay})
	}
}

func TestNoLuckIsNotCalledAGain(t *testing.T) {
	r := game.Result{Scoring: game.Scoring{Throws: game.SafariLength}, Reviewed: true, Score: 100, Par: 100, Choices: make([]game.Choice, game.SafariLength)}
	if got := render(t, review.Sum(r)).Find("#sum").Text(); !strings.Contains(got, "Luck made no difference") {
		t.Errorf("the sum says %q", got)
	}
}

func TestAfterAWinByEvolvingTheMeetingGoesOn(t *testing.T) {
	g := adventureAfter(t, game.Move{Action: game.Hunt})
	g.Adventure.Win = &game.Win{Day: 1}
	g.Last.Move, g.Last.Events = game.Move{Action: game.Evolve}, []game.Event{{Kind: game.EventWon}}
	page := render(t, play.MainPage(viewOf(g, play.HuntPage)))
	if page.Find(`#play-on, [action$="/hunt"]`).Length() > 0 || page.Find("#throw-"+string(capture.Poke)).Length() == 0 {
		t.Errorf("the page offers %q", page.Find("main button").Text())
	}
}

func TestTheMapNamesEachCellAndHasOneTabStop(t *testing.T) {
	g := adventureAfter(t, game.Move{Action: game.Build, Property: farm.Farmland},
		game.Move{Action: game.Hire, Worker: farm.Employee, Quantity: 1}, game.Move{Action: game.EndDay},
		game.Move{Action: game.Hire, Worker: farm.Farmer, Quantity: 1})
	cells := render(t, farmview.Page(viewOf(g, play.FarmPage))).Find(".map button")
	if stops := cells.Not(`[tabindex="-1"]`).Length(); cells.Length() != 256 || stops != 1 {
		t.Errorf("the map has %d cells and %d tab stops", cells.Length(), stops)
	}
	for _, want := range []string{
		`[value="0,0"][aria-label="0, 0: Farmland 1"][data-sign="R1"]`,
		`[value="1,0"][aria-label="1, 0: Farmland"]:not([data-sign])`,
		`[value="1,1"][aria-label="1, 1: Farmland, Employee resting"][data-sign="e"][data-figure="employee-rest"]`,
		`[value="2,1"][aria-label="2, 1: Farmland, Farmer"][data-sign="r"][data-figure="farmer"]`,
		`[value="15,9"][aria-label="15, 9: ground"]`,
	} {
		if !cells.Is(want) {
			t.Errorf("no cell is %s", want)
		}
	}
}

func TestTheStyleSheetAndScriptsAreGivenTheirWords(t *testing.T) {
	t.Parallel()
	g := adventureAfter(t, game.Move{Action: game.Hunt})
	g.Adventure.Requests[0] = request.Request{Kind: request.WithBall, Ball: capture.Great, Need: 1, LastDay: 3}
	hunt, farm := render(t, play.MainPage(viewOf(g, play.HuntPage))), render(t, farmview.Page(viewOf(g, play.FarmPage)))
	for _, c := range []struct{ got, want string }{
		{hunt.Find("#journal-lines").AttrOr("data-placeholder", ""), "Your story starts here."},
		{hunt.Find("#throw-great b").AttrOr("data-requested", ""), "wanted"},
		{hunt.Find("#throw-poke b").AttrOr("data-requested", ""), ""},
		{farm.Find("#page").AttrOr("data-cell-chosen", ""), "{title}. Its actions follow the map."},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
