package browsertest

import (
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tallgrass/tallgrass/game"
)

const screenshotFolder = "../../docs/screenshots"

var (
	remakeScreenshots = flag.Bool("screenshots", false, "remake the pictures in docs/screenshots")
	pagesFolder       = flag.String("pages", "", "a folder for a picture of each page that is tested in other languages")
)

func TestScreenshots(t *testing.T) {
	if !*remakeScreenshots {
		t.Skip("give -screenshots to remake the pictures in docs/screenshots")
	}
	b := newBrowser(t)

	adventure := b.newGame(game.Adventure)
	adventure.playUntil(onDay(9))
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

// The picture in a link's preview is the start page's own.
func TestScreenshotForLinkPreviews(t *testing.T) {
	if !*remakeScreenshots {
		t.Skip("give -screenshots to remake static/files/preview.png")
	}
	b := newBrowser(t)
	b.resize(screen{1200, 630})
	b.open("/")
	b.exec(`document.querySelector(".hero").style.cssText = "position: fixed; inset: 0; z-index: 9; border: 0; border-radius: 0; padding: 1.5rem";
		Object.assign(document.querySelector(".hero h1"), {textContent: "Tallgrass"}).style.cssText = "padding-inline: 3rem; border-radius: 5rem; font-size: 5.5rem";
		document.querySelector(".parade").style.zoom = 1.45`)
	b.photograph("../../static/files/preview.png", ".hero")
}

func meetingSomethingNew(g game.Game) bool { return inMeeting(g) && !g.Caught.Has(g.Meeting.Entry) }

func (b *browser) photograph(name, landmark string) {
	b.t.Helper()
	b.waitFor(landmark)
	b.waitForPictures()
	must(b.t, os.MkdirAll(screenshotFolder, 0o755))
	must(b.t, os.WriteFile(filepath.Join(screenshotFolder, name), run(b, chromedp.CaptureScreenshot()), 0o644))
}

func (b *browser) photographWhole() {
	b.t.Helper()
	if *pagesFolder != "" {
		name := strings.ReplaceAll(b.t.Name()[strings.Index(b.t.Name(), "/")+1:], "/", "-")
		must(b.t, os.WriteFile(filepath.Join(*pagesFolder, name+".png"), run(b, chromedp.FullScreenshot(100)), 0o644))
	}
}
