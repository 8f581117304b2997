package handlers

import (
	"net/http"
	"strconv"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/pokedex"
)

func (s *server) listing(x *exchange, g db.Game) (pokedex.Listing, error) {
	tallies, err := s.Store.Tallies(x.ctx, g)
	return pokedex.NewListing(g.Game, tallies, pokedex.ParseQuery(x.r.URL.Query())), err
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
	view, err := s.newView(x, g, play.Place{Page: play.PokedexPage}, false)
	if err != nil {
		return err
	}
	// A deleted, changed or brought Pokédex is not on offer in the Lab, which then gets the numbers alone.
	inLab, _ := s.Store.FindDex(x.ctx, x.device, g.DexID)
	if inLab.Version != g.DexVersion {
		inLab.ID = ""
	}
	return x.render(http.StatusOK, pokedex.Entry(view, position-1, tallies, string(inLab.ID)))
}
