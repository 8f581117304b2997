package handlers

import (
	"net/http"
	"strconv"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/views"
)

// journalBesidePlay is how many lines stand beside the play; app.js keeps it to as many.
const journalBesidePlay = 14

func (s *server) openGame(x *exchange) error {
	g, err := s.loadGame(x)
	if err != nil {
		return err
	}
	return x.redirect(huntURL(g.ID))
}

func (s *server) gamePage(x *exchange) error {
	g, err := s.loadGame(x)
	if err != nil {
		return err
	}
	place := placeIn(views.Page(x.r.PathValue("page")), x.r.URL.Query())
	if !place.Page.ExistsIn(g.Mode) {
		return db.ErrNotFound
	}
	if g.Over && place.Page == views.HuntPage {
		place.Page = views.SummaryPage
	}
	play, err := s.newPlay(x, g, place, false)
	if err != nil {
		return err
	}
	return s.showPage(x, http.StatusOK, g, play)
}

// newPlay gathers what the frame needs. Right after a move was made, the game holds it all.
func (s *server) newPlay(x *exchange, g db.Game, place views.Place, justMoved bool) (play *views.Play, err error) {
	play = &views.Play{Game: g.Game, Place: place, ID: string(g.ID), DexName: g.DexName, Advice: coach.Advise(g.Game)}
	switch {
	case justMoved:
		play.Reply, play.Journal = views.SwapMove, []game.JournalLine{g.LastLine()}
		if reachedMilestone(g.State) {
			play.MentionRecovery, err = s.welcomeBack(x, true)
		}
		return play, err
	case x.fromHTMX():
		play.Reply = views.SwapAll
	default:
		if play.MentionRecovery, err = s.welcomeBack(x, hasSomethingToLose(g.State)); err != nil {
			return nil, err
		}
	}
	play.Journal, err = s.Store.Journal(x.ctx, g, journalBesidePlay)
	return play, err
}

func (s *server) showPage(x *exchange, status int, g db.Game, play *views.Play) error {
	page, err := s.chooseView(x, g, play)
	if err != nil {
		return err
	}
	return x.render(status, page)
}

func (s *server) chooseView(x *exchange, g db.Game, play *views.Play) (templ.Component, error) {
	switch play.Page {
	case views.FarmPage:
		return views.Farm(play), nil
	case views.ShopPage:
		return views.Shop(play), nil
	case views.InventoryPage:
		return views.Inventory(play), nil
	case views.TypesPage:
		return views.Types(play, views.ParseQuery(x.r.URL.Query()).Page), nil
	case views.JournalPage:
		lines, err := s.Store.Journal(x.ctx, g, game.MaxJournalLines)
		return views.Journal(play, lines), err
	case views.PokedexPage:
		listing, err := s.listing(x, g)
		return views.Pokedex(play, listing), err
	case views.SummaryPage:
		listing, err := s.listing(x, g)
		return views.Summary(play, listing), err
	}
	return views.Hunt(play), nil
}

func (s *server) listing(x *exchange, g db.Game) (views.Listing, error) {
	tallies, err := s.Store.Tallies(x.ctx, g)
	return views.NewListing(g.Game, tallies, views.ParseQuery(x.r.URL.Query())), err
}

func (s *server) entryPage(x *exchange) error {
	g, err := s.loadGame(x)
	if err != nil {
		return err
	}
	position, err := strconv.Atoi(x.r.PathValue("entry"))
	if err != nil || !g.Dex.Has(position-1) {
		return db.ErrNotFound
	}
	tallies, err := s.Store.Tallies(x.ctx, g)
	if err != nil {
		return err
	}
	play, err := s.newPlay(x, g, views.Place{Page: views.PokedexPage}, false)
	if err != nil {
		return err
	}
	// A deleted or brought Pokédex is not on offer in the Lab, which then gets the numbers alone.
	inLab, _ := s.Store.FindDex(x.ctx, x.device, g.DexID)
	row := views.Row{Tally: tallies[position-1], Species: g.Dex.At(position - 1)}
	return x.render(http.StatusOK, views.Entry(play, row, string(inLab.ID)))
}
