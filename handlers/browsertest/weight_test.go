package browsertest

import (
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
)

const (
	firstVisitBytes = 50_000
	throwReplyBytes = 4_000
)

func TestFirstVisitIsLight(t *testing.T) {
	t.Parallel()
	checkFirstVisit(newBrowser(t))
}

func TestFirstVisitIsLightInOtherLanguages(t *testing.T) {
	t.Parallel()
	inOtherLanguages(t, checkFirstVisit)
}

func checkFirstVisit(b *browser) {
	b.open("/")
	b.waitForPictures()
	b.waitForQuiet()

	total := eval[int](b, `performance.getEntries()
		.filter(({name, transferSize}) => transferSize && !name.endsWith("/healthz"))
		.reduce((sum, {transferSize}) => sum + transferSize, 0)`)
	b.t.Logf("%d bytes", total)
	if total == 0 || total >= firstVisitBytes {
		b.t.Errorf("the first visit transfers %d bytes, want under %d", total, firstVisitBytes)
	}
}

func TestThrowRepliesAreLight(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	missLateInGame := func(g game.Game) bool {
		next, _, _ := g.Play(advisedMove(g))
		return onDay(15)(g) && aboutToThrow(g) && inMeeting(next)
	}
	for _, throw := range []struct {
		name  string
		mode  game.Mode
		dex   db.DexID
		ready func(game.Game) bool
	}{
		{"safari", game.Safari, db.Kanto, aboutTo(catchNew)},
		{"last of a safari", game.Safari, db.Kanto, atLastBall},
		{"last of a national safari", game.Safari, db.National, atLastBall},
		{"adventure catch", game.Adventure, db.Kanto, aboutTo(catchNew)},
		{"adventure miss", game.Adventure, db.Kanto, missLateInGame},
	} {
		b.subtest(throw.name, func(b *browser) {
			saved := b.newGameOf(trainer, throw.mode, throw.dex)
			g := saved.playUntil(throw.ready)
			b.open(saved.path("hunt"))
			b.follow(advisedBall(g))

			const reply = `performance.getEntriesByType("resource").find(({name}) => name.endsWith("/moves/throw"))`
			b.waitUntil(reply)
			size := eval[int](b, reply+".encodedBodySize")
			b.t.Logf("%d bytes", size)
			if size == 0 || size >= throwReplyBytes {
				b.t.Errorf("the reply has %d bytes, want under %d", size, throwReplyBytes)
			}
		})
	}
}
