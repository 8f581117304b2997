package browsertest

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
)

// wantFreshPage compares what the browser has with what the server draws at its address.
func (b *browser) wantFreshPage(after string) {
	b.t.Helper()
	// A morph may leave attributes in another order, so they are sorted.
	b.exec(`delete window.pages; fetch(location).then((reply) => reply.text()).then((text) => {
		const scripts = ["data-htmx-powered", "data-just-pressed", "style"];
		const describe = (e) => [
			e.tagName, e.childElementCount,
			...[...e.attributes].filter(({name}) => !scripts.includes(name)).map(({name, value}) => name + "=" + value).sort(),
			...[...e.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
			e.value,
		].join(" ");
		window.pages = [new DOMParser().parseFromString(text, "text/html"), document]
			.map((root) => [...root.querySelectorAll("#page *")].map(describe).join("\n"));
	})`)
	b.waitUntil("window.pages")
	pages := eval[[]string](b, "window.pages")
	if diff := cmp.Diff(pages[0], pages[1]); diff != "" {
		b.t.Fatalf("after %s (-fresh +shown):\n%s", after, diff)
	}
}

func TestAMorphedFarmEqualsAFreshOneAndKeepsTheFocus(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Adventure)
	saved.playUntil(onDay(3))
	saved = saved.changed(richAndDoneForToday)
	b.open(saved.path("farm"))
	b.exec(element("#map") + ".original = true")
	move := func(button, focus string) {
		t.Helper()
		turn := saved.now().Turn
		b.exec(element(button) + ".focus()")
		b.pressForPage(kb.Enter)
		b.waitForFocus(focus)
		if now := saved.now().Turn; now != turn+1 {
			t.Fatalf("%s led from turn %d to %d", button, turn, now)
		}
		b.wantFreshPage(button)
	}

	move("#place-farmland", "#panel")
	for _, button := range []string{"#hire-farmer", "#hire-employee", "#upgrade", "#skip-ahead", "#set-helper", "#end-day", "#upgrade"} {
		move(button, button)
	}
	b.exec(element("#map-stop") + ".focus()")
	b.press(strings.Repeat(kb.ArrowDown+kb.ArrowRight, 2))
	move(".staff button", "#panel")
	move("#end-day", "#end-day")
	if !eval[bool](b, element("#map")+".original === true") {
		t.Error("the map was replaced, not morphed")
	}

	// Another tab moves on, and this one is refused, catches up, and moves again.
	saved.playUntil(onDay(saved.now().Adventure.Day + 1))
	b.pressForPage("e")
	b.waitFor("#notice")
	move("#end-day", "#end-day")

	// A question hides the farm, and its answer brings it back.
	b.enter("#bankrupt")
	b.enter("#confirm")
	b.wantText("#money", "$200")
	b.wantFreshPage("a question")
}

func TestAMorphForgetsWhatWasTyped(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open(b.newGame(game.Adventure).changed(withMoney(5_000)).path("shop"))
	b.fill("#buy-poke-typed", "2")
	b.pressForPage(kb.Enter)
	b.wantText("#balls", 32)
	b.wantFreshPage("a typed quantity")
}

func TestAnimationsPlayAgainAfterAMorph(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.prefer(light, fullMotion)
	saved := b.newGame(game.Adventure)
	saved.playUntil(onDay(3))
	throw := game.Move{Action: game.Throw, Ball: capture.Poke}
	wantTwice := func(page, button string, animations ...string) {
		b.open(saved.path(page))
		b.exec(pauseAfterSwap)
		for range 2 {
			b.follow(button)
			playing := eval[[]string](b, "playback.map(({animationName}) => animationName)")
			for _, name := range append(animations, "untouchable") {
				if !slices.Contains(playing, name) {
					t.Errorf("%s plays %v, and not %s", button, playing, name)
				}
			}
			b.exec("playback.forEach((animation) => animation.finish())")
			b.waitForFocus("main button")
		}
	}
	wantTwice("farm", "#end-day", "float-up")
	saved.playUntil(func(g game.Game) bool { return outlasts(throw, throw)(g) })
	wantTwice("hunt", "#throw-poke", "arc", "drawn-in", "reveal")
}
