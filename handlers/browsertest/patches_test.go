package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game"
)

// wantFreshPage compares what the browser has with what the server draws at its address.
func (b *browser) wantFreshPage(after string) {
	b.t.Helper()
	b.exec(`delete window.pages; fetch(location).then((reply) => reply.text()).then((text) => {
		window.pages = [new DOMParser().parseFromString(text, "text/html"), document].map((root) => root.querySelector("#page").innerHTML
			.replace(/ (data-htmx-powered="true"|data-just-pressed=""|style="[^"]*")/g, "").replace(/> *</g, ">\n<"));
	})`)
	b.waitUntil("window.pages")
	pages := eval[[]string](b, "window.pages")
	if diff := cmp.Diff(pages[0], pages[1]); diff != "" {
		b.t.Fatalf("after %s (-fresh +shown):\n%s", after, diff)
	}
}

func TestAPatchedFarmEqualsAFreshOneAndKeepsTheFocus(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Adventure)
	saved.playUntil(onDay(3))
	saved = saved.changed(withMoney(5_000))
	b.open(saved.path("farm"))
	b.exec(element("#map") + ".original = true")
	move := func(button, focus string) {
		t.Helper()
		turn := saved.now().Turn
		b.waitUntil(`document.querySelector("main").getAnimations().length === 0`)
		b.exec(element(button) + ".focus()")
		b.pressForPage(kb.Enter)
		b.waitForFocus(focus)
		if now := saved.now().Turn; now != turn+1 {
			t.Fatalf("%s led from turn %d to %d", button, turn, now)
		}
		b.wantFreshPage(button)
	}

	move("#place-farmland", "#panel")
	for _, button := range []string{"#hire-farmer", "#hire-employee", "#upgrade", "#end-day", "#set-helper", "#skip-ahead", "#upgrade"} {
		move(button, button)
	}
	b.exec(element("#map-stop") + ".focus()")
	b.press(strings.Repeat(kb.ArrowDown+kb.ArrowRight, 2))
	move(".staff button", "#panel")
	move("#end-day", "#end-day")
	if !eval[bool](b, element("#map")+".original === true") {
		t.Error("the map was sent again")
	}

	// Another tab moves on, and this one is refused, catches up, and is patched again.
	saved.playUntil(onDay(saved.now().Adventure.Day + 1))
	b.pressForPage("e")
	b.waitFor("#notice")
	move("#hire-farmer", "#hire-farmer, #panel")

	// A question hides the farm, so its answer brings all of it. Its button was kept, and has the new turn.
	b.enter("#bankrupt")
	b.enter("#confirm")
	b.wantText("#money", "$200")
	b.wantFreshPage("a question")
}
