package browsertest

import (
	"flag"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tallgrass/tallgrass/game"
)

const screenshotFolder = "../../docs/screenshots"

var remakeScreenshots = flag.Bool("screenshots", false, "remake the pictures in docs/screenshots")

func TestScreenshots(t *testing.T) {
	if !*remakeScreenshots {
		t.Skip("give -screenshots to remake the pictures in docs/screenshots")
	}
	b := newBrowser(t)

	adventure := b.newGame(game.Adventure)
	adventure.playUntil(onDay(24))
	adventure.playUntil(meetingSomethingNew)
	b.open(adventure.path("hunt"))
	b.photograph("hunt.png", "#hp")

	g := adventure.playUntil(func(g game.Game) bool { return advisedMove(g).Action == game.EndDay })
	b.open(adventure.path("farm") + firstProperty(g))
	b.photograph("farm.png", "#demolish")

	safari := b.newGame(game.Safari)
	safari.playUntil(func(g game.Game) bool { return g.Totals.Throws >= 4 && meetingSomethingNew(g) })
	b.resize(phone)
	b.prefer(dark, reducedMotion)
	b.open(safari.path("hunt"))
	b.photograph("phone.png", ".balls")
}

func meetingSomethingNew(g game.Game) bool { return inMeeting(g) && !g.Caught.Has(g.Meeting.Entry) }

func (b *browser) photograph(name, landmark string) {
	b.t.Helper()
	b.waitFor(landmark)
	b.waitForPictures()
	must(b.t, os.MkdirAll(screenshotFolder, 0o755))
	must(b.t, os.WriteFile(filepath.Join(screenshotFolder, name), run(b, chromedp.CaptureScreenshot()), 0o644))
}
