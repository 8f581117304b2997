package browsertest

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp/kb"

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
	b.wantText("#result .reveal", lastWords(after))
	b.wantText("#balls", after.Bag.Total())
}

// doubleClickBeforeReply has a slow server: both clicks land on the ball.
func (b *browser) doubleClickBeforeReply(at point) {
	b.t.Helper()
	clicked := make(chan struct{})
	b.site.inject(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		<-clicked
		site.ServeHTTP(w, r)
	})
	defer b.site.clearFault()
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

// holdPause stops the clock of each new page's pause, so that the second press is always a quick one.
const holdPause = `document.addEventListener("htmx:after:swap", () => document.querySelector("main").getAnimations().forEach((pause) => pause.pause()))`

func TestOnlyCheapMovesRepeatOnADoublePress(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	young := b.newGame(game.Adventure)
	g := young.playUntil(func(g game.Game) bool { return onDay(5)(g) && !inMeeting(g) })
	farm := "farm" + firstProperty(g)
	saved := young.changed(func(g *game.Game) {
		richAndDoneForToday(g)
		f := &g.Adventure.Farm
		f.Money = 100_000
		for range 4 { // places for those hired below
			*f, _ = f.Upgrade(f.Properties[0].At, 1)
		}
	})
	for _, c := range []struct {
		page, button string
		ways         []string
		moves        int
	}{
		{farm, "#skip-ahead", []string{"mouse"}, 1},
		{farm, "#end-day", []string{"mouse", "finger", "key"}, 1},
		{farm, "#upgrade", []string{"finger"}, 1},
		{farm, "#hire-feeder", []string{"mouse"}, 2},
		{"shop", "#buy-master-1", []string{"key"}, 1},
		{"shop", "#buy-poke-1", []string{"finger", "key"}, 2},
	} {
		for _, how := range c.ways {
			before := saved.now().Turn
			b.open(saved.path(c.page))
			b.exec(holdPause)
			at := b.aimAt(c.button)
			b.exec(element(c.button) + ".focus()")
			press := map[string]func(nth int){
				"mouse":  func(nth int) { b.clickAt(at, nth) },
				"finger": func(int) { b.clickAt(at, 1) }, // Safari does not count taps
				"key":    func(int) { b.press(kb.Enter) },
			}[how]
			b.replacing("main", func() { press(1) })
			press(2)
			b.waitForQuiet()
			if moves := saved.now().Turn - before; moves != c.moves {
				t.Errorf("%s twice by %s made %d moves, want %d", c.button, how, moves, c.moves)
			}
		}
	}
}

func TestAQuestionKeepsItsYesAwayAndLeadsBackToTheSpot(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.resize(phone)
	saved := b.newGame(game.Adventure).changed(withMoney(22_110))
	b.open(saved.path("shop"))
	b.follow("#buy-great-most")
	yes := b.aimAt("#confirm")
	b.follow("#cancel")

	// Scroll the shelf so that the finger is level with where "yes" came up.
	b.exec(endPause)
	b.exec(fmt.Sprintf("scrollBy(0, %s.getBoundingClientRect().y + 20 - %f)", element("#buy-great-most"), yes.Y))
	before := eval[map[string]box](b, pressableBoxes)["buy-great-most"]
	b.replacing("main", func() { b.clickAt(point{before.X + 20, yes.Y}, 1) })
	if now := eval[map[string]box](b, pressableBoxes)["confirm"]; now.Y < yes.Y && yes.Y < now.Y+now.Height {
		t.Errorf("yes came up at %.0f, level with the finger", now)
	}
	b.follow("#cancel")
	if after := eval[map[string]box](b, pressableBoxes)["buy-great-most"]; !after.near(before) {
		t.Errorf("the question moved the button from %.0f to %.0f", before, after)
	}
}

func TestAKeyPressedTwiceMakesOneMove(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	for _, c := range []struct {
		name, focus, key, shows string
		ready                   func(game.Game) bool
	}{
		{"Enter on Hunt", "#hunt", kb.Enter, ".balls", func(game.Game) bool { return true }},
		{"1 on Hunt", "#hunt", "1", ".balls", func(game.Game) bool { return true }},
		{"Enter on a ball", ".balls :enabled", kb.Enter, "#hunt", inMeeting},
		{"Enter on the last ball", ".balls :enabled", kb.Enter, "#score", atLastBall},
	} {
		saved := b.newGame(game.Safari)
		before := saved.playUntil(c.ready)
		b.open(saved.path("hunt"))
		b.exec(holdPause)
		b.exec(element(c.focus) + ".focus()")
		b.pressForPage(c.key)
		b.waitForFocus("main [data-next]")
		b.press(c.key)
		b.waitForQuiet()
		if moves := saved.now().Turn - before.Turn; moves != 1 || !b.has(c.shows) {
			t.Errorf("%s twice made %d moves, and led to %s", c.name, moves, eval[string](b, describePage))
		}
	}
}

func TestTheKeyThatOpensTheHuntDoesNotAlsoThrow(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Safari)
	before := saved.playUntil(inMeeting)
	b.open(saved.path("inventory"))
	call(b, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: `addEventListener("DOMContentLoaded", () => document.querySelector("main").getAnimations().forEach((pause) => pause.pause()))`,
	})
	b.pressForPage("1")
	b.press("1")
	b.waitForQuiet()
	if saved.now().Turn != before.Turn {
		t.Error("the second 1 threw a ball")
	}
}
