package browsertest

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
)

func TestBackShowsTheTrueState(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Adventure)

	b.open(saved.path("hunt"))
	b.follow("#hunt")
	b.follow("#throw-poke")
	b.wantText("#balls", 29)
	b.follow(`.tabs a[href$="/shop"]`)
	b.follow("#buy-poke-1")
	b.wantText("#balls", 30)

	b.exec("setTimeout(() => history.back())")
	b.waitFor(`#page[data-page="hunt"]`)
	b.waitForText("#balls", "30")
	b.waitUntil(`document.readyState === "complete"`)
	before := saved.now()
	b.follow("main [data-next]")
	if b.has("#notice") || saved.now().Turn != before.Turn+1 {
		t.Errorf("the move after Back was not made: %s", eval[string](b, describePage))
	}
}

func TestFailedThrowCanBeTriedAgain(t *testing.T) {
	t.Parallel()
	for name, failure := range map[string]fault{
		"server unavailable": func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.WriteHeader(http.StatusServiceUnavailable)
		},
		"request lost": func(http.ResponseWriter, *http.Request, http.Handler) {
			panic(http.ErrAbortHandler)
		},
		"reply lost": func(_ http.ResponseWriter, r *http.Request, site http.Handler) {
			site.ServeHTTP(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBrowser(t)
			saved := b.newGame(game.Safari)
			saved.playUntil(inMeeting)
			b.open(saved.path("hunt"))

			b.site.inject(failure)
			b.click("#throw-great")
			b.waitForFocus("#trouble:not([hidden]) button")
			if b.text("#trouble p") == "" {
				t.Error("the banner does not say what went wrong")
			}
			b.wantText("#balls", 30)

			b.site.clearFault()
			b.follow("#trouble button")
			b.waitFor("#trouble[hidden]")
			b.wantText("#balls", 29)
			b.wantText("#result .reveal", lastWords(saved.now()))

			// The failure itself is rightly logged, but no script may trip over it.
			for _, complaint := range b.watchdog.take() {
				if strings.HasPrefix(complaint, "uncaught") {
					t.Error(complaint)
				}
			}
		})
	}
}

func TestAFailedSearchLeavesTheFocusInItsField(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open(b.newGame(game.Safari).path("pokedex"))
	b.exec(`void (window.fetch = () => Promise.resolve(new Response("", {status: 503})))`)
	b.selectText("#search")
	b.press("pi")
	b.waitFor("#trouble:not([hidden])")
	b.press("ka")
	if typed := eval[string](b, element("#search")+".value"); typed != "pika" {
		t.Errorf("the field holds %q, want pika", typed)
	}
}
