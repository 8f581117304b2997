package play

import (
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/internal/forms"
	trekview "github.com/tallgrass/tallgrass/views/trek"
)

// Page is one of a game's pages, named as in its URL.
type Page string

// A game's pages.
const (
	HuntPage      Page = "hunt"
	FarmPage      Page = "farm"
	ShopPage      Page = "shop"
	PokedexPage   Page = "pokedex"
	InventoryPage Page = "inventory"
	TypesPage     Page = "types"
	JournalPage   Page = "journal"
	SummaryPage   Page = "summary"
	ReviewPage    Page = "review"
)

// Place is where in a game the player is.
type Place struct {
	Page     Page
	Selected *farm.Cell      // on the farm
	ListView bool            // the farm as a list
	Spot     *trekview.Place // looked at on a Trek's map
}

// URL is the place's address in a game.
func (p Place) URL(gameID string) string {
	address, separator := "/games/"+gameID+"/"+string(p.Page), "?"
	if p.Page == FarmPage && p.Selected != nil {
		address, separator = address+"?cell="+forms.CellValue(*p.Selected), "&"
	}
	if p.Page == FarmPage && p.ListView {
		address += separator + "view=list"
	}
	return address
}

// Fragment is where a page that is loaded after a move should open, so that a player
// without JavaScript need not scroll back. The Next button, at the top, sends no careful=yes.
func (p Place) Fragment(move game.Move) string {
	switch {
	case !move.Careful:
		return ""
	case p.Page == ShopPage:
		return "#ware-" + string(move.Ball)
	case p.Page != FarmPage || !forms.NamesACell(move.Action):
		return ""
	case move.Action == game.Hire:
		return "#hiring-" + string(move.Worker)
	case move.Action == game.Dismiss:
		return "#staff"
	case move.Action == game.Restock, move.Action == game.SetHelper:
		return "#" + string(move.Action)
	}
	return "#panel"
}

// Fields are what a form for the action sends, so that its answer can lead back here.
func (p Place) Fields(action game.Action) []forms.Field {
	var fields []forms.Field
	if action == game.EndDay || action == game.SkipAhead || action == game.Quit || action == game.Claim || action == game.ClaimAll {
		fields = append(make([]forms.Field, 0, 3), forms.Field{Name: "from", Value: string(p.Page)})
		if p.Selected != nil {
			fields = append(fields, forms.Field{Name: "cell", Value: forms.CellValue(*p.Selected)})
		}
	}
	if p.ListView {
		fields = append(fields, forms.Field{Name: "view", Value: "list"})
	}
	return fields
}

// ExistsIn reports whether a game has this page.
func (page Page) ExistsIn(g game.Game) bool {
	switch page {
	case HuntPage, PokedexPage, InventoryPage, TypesPage, JournalPage, SummaryPage:
		return true
	case FarmPage:
		return g.Offers(game.Build)
	case ReviewPage:
		_, scored := g.Mode.Scoring()
		return scored
	case ShopPage:
		return g.Offers(game.Buy)
	}
	return false
}
