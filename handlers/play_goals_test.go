package handlers

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/request"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// pressAdvised presses the one button that the page sets before the others.
func pressAdvised(t *testing.T, v *visitor, page reply, path string) reply {
	t.Helper()
	if page.Has("#see-perks") {
		page = v.Get(path + "/hunt")
	}
	if page.Has(".hunt") && !page.Has("#win") && (page.Find("main [data-next]").Length() != 1 || page.Has("main .primary:not([data-next])")) {
		t.Fatalf("%q has not one button", page.Text("#what-next"))
	}
	if page.Has("#follow-advice") {
		return confirmIfAsked(page.Press("#follow-advice"))
	}
	return confirmIfAsked(page.Press("main [data-next]"))
}

func confirmIfAsked(r reply) reply {
	if r.Has("#confirm") {
		return r.Press("#confirm")
	}
	return r
}

// obeyUntil makes the coach's moves without the pages, and returns the first advice that is wanted.
func (v *visitor) obeyUntil(t *testing.T, path string, wanted func(game.Game, game.Move) bool) (game.Game, game.Move) {
	t.Helper()
	for g := v.saved(path); !g.Won(); {
		move := coach.Advise(g).Move
		if wanted(g, move) {
			return g, move
		}
		g = v.makeMove(t, path, g, move)
	}
	t.Fatal("the game was won first")
	return game.Game{}, game.Move{}
}

func (v *visitor) makeMove(t *testing.T, path string, g game.Game, move game.Move) game.Game {
	t.Helper()
	form := forms.Values(forms.EncodeMove(move)...)
	form.Set("turn", strconv.Itoa(g.Turn))
	v.Post(path+"/moves/"+string(move.Action), form.Encode()).Expect(http.StatusSeeOther)
	next, _, err := g.Play(move)
	if err != nil {
		t.Fatal(err)
	}
	return next
}

func advised(action game.Action) func(game.Game, game.Move) bool {
	return func(_ game.Game, move game.Move) bool { return move.Action == action }
}

func TestDayOneShowsNoneOfWhatComesLater(t *testing.T) {
	v := newVisitor(t)
	page := v.Get(v.start("mode=adventure")+"/hunt").Says("#medals", "by day 19 for gold, or by day 30 for silver")
	if page.Has("#requests, #bait, #perks, .trails, #rice") {
		t.Error("the first page is busier than it need be")
	}
}

func TestAWholeAdventureUnfoldsOnItsPages(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	hunt := func() reply { return v.Get(path + "/hunt") }

	v.obeyUntil(t, path, func(g game.Game, _ game.Move) bool {
		return g.Meeting != nil && !g.Meeting.Startled && len(g.Serves(*g.Meeting, "")) > 0
	})
	hunt().Says(".result", "Wanted for “Catch")

	g, move := v.obeyUntil(t, path, func(g game.Game, move game.Move) bool {
		return move.Action == game.Claim && g.Adventure.Requests[move.Request].Kind == request.OfType
	})
	hunt().Press("#claim-"+strconv.Itoa(move.Request+1)).Says("#result", "paid "+locale.English.Text(g.Pay(g.Adventure.Requests[move.Request]).Message()))

	g, _ = v.obeyUntil(t, path, advised(game.TakePerk))
	perk := g.PerksOnOffer()[2]
	hunt().Press("#perk-"+string(perk)).Says("#result", "You chose "+locale.English.Text(perk.Name()))
	v.Get(path+"/inventory").Says("#badges", "✓ earned").Says("#badges", locale.English.Text(perk.Effect()))

	g, move = v.obeyUntil(t, path, advised(game.Evolve))
	name, cell := g.Dex.At(move.Entry).Label(), strings.ReplaceAll(move.At.String(), " ", "")
	ready := v.Get(path + "/farm?cell=" + cell)
	if !ready.Has(".map .growth polygon") {
		t.Error("the map has no star for the helper")
	}
	evolved := ready.Says("#growth", "ready to evolve").PressWith(
		"#evolve", "entry="+strconv.Itoa(move.Entry+1)).
		Says(
			"#result", "evolved into "+name).Says(
		"#evolution", name)

	if evolved.Text("#caught") != strconv.Itoa(g.Caught.Len()+1) {
		t.Errorf("%s species are caught", evolved.Text("#caught"))
	}
	v.Get(path+"/pokedex?show=caught&q="+strconv.Itoa(move.Entry+1)).Says("#statistics", "Raised")
	v.Upload("/games/import", v.export(path), "").Expect(http.StatusSeeOther)

	v.obeyUntil(t, path, func(_ game.Game, move game.Move) bool { return move.Bait })
	hunt().PressWith("#hunt-in-anywhere", "bait=yes").Says("#status", "Asleep").Says(".nameplate", "New")

	_, move = v.obeyUntil(t, path, advised(game.Trail))
	hunt().Press("#trail-"+strconv.Itoa(move.Entry+1)).Says("#weaken", "costs 2 stars").Press("#weaken").Says("#patience", "★☆☆")

	g, move = v.obeyUntil(t, path, func(g game.Game, move game.Move) bool {
		next, _, _ := g.Play(move)
		return next.Won()
	})
	g = v.makeMove(t, path, g, move)
	medal := locale.English.Text(game.MedalFor(g.Dex.Len(), g.Adventure.Day).Name())
	v.Get(path+"/summary").Says("#medal", medal+" medal").Says("#story", "It all began with").Says("#story", "filled the last page")
	if alt := v.Get("/trainer").Find("#records .medal").AttrOr("alt", ""); alt != medal+" medal" {
		t.Errorf("the card shows %q", alt)
	}
}
