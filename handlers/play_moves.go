package handlers

import (
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/play"
	trekview "github.com/tallgrass/tallgrass/views/trek"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) move(x *exchange) error {
	turn, move, notMade := readMove(x)
	if x.device == "" || errors.Is(notMade, forms.ErrUnknownAction) {
		return db.ErrNotFound
	}
	if err := s.throttle(x, moving); err != nil {
		return err
	}
	var g db.Game
	var err error
	if notMade == nil {
		g, notMade = s.Store.MakeMove(x.ctx, x.device, x.gameID(), turn, move)
	} else if g, err = s.loadGame(x); err != nil {
		return err
	}
	if g.Over && move.Action == game.Throw { // with the final statistics, it passes 4 KB at the fastest level
		return x.compressTightly(func() error { return s.answerMove(x, g, move, notMade) })
	}
	return s.answerMove(x, g, move, notMade)
}

func readMove(x *exchange) (turn int, move game.Move, err error) {
	if move, err = forms.DecodeMove(game.Action(x.r.PathValue("move")), x.r.Form); err == nil {
		turn, err = forms.Whole(x.r.Form, "turn")
	}
	return turn, move, err
}

// answerMove shows the game as the move left it. notMade is nil if it was made just now.
func (s *server) answerMove(x *exchange, g db.Game, move game.Move, notMade error) error {
	made := notMade == nil || errors.Is(notMade, db.ErrRepeated)
	stale := errors.Is(notMade, db.ErrStaleTurn)
	if !made && !stale && !isRefusal(notMade) {
		return notMade
	}
	succeeded := made || refusal.CauseOf(notMade) == refusal.NotNow && keepsHelper(g.Game, move)
	place := placeAfter(g, move, made, x.r.Form)
	if succeeded && !x.fromHTMX() {
		return x.redirect(place.URL(string(g.ID)) + place.Fragment(move))
	}
	view, err := s.newView(x, g, place, notMade == nil)
	if err != nil {
		return err
	}
	if refusal.CauseOf(notMade) == refusal.Unconfirmed {
		// A question gets a history entry of its own, so that Back means "no".
		back := refererInGame(x, view)
		x.w.Header().Set("HX-Push-Url", back)
		return x.render(http.StatusOK, play.Question(view, ui.SayError(x.ctx, notMade), move, back))
	}
	x.w.Header().Set("HX-Replace-Url", place.URL(string(g.ID)))
	switch {
	case succeeded:
		view.Fresh = made
		return s.showPage(x, http.StatusOK, g, view)
	case stale:
		view.Notice = ui.T(x.ctx, "play.stale")
		return s.showPage(x, http.StatusConflict, g, view)
	}
	view.Notice, view.Refused = ui.SayError(x.ctx, notMade), play.Refused{Action: move.Action, Form: x.r.Form}
	return s.showPage(x, http.StatusUnprocessableEntity, g, view)
}

// keepsHelper reports whether a move names the helper that its property has already.
// The rules refuse that, but for the player there is just nothing to do.
func keepsHelper(g game.Game, move game.Move) bool {
	if move.Action != game.SetHelper || !g.Offers(game.SetHelper) || g.Over {
		return false
	}
	property, _ := g.Adventure.Farm.PropertyAt(move.At)
	return property.Helper != nil && property.Helper.ID == move.Entry
}

// refererInGame is the page of this game that the move came from, with its filters.
func refererInGame(x *exchange, view *play.View) string {
	from, err := url.Parse(x.r.Referer())
	if err != nil || !strings.HasPrefix(from.Path, view.Path("")) || strings.HasPrefix(from.Path, view.Path("moves/")) {
		return view.URL(view.ID)
	}
	return from.RequestURI()
}

// placeAfter is where a move leaves the player.
func placeAfter(g db.Game, move game.Move, made bool, form url.Values) play.Place {
	place := placeIn(play.Page(form.Get("from")), form)
	_, won := g.LastEvent(game.EventWon)
	switch {
	case g.Over, made && won && move.Action == game.Evolve:
		place.Page = play.SummaryPage
	case forms.NamesACell(move.Action), move.Action == game.Bankrupt:
		place.Page = play.FarmPage
	case (move.Action == game.Claim || move.Action == game.ClaimAll) && place.Page != play.FarmPage:
		place.Page = play.HuntPage
	case move.Action == game.Buy:
		place.Page = play.ShopPage
	case move.Action == game.EndDay, move.Action == game.SkipAhead:
		// The hunt page has no room for a ledger, let alone a bankruptcy.
		if _, bankrupt := g.LastEvent(game.EventBankrupt); place.Page != play.HuntPage || made && bankrupt {
			place.Page = play.FarmPage
		}
	}
	if !place.Page.ExistsIn(g.Game) {
		place.Page = play.HuntPage
	}
	return place
}

func placeIn(page play.Page, values url.Values) play.Place {
	place := play.Place{Page: page, ListView: values.Get("view") == "list"}
	if spot, found := trekview.ParsePlace(values.Get("spot")); found {
		place.Spot = &spot
	}
	if values.Has("cell") || values.Has("x") {
		if cell, err := forms.Cell(values); err == nil && cell.OnMap() {
			place.Selected = &cell
		}
	}
	return place
}
