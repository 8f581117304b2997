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
	if page.has("#see-perks") {
		page = v.get(path + "/hunt")
	}
	if page.has(".hunt") && !page.has("#win") && (page.Find("main [data-next]").Length() != 1 || page.has("main .primary:not([data-next])")) {
		t.Fatalf("%q has not one button", page.text("#what-next"))
	}
	if page.has("#follow-advice") {
		return page.press("#follow-advice").confirmed()
	}
	return page.press("main [data-next]").confirmed()
}

func (r reply) confirmed() reply {
	if r.has("#confirm") {
		return r.press("#confirm")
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
	v.post(path+"/moves/"+string(move.Action), form.Encode()).expect(http.StatusSeeOther)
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
	page := v.get(v.start("mode=adventure")+"/hunt").says("#medals", "by day 19 for gold, or by day 30 for silver")
	if page.has("#requests, #bait, #perks, .trails, #rice") {
		t.Error("the first page is busier than it need be")
	}
}

func TestAWholeAdventureUnfoldsOnItsPages(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	hunt := func() reply { return v.get(path + "/hunt") }

	v.obeyUntil(t, path, func(g game.Game, _ game.Move) bool {
		return g.Meeting != nil && !g.Meeting.Startled && len(g.Serves(*g.Meeting, "")) > 0
	})
	hunt().says(".result", "Wanted for “Catch")

	g, move := v.obeyUntil(t, path, func(g game.Game, move game.Move) bool {
		return move.Action == game.Claim && g.Adventure.Requests[move.Request].Kind == request.OfType
	})
	hunt().press("#claim-"+strconv.Itoa(move.Request+1)).says("#result", "paid "+locale.Text(g.Pay(g.Adventure.Requests[move.Request]).Message()))

	g, _ = v.obeyUntil(t, path, advised(game.ChoosePerk))
	perk := g.PerksOnOffer()[2]
	hunt().press("#perk-"+string(perk)).says("#result", "You chose "+perk.Name())
	v.get(path+"/inventory").says("#badges", "✓ earned").says("#badges", locale.Text(perk.Effect()))

	g, move = v.obeyUntil(t, path, advised(game.Evolve))
	name, cell := g.Dex.At(move.Entry).Label(), strings.ReplaceAll(move.At.String(), " ", "")
	evolved := v.get(path+"/farm?cell="+cell).says(".map", "Ready!").says("#growth", "ready to evolve").
		pressWith("#evolve", "entry="+strconv.Itoa(move.Entry+1)).says("#result", "evolved into "+name).says("#evolution", name)
	if evolved.text("#caught") != strconv.Itoa(g.Caught.Len()+1) {
		t.Errorf("%s species are caught", evolved.text("#caught"))
	}
	v.get(path+"/pokedex?show=caught&q="+strconv.Itoa(move.Entry+1)).says("#statistics", "Raised")
	v.upload("/games/import", v.export(path), "").expect(http.StatusSeeOther)

	v.obeyUntil(t, path, func(_ game.Game, move game.Move) bool { return move.Bait })
	hunt().press("#bait-in-Anywhere").says("#status", "Asleep").says(".nameplate", "New")

	_, move = v.obeyUntil(t, path, advised(game.Trail))
	hunt().press("#trail-"+strconv.Itoa(move.Entry+1)).says("#weaken", "costs a star").press("#weaken").says("#patience", "★☆")

	g, move = v.obeyUntil(t, path, func(g game.Game, move game.Move) bool {
		next, _, _ := g.Play(move)
		return next.Won()
	})
	g = v.makeMove(t, path, g, move)
	medal := game.MedalFor(g.Dex.Len(), g.Adventure.Day).Name()
	v.get(path+"/summary").says("#medal", medal+" medal").says("#story", "It all began with").says("#story", "filled the last page")
	if alt := v.get("/trainer").Find("#records .medal").AttrOr("alt", ""); alt != medal+" medal" {
		t.Errorf("the card shows %q", alt)
	}
}
