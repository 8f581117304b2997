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
	maker.replacing("#would-be", func() { maker.chooseFile(tempFile(t, "moss.png", picturetest.Sprite(200))) })
	maker.follow("#save-entry")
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

func TestAMakersWeekLosesNothing(t *testing.T) {
	t.Parallel()
	const header = "No,Name,Nick,Type,Catch\n"
	maker := newBrowser(t)
	maker.open("/dexes")
	maker.chooseFile(tempFile(t, "mine.csv", header+"1,A,Moss,Grass,51\n2,B,Fern,Bug,51\n"))
	maker.follow("#upload")
	maker.click("#reading summary")
	maker.exec(element("[name=column_name]") + `.value = "2"; ` + element("#scale") + `.value = "255"`)
	maker.follow("#read-again")

	maker.follow("#entries a")
	maker.fillAndSeeRedrawn("#catch_percent", "7")
	maker.follow("#next-entry")
	maker.replacing("#would-be", func() { maker.chooseFile(tempFile(t, "fern.png", "no picture")) })
	maker.fillAndSeeRedrawn("#type1", "Water/Ice")
	maker.click("#save-entry")
	maker.waitForText("#notice", "not a PNG")
	maker.fillAndSeeRedrawn("#entry textarea", "Damp")
	maker.replacing("#would-be", func() { maker.chooseFile(tempFile(t, "fern.png", picturetest.Sprite(9))) })
	maker.follow("#save-entry")

	maker.follow("#to-dex")
	maker.follow("#new-file")
	maker.chooseFile(tempFile(t, "mine.csv", header+"3,C,Oak,Rock,102\n1,A,Moss,Fire,255\n2,B,Fern,Bug,153\n"))
	maker.click("#upload")
	maker.waitForText("#conflicts", "The file’s: 100")
	maker.follow("#keep-chosen")
	for selector, want := range map[string]string{"li:nth-child(1)": "40%", "li:nth-child(2)": "7%", "li:nth-child(2) span": "Fire", "li:nth-child(3)": "60%", "li:nth-child(3) span": "Ice"} {
		maker.waitForText("#entries "+selector, want)
	}
	maker.follow("#entries li:nth-child(3) a")
	maker.waitForText("#would-be", "Damp")
	maker.waitFor(".wild[src^='/pictures/']")
}

// Leaving the page while the creature is being fetched would fail that request, and the watchdog would report it.
func (b *browser) fillAndSeeRedrawn(selector, text string) {
	b.t.Helper()
	b.replacing("#would-be", func() { b.fill(selector, text) })
}
