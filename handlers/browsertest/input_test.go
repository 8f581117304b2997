package browsertest

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	mostTabStops = 100
	// endPause makes a new page take presses at once.
	endPause = `document.querySelector("main").getAnimations().forEach((pause) => pause.finish())`
)

func (b *browser) press(keys string) {
	b.t.Helper()
	run(b, chromedp.KeyEvent(keys))
}

// pressForPage presses a key that brings a new page, by a swap or a load.
func (b *browser) pressForPage(key string) {
	b.t.Helper()
	b.exec(endPause)
	b.replacing("main", func() { b.press(key) })
}

// tabTo moves the focus to an element with Tab or Shift+Tab, whichever leads towards it.
func (b *browser) tabTo(selector string) {
	b.t.Helper()
	b.waitFor(selector)
	for range mostTabStops {
		switch eval[string](b, fmt.Sprintf(`((target, focus) =>
			target === focus ? "here" : focus.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "ahead" : "behind"
		)(%s, document.activeElement)`, element(selector))) {
		case "here":
			return
		case "ahead":
			b.press(kb.Tab)
		case "behind":
			run(b, chromedp.KeyEvent(kb.Tab, chromedp.KeyModifiers(chromedp.ModifierShift)))
		}
	}
	b.t.Fatalf("Tab does not reach %s at %s", selector, eval[string](b, describePage))
}

// enter follows a link or submits a form by keyboard.
func (b *browser) enter(selector string) {
	b.t.Helper()
	b.tabTo(selector)
	b.pressForPage(kb.Enter)
}

// chooseFile opens the file dialog by keyboard, and answers it.
func (b *browser) chooseFile(path string) {
	b.t.Helper()
	call(b, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
	b.tabTo("#file")
	anyDialog := func(page.EventFileChooserOpened) bool { return true }
	dialog := run(b, chromedp.WaitEvent(page.FileChooserOpened, anyDialog, chromedp.KeyEvent(" ")))
	call(b, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, BackendNodeID: dialog.BackendNodeID})
}

// fill replaces a field's text at once, as pasting does.
func (b *browser) fill(selector, text string) {
	b.t.Helper()
	b.selectText(selector)
	call(b, input.InsertText, input.InsertTextParams{Text: text})
}

func (b *browser) selectText(selector string) {
	b.t.Helper()
	b.exec(fmt.Sprintf("%[1]s.focus(), %[1]s.select()", element(selector)))
}

type point struct {
	X float64 `json:"x"`
	Y float64 `json:"y"`
}

// aimAt scrolls to an element, and gives its middle once the mouse can hit it there.
func (b *browser) aimAt(selector string) point {
	b.t.Helper()
	middle := fmt.Sprintf(`((box) => ({x: box.x + box.width / 2, y: box.y + box.height / 2}))(%s.getClientRects()[0])`, element(selector))
	b.waitUntil(fmt.Sprintf(`((target) => {
		%s;
		target.scrollIntoView({block: "center", inline: "center", behavior: "instant"});
		const {x, y} = %s;
		return target.contains(document.elementFromPoint(x, y));
	})(%s)`, endPause, middle, element(selector)))
	return eval[point](b, middle)
}

// clickAt makes the nth click of a series: 2 is the second half of a double click.
func (b *browser) clickAt(p point, nth int) {
	b.t.Helper()
	run(b, chromedp.MouseClickXY(p.X, p.Y, chromedp.ClickCount(nth)))
}

func (b *browser) click(selector string) {
	b.t.Helper()
	b.clickAt(b.aimAt(selector), 1)
}

// follow clicks something that brings a new page, by a swap or a load.
func (b *browser) follow(selector string) {
	b.t.Helper()
	b.replacing("main", func() { b.click(selector) })
}

func (b *browser) dropFile(path, selector string) {
	b.t.Helper()
	const copyOperation = 1
	at := b.aimAt(selector)
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: copyOperation}
	for _, step := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		call(b, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: at.X, Y: at.Y, Data: data})
	}
}

func tempFile(t *testing.T, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(path, []byte(content), 0o600))
	return path
}

// back presses the browser's Back button, and waits for whatever page that brings.
func (b *browser) back() {
	b.t.Helper()
	history := call(b, page.GetNavigationHistory, cdp.Empty{})
	b.replacing("html", func() {
		call(b, page.NavigateToHistoryEntry, page.NavigateToHistoryEntryParams{EntryID: history.Entries[history.CurrentIndex-1].ID})
	})
}
