package browsertest

import (
	"context"
	"fmt"
	"testing"
	"time"

	windows "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

const (
	patience     = 60 * time.Second // only a failing test waits this long
	pollInterval = 20 * time.Millisecond
)

type screen struct{ width, height int64 }

var (
	desktop     = screen{1280, 800}
	phone       = screen{360, 740}
	narrowPhone = screen{320, 640}
	phoneOnSide = screen{740, 360}
)

type colorScheme string

const (
	light colorScheme = "light"
	dark  colorScheme = "dark"
)

type motion string

const (
	reducedMotion motion = "reduce"
	fullMotion    motion = "no-preference"
)

// browser is one visitor's tab, with cookies, a cache and a site of its own.
type browser struct {
	t        *testing.T
	ctx      context.Context
	site     *site
	watchdog *watchdog
}

// newBrowser has a light desktop screen with reduced motion. Its test fails if the watchdog reports anything.
func newBrowser(t *testing.T) *browser {
	t.Helper()
	sharedChromium(t) // skips before a site is made
	return newBrowserOn(t, newSite(t))
}

// newBrowserOn is another visitor to a site.
func newBrowserOn(t *testing.T, s *site) *browser {
	t.Helper()
	shared := sharedChromium(t)
	b := &browser{t: t, site: s}
	b.watchdog = &watchdog{origin: b.site.url}
	ctx, cancel := chromedp.NewContext(shared, chromedp.WithNewBrowserContext(), chromedp.WithListener(b.watchdog.observe))
	b.ctx = ctx
	t.Cleanup(func() {
		cancel()
		for _, complaint := range b.watchdog.take() {
			t.Error(complaint)
		}
	})
	must(t, chromedp.Do(ctx))
	call(b, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	b.disableUnusedWork()
	b.resize(desktop)
	b.prefer(light, reducedMotion)
	return b
}

// disableUnusedWork stops chromedp mirroring each document and style sheet, and Chromium drawing
// its tabs and toolbar. A minimised window would be quicker still, but its pages are never painted.
func (b *browser) disableUnusedWork() {
	b.t.Helper()
	call(b, css.Disable, cdp.Empty{})
	call(b, dom.Disable, cdp.Empty{})
	window := call(b, windows.GetWindowForTarget, windows.GetWindowForTargetParams{})
	call(b, windows.SetWindowBounds, windows.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &windows.Bounds{WindowState: windows.WindowStateFullscreen}})
}

// subtest runs a part of a test in the same tab.
func (b *browser) subtest(name string, test func(*browser)) {
	b.t.Run(name, func(t *testing.T) {
		same := *b
		same.t = t
		test(&same)
	})
}

func (b *browser) resize(s screen) {
	b.t.Helper()
	run(b, chromedp.EmulateViewport(s.width, s.height))
}

func (b *browser) prefer(scheme colorScheme, m motion) {
	b.t.Helper()
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: string(scheme)},
		{Name: "prefers-reduced-motion", Value: string(m)},
	}})
}

// disableJavaScript stops the page's scripts. The test's own expressions still run.
func (b *browser) disableJavaScript() {
	b.t.Helper()
	call(b, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
}

func (b *browser) open(path string) {
	b.t.Helper()
	run(b, chromedp.Navigate(b.site.url+path))
}

func try[T any](b *browser, action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

func run[T any](b *browser, action chromedp.Action[T]) T {
	b.t.Helper()
	result, err := try(b, action)
	must(b.t, err)
	return result
}

func call[P, R any](b *browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return run(b, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

// eval gives the value of a JavaScript expression, and awaits it if it is a promise.
func eval[T any](b *browser, expression string) T {
	b.t.Helper()
	return run(b, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

func (b *browser) exec(script string) {
	b.t.Helper()
	eval[chromedp.Void](b, script)
}

// element is the JavaScript for a selector's first match.
func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

func (b *browser) count(selector string) int {
	b.t.Helper()
	return eval[int](b, fmt.Sprintf("document.querySelectorAll(%q).length", selector))
}

func (b *browser) has(selector string) bool {
	b.t.Helper()
	return b.count(selector) > 0
}

func (b *browser) text(selector string) string {
	b.t.Helper()
	b.waitFor(selector)
	return eval[string](b, element(selector)+".textContent.trim()")
}

func (b *browser) wantText(selector string, want any) {
	b.t.Helper()
	if got := b.text(selector); got != fmt.Sprint(want) {
		b.t.Fatalf("%s reads %q, want %q", selector, got, fmt.Sprint(want))
	}
}

// The other tests take for granted that pages are painted, as a visitor's are.
func TestPagesAreVisibleFocusedAndPainted(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	for _, path := range []string{"/", "/help"} {
		b.open(path)
		b.waitUntil(`document.visibilityState === "visible" && document.hasFocus() && performance.getEntriesByType("paint").length`)
	}
}
