package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/trek"
)

func TestATrekFitsASmallPhoneAndHoldsStill(t *testing.T) {
	t.Parallel()
	wantATrekToFitAndHoldStill(newBrowser(t))
}

func wantATrekToFitAndHoldStill(b *browser) {
	b.resize(screen{360, 640})
	b.open("/")
	b.fill("#trainer", trainer)
	b.follow("#play")
	const places = `scrollY + JSON.stringify([...document.querySelectorAll(".trail button, .balls button")].map((e) => e.offsetTop + e.offsetParent.offsetTop))`
	before := eval[string](b, places)
	tap := func(selector string) { // without scrolling to it
		b.waitUntil(`!document.querySelector("main").getAnimations().length`)
		at := eval[box](b, element(selector)+".getBoundingClientRect().toJSON()")
		b.replacing("main", func() { b.clickAt(point{at.X + at.Width/2, at.Y + at.Height/2}, 1) })
	}
	for range trek.Rows {
		for _, part := range []string{"#bonuses", ".trail", ".balls"} {
			b.wantInView(part)
		}
		tap("[data-spot=next]")
		if now := eval[string](b, places); now != before {
			b.t.Fatalf("the buttons were at %s, and are at %s", before, now)
		}
		tap(".balls button:enabled")
	}
	for _, part := range []string{"#stars", "#skill", "#see-board", "[data-shares]"} {
		b.wantInView(part)
	}

	safari := b.newGame(game.Safari)
	safari.playUntil(func(g game.Game) bool { return g.Over })
	b.open(safari.path("summary"))
	b.wantInView("#stars")
	b.wantInView("[data-shares]")
	if height := eval[int](b, "document.documentElement.scrollHeight"); height > 1_600 {
		b.t.Errorf("a Safari's result is %d px tall", height)
	}
}

func TestATrekByKeyboard(t *testing.T) {
	t.Parallel()
	withAndWithoutJavaScript(t, func(b *browser, scripted bool) {
		saved := b.newGame(game.Trek)
		b.open(saved.path("hunt"))
		b.enter(`.trail [value="0"]`)
		b.waitForFocus("#throw-poke")
		b.enter("#throw-great")
		if scripted {
			b.waitForFocus(`.trail [value="3"]`)
			b.press(kb.ArrowUp + kb.ArrowRight)
			b.waitForFocus(`.trail [value="7"]`)
			b.press(kb.ArrowDown)
			b.enter(`.trail [value="4"]`)
			b.pressForPage("3")
		} else {
			b.enter(`.trail [value="4"]`)
			b.enter("#throw-ultra")
		}
		if steps := saved.now().Trek.Steps; fmt.Sprint(steps[0].Lane, " ", steps[0].Ball, " ", steps[1].Lane, " ", steps[1].Ball) != "0 great 1 ultra" {
			b.t.Errorf("the steps are %v", steps)
		}
	})
}

func TestAStepsPlaybackGivesNothingAwayAndADoubleClickStepsOnce(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.prefer(light, fullMotion)
	saved := b.newGame(game.Trek)
	saved.playUntil(aboutTo(catchNew))
	before := saved.now()
	b.open(saved.path("hunt"))
	b.follow(fmt.Sprintf(`.trail [value="%d"]`, before.Turn*trek.Lanes+advisedMove(before).Lane))
	b.exec(`document.addEventListener("htmx:after:swap", () => document.getAnimations().forEach((a) => a.effect.target.matches("main") || a.pause()))`)
	ball := b.aimAt(advisedBall(before))
	b.replacing("main", func() { b.clickAt(ball, 1) })
	b.clickAt(ball, 2)
	b.waitForQuiet()
	for _, secret := range []string{"#result", "[data-thrown] b"} {
		if eval[bool](b, element(secret)+".checkVisibility({visibilityProperty: true})") {
			t.Errorf("%s is seen before the ball has settled", secret)
		}
	}
	if turn := saved.now().Turn; turn != before.Turn+1 {
		t.Errorf("%d steps were made", turn-before.Turn)
	}
}
