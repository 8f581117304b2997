package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/network"

	"github.com/tallgrass/tallgrass/game"
)

func TestAccountPagesSurviveBackAndReload(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Safari)
	reload := func() { b.replacing("main", func() { b.exec("setTimeout(() => location.reload())") }) }
	leaveAndComeBack := func() {
		b.follow(`nav a[href^="/help"]`)
		b.back()
		b.waitFor("main")
	}

	b.open("/account")
	b.fill("#code", "not a code")
	b.follow("#recover")
	leaveAndComeBack()
	b.follow("#new-code")
	leaveAndComeBack()
	b.follow("main .danger")
	code := b.text("#recovery-code")
	reload()

	b.open(saved.path("hunt"))
	call(b, network.ClearBrowserCookies, struct{}{})
	b.click("#hunt")
	b.waitForFocus("#trouble:not([hidden]) a")
	b.follow("#trouble a")
	b.fill("#code", code)
	b.follow("#recover")
	b.waitForText("#done", "1 game")

	// The refused move is rightly logged, but no script may trip over it.
	for _, complaint := range b.watchdog.take() {
		if strings.HasPrefix(complaint, "uncaught") {
			t.Error(complaint)
		}
	}
}
