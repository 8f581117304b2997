package handlers

import (
	"net/http"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	farmview "github.com/tallgrass/tallgrass/views/farm"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/pokedex"
	"github.com/tallgrass/tallgrass/views/summary"
	"github.com/tallgrass/tallgrass/views/ui"
)

// How many moves the journal beside the play is made from: a line for each, or about a week of days.
const sidebarMoves, sidebarMovesByDay = 14, 150

func openGame(x *exchange, g db.Game) error { return x.redirect(huntURL(g.ID)) }

func (s *server) gamePage(x *exchange, g db.Game) error {
	place := placeIn(play.Page(x.r.PathValue("page")), x.r.URL.Query())
	if !place.Page.ExistsIn(g.Game) {
		return db.ErrNotFound
	}
	if g.Over && place.Page == play.HuntPage {
		place.Page = play.SummaryPage
	}
	view, err := s.newView(x, g, place, false)
	if err != nil {
		return err
	}
	return s.showPage(x, http.StatusOK, g, view)
}

// newView gathers what the frame needs. Right after a move was made, the game holds it all.
func (s *server) newView(x *exchange, g db.Game, place play.Place, justMoved bool) (view *play.View, err error) {
	view = &play.View{Game: g.Game, Place: place, ID: string(g.ID), DexName: ui.DexName(g.DexID, g.DexName), Advice: coach.Advise(g.Game)}
	view.ChallengeTitle, view.SeedHidden, view.News = g.ChallengeTitle, g.SeedHidden, g.News
	if g.Offers(game.Step) && g.Turn < len(play.FirstTrekHints) {
		skills, err := s.Store.TrekSkills(x.ctx, x.device, 1)
		if view.FirstTrek = len(skills) == 0; err != nil {
			return nil, err
		}
	}
	switch {
	case justMoved:
		view.Reply, view.Journal = play.SwapMove, []game.JournalLine{g.JournalLine()}
		if reachedMilestone(g.State) {
			view.MentionRecovery, err = s.welcomeBack(x, true)
		}
		return view, err
	case x.fromHTMX():
		view.Reply = play.SwapAll
	default:
		if view.MentionRecovery, err = s.welcomeBack(x, hasSomethingToLose(g.State)); err != nil {
			return nil, err
		}
	}
	view.Journal, err = s.Store.Journal(x.ctx, g, ui.Choose(g.Offers(game.EndDay), sidebarMovesByDay, sidebarMoves))
	return view, err
}

func (s *server) showPage(x *exchange, status int, g db.Game, view *play.View) error {
	page, err := s.chooseView(x, g, view)
	if err != nil {
		return err
	}
	return x.render(status, page)
}

func (s *server) chooseView(x *exchange, g db.Game, view *play.View) (templ.Component, error) {
	switch view.Page {
	case play.FarmPage:
		return farmview.Page(view), nil
	case play.ShopPage:
		return play.Shop(view), nil
	case play.InventoryPage:
		return play.Inventory(view), nil
	case play.TypesPage:
		return pokedex.Types(view, pokedex.ParseQuery(x.r.URL.Query()).Page), nil
	case play.JournalPage:
		lines, err := s.Store.Journal(x.ctx, g, game.MaxJournalLines)
		return play.Journal(view, lines), err
	case play.PokedexPage:
		listing, err := s.listing(x, g)
		return pokedex.Page(view, listing), err
	case play.SummaryPage:
		return s.summary(x, g, view)
	case play.ReviewPage:
		return review(g, view)
	}
	return play.MainPage(view), nil
}

func (s *server) summary(x *exchange, g db.Game, view *play.View) (templ.Component, error) {
	listing, err := s.listing(x, g)
	if err != nil {
		return nil, err
	}
	sharing, err := s.sharing(x, g)
	return summary.Page(view, listing, sharing), err
}

func review(g db.Game, view *play.View) (templ.Component, error) {
	switch result, _ := g.Result(); {
	case !g.Over:
		return nil, newProblem(http.StatusNotFound, "review-page.not-yet", "review-page.playing")
	case g.ReviewWaits:
		return nil, newProblem(http.StatusNotFound, "review-page.not-yet", "review-page.round-open")
	case !result.Reviewed:
		return nil, newProblem(http.StatusNotFound, "review-page.none", "review-page.unrecorded")
	default:
		return summary.Review(view, result), nil
	}
}
