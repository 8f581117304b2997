package browsertest

import (
	"crypto/rand"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

const describePage = `[
	location.href,
	"focus: " + document.activeElement.cloneNode().outerHTML,
	"notice: " + document.querySelector("#notice")?.textContent,
].join(", ")`

// waitUntil polls from Go, so that it outlasts a navigation and needs no timers in the page.
func (b *browser) waitUntil(condition string) {
	b.t.Helper()
	deadline := time.Now().Add(patience)
	for {
		holds, err := try(b, chromedp.Evaluate[bool]("Boolean("+condition+")"))
		if holds {
			return
		}
		if time.Now().After(deadline) {
			b.t.Fatalf("never true: %s\nlast error: %v\nat %s", condition, err, eval[string](b, describePage))
		}
		time.Sleep(pollInterval)
	}
}

func (b *browser) waitFor(selector string) {
	b.t.Helper()
	b.waitUntil(element(selector))
}

func (b *browser) waitForFocus(selector string) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf("document.activeElement.matches(%q)", selector))
}

func (b *browser) waitForText(selector, part string) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf("%s.textContent.includes(%q)", element(selector), part))
}

// replacing acts, then waits until a swap or a page load has redrawn an element. A morph drops the mark too.
func (b *browser) replacing(selector string, act func()) {
	b.t.Helper()
	mark := rand.Text() // a page that Back brings from memory has an older one
	b.exec(fmt.Sprintf("%s.dataset.outdated = %q", element(selector), mark))
	act()
	b.waitUntil(fmt.Sprintf(`document.readyState === "complete" && %s.dataset.outdated !== %q`, element(selector), mark))
}

// waitForQuiet lets any request that input has caused end, before a test says that there was none.
func (b *browser) waitForQuiet() {
	b.t.Helper()
	b.exec(`fetch("/healthz").then((reply) => reply.text())`)
	b.waitUntil("!" + element(".htmx-request"))
}

// waitForPictures includes the lazy ones, as if the visitor had scrolled to them.
func (b *browser) waitForPictures() {
	b.t.Helper()
	b.exec(`Promise.all([...document.images].map((image) => {
		image.loading = "eager";
		return image.decode();
	}))`)
}

func (b *browser) waitForQuery(name, value string) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf("new URLSearchParams(location.search).get(%q) === %q", name, value))
}
