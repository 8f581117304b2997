package handlers

import (
	"errors"
	"net/http"
	"net/url"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/views"
)

const staleNotice = "That move was not made: the game had moved on, perhaps in another tab. This is how it stands now."

func (s *server) move(x *exchange) error {
	turn, move, outcome := parseMove(game.Action(x.r.PathValue("move")), x.r.Form)
	if x.device == "" || errors.Is(outcome, errUnknownAction) {
		return db.ErrNotFound
	}
	if err := s.throttle(x, moving); err != nil {
		return err
	}
	var g db.Game
	var err error
	if outcome == nil {
		g, outcome = s.Store.Play(x.ctx, x.device, x.gameID(), turn, move)
	} else if g, err = s.loadGame(x); err != nil {
		return err
	}

	made := outcome == nil || errors.Is(outcome, db.ErrRepeated)
	stale := errors.Is(outcome, db.ErrStaleTurn)
	if !made && !stale && !isRefusal(outcome) {
		return outcome
	}
	place := placeAfter(g, move, made, x.r.Form)
	if made && !x.fromHTMX() {
		return x.redirect(place.URL(string(g.ID)))
	}
	play, err := s.newPlay(x, g, place, outcome == nil)
	if err != nil {
		return err
	}
	if refusal.CauseOf(outcome) == refusal.Unconfirmed {
		return x.render(http.StatusOK, views.Question(play, outcome.Error(), move))
	}
	x.w.Header().Set("HX-Replace-Url", place.URL(string(g.ID)))
	switch {
	case made:
		play.Fresh = true
		return s.showPage(x, http.StatusOK, g, play)
	case stale:
		play.Notice = staleNotice
		return s.showPage(x, http.StatusConflict, g, play)
	}
	play.Notice = outcome.Error()
	return s.showPage(x, http.StatusUnprocessableEntity, g, play)
}

// placeAfter is where a move leaves the player.
func placeAfter(g db.Game, move game.Move, made bool, form url.Values) views.Place {
	place := placeIn(views.Page(form.Get("from")), form)
	switch {
	case g.Over:
		place.Page = views.SummaryPage
	case views.NamesACell(move.Action), move.Action == game.Bankrupt:
		place.Page = views.FarmPage
	case move.Action == game.Buy:
		place.Page = views.ShopPage
	case move.Action == game.EndDay, move.Action == game.SkipAhead:
		// The hunt page has no room for a ledger, let alone a bankruptcy.
		if _, bankrupt := g.LastEvent(game.EventBankrupt); place.Page != views.HuntPage || made && bankrupt {
			place.Page = views.FarmPage
		}
	}
	if !place.Page.ExistsIn(g.Mode) {
		place.Page = views.HuntPage
	}
	return place
}

func placeIn(page views.Page, values url.Values) views.Place {
	place := views.Place{Page: page, ListView: values.Get("view") == "list"}
	if values.Has("cell") || values.Has("x") {
		if cell, err := parseCell(values); err == nil && cell.OnMap() {
			place.Selected = &cell
		}
	}
	return place
}
