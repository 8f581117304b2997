package browsertest

import (
	"net/http"
	"testing"

	"github.com/tallgrass/tallgrass/game"
)

func TestDoubleClickSpendsOneBall(t *testing.T) {
	t.Parallel()
	for name, quick := range map[string]bool{"with playback": false, "in quick mode": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBrowser(t)
			b.prefer(light, fullMotion)
			if quick {
				b.open("/settings")
				b.click(`[name="quick"]`)
				b.follow("#save-settings")
				b.waitFor("html[data-quick]")
			}
			for _, mode := range []game.Mode{game.Safari, game.Adventure} {
				saved := b.newGame(mode)
				b.wantOneThrow(saved, "#throw-great", b.doubleClickBeforeReply)
				b.wantOneThrow(saved, "#throw-poke", b.doubleClickAroundReply)
			}
		})
	}
}

func (b *browser) wantOneThrow(saved savedGame, ball string, doubleClick func(point)) {
	b.t.Helper()
	before := saved.playUntil(inMeeting)
	b.open(saved.path("hunt"))
	doubleClick(b.aimAt(ball))
	b.waitForQuiet()

	after := saved.now()
	if moves, spent := after.Turn-before.Turn, before.Bag.Total()-after.Bag.Total(); moves != 1 || spent != 1 {
		b.t.Fatalf("%s: a double click on %s made %d moves and spent %d balls, want 1 and 1", before.Mode, ball, moves, spent)
	}
	b.wantText("#result .reveal", after.LastLine().Text)
	b.wantText("#balls", after.Bag.Total())
}

// doubleClickBeforeReply has a slow server: both clicks land on the ball.
func (b *browser) doubleClickBeforeReply(at point) {
	b.t.Helper()
	clicked := make(chan struct{})
	b.site.suffer(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		<-clicked
		site.ServeHTTP(w, r)
	})
	defer b.site.mend()
	b.replacing("main", func() {
		defer close(clicked)
		b.clickAt(at, 1)
		b.clickAt(at, 2)
	})
}

// doubleClickAroundReply has a fast server: the second click lands on the next page.
func (b *browser) doubleClickAroundReply(at point) {
	b.t.Helper()
	b.replacing("main", func() { b.clickAt(at, 1) })
	b.clickAt(at, 2)
}

// However slow the hand, the second click must not press what has taken the ball's place.
func TestSecondClickDoesNotHuntAgain(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Safari)
	saved.playUntil(inMeeting)
	b.open(saved.path("hunt"))
	b.wantOneThrow(saved, "#throw-poke", func(at point) {
		b.replacing("main", func() { b.clickAt(at, 1) })
		b.clickAt(b.aimAt("#hunt"), 2)
	})
	b.follow("#hunt")
	b.waitFor(".balls")
}
