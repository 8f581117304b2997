package browsertest

import (
	"io"
	"net/http"
	"os"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tallgrass/tallgrass/internal/picture"
)

const fileWithABadRow = `3
1 Mossling Grass 45
2 Cindermouse Fire 900
3 Ripplet Water 30
`

func TestBadRowsOfAChosenFileCanBeSkipped(t *testing.T) {
	t.Parallel()
	withAndWithoutJavaScript(t, func(b *browser, _ bool) {
		file := tempFile(b.t, "meadow.txt", fileWithABadRow)
		b.open("/dexes")
		b.chooseFile(file)
		b.enter("#upload")
		b.skipBadRow(file)
	})
}

func TestBadRowsOfADroppedFileCanBeSkipped(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	file := tempFile(t, "meadow.txt", fileWithABadRow)
	b.open("/dexes")
	b.dropFile(file, ".drop")
	b.waitForFocus("#notice")
	b.skipBadRow(file)
}

func (b *browser) skipBadRow(file string) {
	b.t.Helper()
	b.waitForText("#errors li:only-child", "900")
	must(b.t, os.Remove(file)) // going on must not need it again
	b.enter("#skip-rows")
	b.waitForText("#entries", "Ripplet")
	if entries := b.count("#entries li"); entries != 2 {
		b.t.Errorf("the preview has %d entries, want the 2 good ones", entries)
	}
}

func TestAnOversizedFileShowsTheLimit(t *testing.T) {
	t.Parallel()
	withAndWithoutJavaScript(t, func(b *browser, _ bool) {
		file := tempFile(b.t, "meadow.txt", "")
		must(b.t, os.Truncate(file, picture.MaxZipBytes+1<<20))
		b.open("/dexes")
		b.chooseFile(file)
		b.tabTo("#upload")
		b.press(kb.Enter)
		b.waitForText("#notice", "at most 16 MB, and a zip 72 MB")

		b.chooseFile(tempFile(b.t, "meadow.txt", fileWithABadRow))
		b.enter("#upload")
		b.waitForText("#notice", "900")
	})
}

func TestAProxysRefusalShowsTheLimit(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.site.inject(func(w http.ResponseWriter, r *http.Request, _ http.Handler) {
		_, _ = io.Copy(io.Discard, r.Body)
		http.Error(w, "413 Request Entity Too Large", http.StatusRequestEntityTooLarge)
	})
	b.open("/account")
	b.dropFile(tempFile(t, "game.json", "{}"), ".drop")
	b.waitForFocus("#notice")
	b.waitForText("#notice", "at most 48 MB")
}
