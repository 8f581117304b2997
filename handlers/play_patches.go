package handlers

import (
	"crypto/rand"
	"net/url"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/views/play"
)

// thisRun keeps a page from being patched across a restart, after which the
// markup may be another version's, or the same turn that of a restored backup.
var thisRun = rand.Text()[:8]

// viewBefore is the page that a move just made came from, or nil if the browser does not say.
// The move carried that page's turn, so the page showed the game as it was before.
func viewBefore(x *exchange, g db.Game) *play.View {
	shown, _ := url.ParseQuery(x.r.Header.Get(play.ShownHeader))
	before := &play.View{Game: game.Game{State: g.Before, Dex: g.Dex}, Place: placeIn(play.Page(shown.Get("from")), shown), ID: string(g.ID)}
	if shown.Get("run") != thisRun || g.Over || !before.Page.ExistsIn(before.Game) {
		return nil
	}
	return before
}
