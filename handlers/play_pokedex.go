package handlers

import (
	"net/http"
	"strconv"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/pokedex"
)

// storedTallies lets a page read just the tallies that it needs.
type storedTallies struct {
	store *db.Store
	x     *exchange
	game  db.Game
}

func (t storedTallies) All() ([]game.Tally, error) { return t.store.Tallies(t.x.ctx, t.game) }

func (t storedTallies) Of(entries []int) ([]game.Tally, error) {
	return t.store.TalliesOf(t.x.ctx, t.game, entries)
}

func (s *server) listing(x *exchange, g db.Game) (pokedex.Listing, error) {
	return pokedex.NewListing(x.ctx, g.Game, storedTallies{s.Store, x, g}, pokedex.ParseQuery(x.r.URL.Query()))
}

func (s *server) entryPage(x *exchange, g db.Game) error {
	position, err := strconv.Atoi(x.r.PathValue("entry"))
	if err != nil || !g.Dex.Has(position-1) {
		return db.ErrNotFound
	}
	family, err := pokedex.NewFamily(g.Dex, position-1, storedTallies{s.Store, x, g})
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
	return x.render(http.StatusOK, pokedex.Entry(view, family, string(inLab.ID)))
}
