package browsertest

import (
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
)

// throwAll plays a Safari's first and last meeting on the page. To be quick, it
// posts those between behind the page's back, with the same balls.
func (b *browser) throwAll() {
	b.t.Helper()
	b.follow("#hunt")
	b.follow("#throw-ultra")
	b.exec(`(async () => {
		for (let throws = 1; throws < 29; throws++) {
			const post = (move, fields) => fetch("moves/" + move, {method: "POST", body: new URLSearchParams(fields), redirect: "manual"});
			await post("hunt", {turn: 2 * throws});
			await post("throw", {turn: 2 * throws + 1, ball: ["ultra", "great", "poke"][Math.floor(throws / 10)]});
		}
	})()`)
	b.open(eval[string](b, "location.pathname"))
	b.follow("#hunt")
	b.follow("#throw-poke")
}

func TestAHostWatchesThreePlayersFinish(t *testing.T) {
	t.Parallel()
	host := newBrowser(t)
	host.open("/challenges")
	host.fill("#title", "Friday Safari")
	host.follow("#create-challenge")
	host.waitForPictures()
	code, page := host.text("#challenge-code"), eval[string](host, "location.pathname")
	host.tabTo("#results")

	players := map[string]*browser{}
	for _, name := range []string{"Ann", "Bo", "Cy"} {
		b := newBrowserOn(t, host.site)
		if players[name] = b; name == "Cy" {
			b.disableJavaScript()
		}
		b.open("/")
		b.fill("#typed-code", strings.ToLower(code))
		b.follow("#find-challenge")
		b.fill("#trainer", name)
		b.follow("#play")
		host.waitForText("#playing", name)
	}
	players["Cy"].throwAll()
	players["Cy"].wantText("#standing", "Friday Safari: you are 1st of 1 so far.")
	players["Ann"].throwAll()
	players["Ann"].follow("#see-board")
	players["Ann"].wantText("#standing", "You are 1st of 2, with "+players["Cy"].text("#score")+" points.")

	host.waitForText("#ranked", "Ann")
	host.waitForFocus("#results")
	host.follow("#close-challenge")
	host.follow("main .danger")
	players["Ann"].waitForText("#closing", "final")
	players["Bo"].open(page)
	players["Bo"].wantText("#standing", "You are 3rd of 3, with 0 points.")
}

func TestOneTapCopiesTheResult(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Safari)
	saved.playUntil(func(g game.Game) bool { return g.Over })
	b.open(saved.path("summary"))
	b.exec(`document.addEventListener("copy", () => (window.copied = getSelection().toString()))`)
	b.click("[data-shares]")
	b.wantText("[data-shares]", "Copied")
	if got := eval[string](b, "window.copied"); got != b.text("#share") {
		t.Errorf("copied %q", got)
	}
}
