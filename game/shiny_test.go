package game

import (
	"strconv"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/capture"
)

func TestOneMeetingIn128IsShiny(t *testing.T) {
	const seeds, meetings = 2000, 30
	shiny := 0
	for seed := range seeds {
		for seen := range meetings {
			if (State{Seed: strconv.Itoa(seed), Totals: Totals{Seen: seen + 1}}).MetShiny() {
				shiny++
			}
		}
	}
	assertNear(t, "shiny", shiny, seeds*meetings, 1.0/128)
}

// Pinned: the seed decides for good which meetings are shiny.
func TestAShinyCatchIsToldAndRememberedInEitherMode(t *testing.T) {
	const firstIsShiny = "shiny 124"
	for _, mode := range []Mode{Safari, Adventure} {
		g := after(t, start(t, mode, firstIsShiny, dexOfRates(t, 255)), hunt)
		if lastWords(g) != "You met a shiny Tuft." {
			t.Errorf("%s: %s", mode, lastWords(g))
		}
		g = after(t, g, Move{Action: Throw, Ball: capture.Ultra})
		if !g.Shinies.Has(0) || !strings.Contains(lastWords(g), "Caught a shiny Tuft") || g.Validate() != nil {
			t.Errorf("%s: got %s", mode, saved(t, g))
		}
		if g = after(t, g, hunt); g.MetShiny() || !g.Shinies.Has(0) {
			t.Errorf("%s: the next meeting is shiny too, or the catch is forgotten", mode)
		}
		if g.Shinies = g.Shinies.With(1); g.Validate() == nil {
			t.Errorf("%s: a shiny that was never caught passes", mode)
		}
	}
}
