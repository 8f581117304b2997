package browsertest

import (
	"testing"

	"github.com/tallgrass/tallgrass/game"
)

func TestPokedexSearchesAsYouType(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open(b.newGame(game.Safari).path("pokedex"))

	// In a field, the 2 of a number is not the menu's key.
	for query, name := range map[string]string{"mr mime": "Mr. Mime", "025": "Pikachu"} {
		b.selectText("#search")
		b.press(query)
		b.waitForQuery("q", query)
		b.waitForText("#statistics tbody tr:only-child", name)
		b.waitForText("#live", "1 entry")
		b.waitForFocus("#search")

		b.open(eval[string](b, "location.pathname + location.search"))
		if rows := b.count("#statistics tbody tr"); rows != 1 {
			t.Errorf("the URL for %q lists %d entries, want 1", query, rows)
		}
	}
}
