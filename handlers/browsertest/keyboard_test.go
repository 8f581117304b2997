package browsertest

import (
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tallgrass/tallgrass/game"
)

const classicFile = `4
1 Mossling Grass 45
2 Cindermouse Fire 40
3 Ripplet Water 30
4 Gloamoth Bug 5
`

const caughtOnStage = `.stage:is([data-ending="new"], [data-ending="caught"])`

func withAndWithoutJavaScript(t *testing.T, test func(b *browser, scripted bool)) {
	t.Run("JavaScript on", func(t *testing.T) {
		t.Parallel()
		test(newBrowser(t), true)
	})
	t.Run("JavaScript off", func(t *testing.T) {
		t.Parallel()
		b := newBrowser(t)
		b.disableJavaScript()
		test(b, false)
		if eval[bool](b, `"htmx" in window`) {
			t.Error("the page's scripts ran after all")
		}
	})
}

func (b *browser) startByKeyboard(mode game.Mode) {
	b.t.Helper()
	b.tabTo("#trainer")
	b.press(trainer)
	b.tabTo(".start summary")
	b.press(kb.Enter)
	b.tabTo(`[name="seed"]`)
	b.press(seed)
	b.enter(`[name="mode"][value="` + string(mode) + `"]`)
}

func TestSafariByKeyboard(t *testing.T) {
	t.Parallel()
	withAndWithoutJavaScript(t, func(b *browser, scripted bool) {
		b.open("/")
		b.enter(`a[href="/dexes"]`)
		b.chooseFile(tempFile(b.t, "meadow.txt", classicFile))
		b.enter("#upload")
		b.waitForText("#entries", "Gloamoth")
		b.startByKeyboard(game.Safari)

		balls := game.Safari.Balls()
		throws, catches := len(balls)*game.StartingBalls, 0
		for thrown := range throws {
			b.wantText("#balls", throws-thrown)
			if kind := thrown % len(balls); scripted {
				b.pressForPage("1")
				b.pressForPage(strconv.Itoa(kind + 1))
			} else {
				b.enter("#hunt")
				b.enter("#throw-" + string(balls[kind]))
			}
			if b.has(caughtOnStage) {
				catches++
			}
		}

		b.waitFor("#play-again")
		b.wantText("#balls", 0)
		b.wantText(".totals li:nth-child(1) b", catches)
		b.wantText(".totals li:nth-child(2) b", throws)
		if rows := b.count("#statistics tbody tr"); rows != 4 || catches == 0 {
			b.t.Errorf("the statistics have %d rows after %d catches, want 4 rows and some catches", rows, catches)
		}
	})
}

func TestThreeAdventureDaysByKeyboard(t *testing.T) {
	t.Parallel()
	withAndWithoutJavaScript(t, func(b *browser, scripted bool) {
		goTo := func(page, key string) {
			if scripted {
				b.pressForPage(key)
			} else {
				b.enter(`.tabs a[href$="/` + page + `"]`)
			}
			b.waitFor(`#page[data-page="` + page + `"]`)
		}
		b.open("/")
		b.startByKeyboard(game.Adventure)

		goTo("farm", "f")
		b.enter("#place-farmland")
		b.enter("#hire-farmer")
		b.wantText("#money", "$140")
		b.enter("#end-day")
		b.wantText("#day", 2)
		b.waitFor("#ledger")

		goTo("shop", "s")
		b.enter("#buy-poke-1")
		b.wantText("#balls", 31)
		goTo("hunt", "1")
		b.enter("#end-day")
		b.wantText("#day", 3)

		for !b.has(caughtOnStage) {
			if b.has(".balls") {
				b.enter("#throw-ultra")
			} else {
				b.enter("#hunt")
			}
		}
		b.wantText("#caught", 1)
		b.enter("#end-day")
		b.wantText("#day", 4)
	})
}

func TestMapIsOneTabStopWithArrowKeys(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Adventure)
	b.open(saved.path("farm"))

	b.tabTo("#map-stop")
	b.press(kb.ArrowUp + kb.ArrowLeft)
	b.waitForFocus(`.map [value="0,0"]`)
	b.press(strings.Repeat(kb.ArrowRight, 3) + strings.Repeat(kb.ArrowDown, 2))
	b.waitForFocus(`.map [value="3,2"]`)
	b.press(kb.Tab)
	b.waitForFocus(":not(.map *)")
	b.tabTo(`.map [value="3,2"]`)
	if stops := b.count(`.map button:not([tabindex="-1"])`); stops != 1 {
		t.Errorf("the map has %d tab stops, want 1", stops)
	}

	b.pressForPage(kb.Enter)
	b.waitForFocus(`.map [value="3,2"]`)
	b.waitForText("#live", b.text("#panel-title"))
	b.enter("#build-farmland")
	if built := saved.now().Adventure.Farm.Properties; len(built) != 1 || built[0].At.X != 3 || built[0].At.Y != 2 {
		t.Errorf("built %v, want one property at 3,2", built)
	}

	b.exec(element("#map-stop") + ".focus()")
	b.press(kb.ArrowLeft)
	b.pressForPage("e")
	b.waitForFocus(`.map [value="2,2"]`)
	b.pressForPage(kb.Enter)
	b.wantText("#day", "2")
}

func TestFocusAndAnnouncementFollowEachMove(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Adventure)
	moveLeadsTo := func(next string) {
		t.Helper()
		b.pressForPage(kb.Enter)
		b.waitForFocus(next)
		b.waitForText("#live", lastWords(saved.now()))
	}

	b.open(saved.path("hunt"))
	b.tabTo("#hunt")
	for saved.now().Totals.Caught == 0 {
		moveLeadsTo("main [data-next]")
	}

	b.open(saved.path("farm"))
	b.tabTo("#place-cattlefarm")
	moveLeadsTo("#panel, #panel *")
	for _, repeatable := range []string{"#hire-feeder", "#hire-cow", "#end-day"} {
		b.tabTo(repeatable)
		moveLeadsTo(repeatable)
	}
}

func TestSingleKeysCanBeTurnedOff(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Adventure)
	b.open(saved.path("hunt"))
	b.pressForPage("e")
	b.wantText("#day", 2)

	b.enter(`a[href="/settings"]`)
	b.tabTo(`[name="keys"]`)
	b.press(" ")
	b.enter("#save-settings")
	b.press("e1fq")
	b.waitForQuiet()
	if turn := saved.now().Turn; turn != 1 || !b.has("#hunt") {
		t.Fatalf("single keys still act: turn %d at %s", turn, eval[string](b, describePage))
	}
	b.enter("#end-day")
	b.wantText("#day", 3)
}
