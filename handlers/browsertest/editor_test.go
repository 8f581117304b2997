package browsertest

import (
	"testing"

	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
)

func TestAPokedexIsMadeSharedAndChangedBesideAGuestsGame(t *testing.T) {
	t.Parallel()
	maker := newBrowser(t)
	maker.open("/dexes")
	maker.follow("#start-empty")
	maker.follow("#add-entry")
	maker.fill("#name", "Mossling")
	maker.fill("#catch_percent", "37")
	maker.waitForText("#odds", "37%")
	maker.replacing("#would-be", func() { maker.click("#meet") })
	maker.click("#try-ultra")
	maker.waitFor("#would-be[data-throw]")
	maker.follow("#save-entry")
	maker.chooseFile(tempFile(t, "moss.png", picturetest.Sprite(200)))
	maker.click("#save-picture")
	maker.waitForText("#done", "picture was saved")
	maker.fillAndSeeRedrawn("#entry textarea", "Not saved yet")
	maker.waitUntil(element("#file") + `.validationMessage.includes("Save your changes first")`)
	maker.follow("#to-dex")
	maker.follow("#share")

	guest := newBrowserOn(t, maker.site)
	guest.open(eval[string](maker, "new URL("+element("#share-link")+".value).pathname"))
	guest.fill("#trainer", "Gus")
	guest.follow("#start")
	hunt := eval[string](guest, "location.pathname")
	guest.click("main [data-next]")
	guest.waitForText(".balls", "37%")
	guest.waitUntil(element(".wild[src^='/pictures/']") + "?.naturalWidth === 256")

	maker.follow("#entries a")
	maker.fillAndSeeRedrawn("#catch_percent", "61")
	maker.follow("#save-entry")
	maker.waitForText("#odds", "61%")
	guest.open(hunt)
	guest.waitForText(".balls", "37%")
}

// Leaving the page while the creature is being fetched would fail that request, and the watchdog would report it.
func (b *browser) fillAndSeeRedrawn(selector, text string) {
	b.t.Helper()
	b.replacing("#would-be", func() { b.fill(selector, text) })
}
