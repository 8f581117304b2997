package browsertest

import (
	"strings"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/game"
)

func TestWithoutJavaScriptBackShowsARefusedFormAgain(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.disableJavaScript()
	wantBack := func(what, landmark string) {
		t.Helper()
		if b.back(); !b.has(landmark) {
			t.Fatalf("Back onto %s shows %q", what, b.text("body"))
		}
	}

	b.open("/account")
	b.fill("#code", "not a code")
	b.follow("#recover")
	b.follow(".brand")
	wantBack("a wrong code", "#sign-in")

	b.open("/")
	b.fill("#trainer", strings.Repeat("W", game.MaxTrainerLength+1))
	b.follow("#start")
	b.fill("#trainer", trainer)
	b.follow("#start")
	wantBack("a new visitor's refused form", "#notice")

	saved := b.newGame(game.Adventure)
	b.open(saved.path("hunt"))
	saved.playUntil(inMeeting)
	b.follow("#end-day")
	time.Sleep(time.Second) // a cookie that is renewed now differs from the one that the move was sent with
	b.follow(`.tabs a[href$="/shop"]`)
	wantBack("a stale move", "#notice")

	b.follow("#quit")
	b.follow("#cancel")
	wantBack("a question", "#question")

	b.open("/dexes")
	b.fill("#text", "not a Pokédex")
	b.follow("#upload")
	b.fill("#text", classicFile)
	b.follow("#upload")
	wantBack("a refused upload", "#notice")
}

func TestBackAfterSigningOutShowsNothingOfThePlayer(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.disableJavaScript()
	saved := b.newGame(game.Safari)
	b.open("/account/code")
	b.follow("main .danger")
	code := b.text("#recovery-code")
	b.open("/account/sign-out")
	b.follow("main .danger")

	// The history gains a mistyped code, and a refused form on a page that lists the player's games.
	b.open("/account")
	b.fill("#code", code+"X")
	b.follow("#recover")
	b.fill("#code", code)
	b.follow("#recover")
	b.fill("#trainer", strings.Repeat("W", game.MaxTrainerLength+1))
	b.follow("#start")
	b.open("/account/sign-out")
	b.follow("main .danger")

	for range eval[int](b, "history.length") - 2 { // down to the first page, after about:blank
		b.back()
		if html := eval[string](b, "document.body.innerHTML"); strings.Contains(html, code) || strings.Contains(html, string(saved.id)) {
			t.Errorf("%s shows the code or the game", eval[string](b, "location.href"))
		}
	}
	b.watchdog.take() // Chromium logs each page that it has not kept
}
