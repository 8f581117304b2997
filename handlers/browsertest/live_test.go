package browsertest

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
)

func TestALiveBoardKeepsTheRankTrueAndSaysWhenItStops(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("/challenges")
	b.fill("#title", "Friday")
	b.follow("#create-challenge")
	page := eval[string](b, "location.pathname")
	b.fill("#trainer", "Ann")
	b.follow("#play")
	b.exec(`fetch("moves/quit", {method: "POST", body: new URLSearchParams({turn: 0, confirm: "yes"}), redirect: "manual"})`)
	b.open(page)
	b.wantText("#standing", "You are 1st of 1, with 0 points.")

	const isStale = `document.querySelector("#stale").checkVisibility()`
	b.site.injectWhen(func(r *http.Request) bool { return strings.HasSuffix(r.URL.Path, "/board") },
		func(w http.ResponseWriter, _ *http.Request, _ http.Handler) { w.WriteHeader(http.StatusBadGateway) })
	if eval[bool](b, isStale) {
		t.Error("a board that is up to date says that it is not")
	}
	b.waitUntil(isStale)

	store, rival := b.site.store, db.NewDevice()
	c, err := store.Challenge(t.Context(), rival, strings.TrimPrefix(page, "/c/"))
	must(t, err)
	id, err := store.JoinChallenge(t.Context(), db.Author{Device: rival}, c, "Bo")
	must(t, err)
	g, err := store.Game(t.Context(), rival, id)
	for err == nil && !g.Over {
		g, err = store.MakeMove(t.Context(), rival, id, g.Turn, coach.Advise(g.Game).Move)
	}
	must(t, err)
	b.site.clearFault()
	b.waitForText("#standing.tip", "2nd of 2")
	b.waitUntil("!" + isStale)
	b.watchdog.take() // the failed poll is rightly logged
}

func TestOneTapCopiesTheRecoveryCode(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.newGame(game.Safari)
	b.open("/account/code")
	b.follow("main .danger")
	b.exec(`document.addEventListener("copy", () => (window.copied = getSelection().toString()))`)
	b.click("#copy-code")
	b.wantText("#copy-code", "Copied")
	if got := eval[string](b, "window.copied"); got != b.text("#recovery-code") {
		t.Errorf("copied %q", got)
	}
}
