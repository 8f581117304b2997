package browsertest

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// chromium is the one browser process, started by the first test that needs it.
var chromium struct {
	once sync.Once
	ctx  context.Context
	err  error
	stop func()
}

func TestMain(m *testing.M) {
	// A test mostly waits for the browser, so one for each core would leave the cores idle. -parallel overrules this.
	if err := flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))); err != nil {
		panic(err)
	}
	if err := addMadeUpLanguage(); err != nil {
		panic(err)
	}
	m.Run()
	if chromium.stop != nil {
		chromium.stop()
	}
}

func sharedChromium(t *testing.T) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the browser")
	}
	path, found := findChromium()
	if !found {
		skipUnlessCI(t, "no Chromium on PATH: install it, or name a browser in TALLGRASS_CHROME")
	}
	chromium.once.Do(func() { startChromium(path) })
	if chromium.err != nil {
		t.Fatalf("starting %s: %v", path, chromium.err)
	}
	return chromium.ctx
}

func findChromium() (path string, found bool) {
	if path := os.Getenv("TALLGRASS_CHROME"); path != "" {
		return path, true
	}
	// The headless shell is Chromium without its windows, and takes half the time.
	for _, name := range []string{"chromium-headless-shell", "chrome-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path, true
		}
	}
	return "", false
}

// unneededFeatures cost time, and no page can tell that they are gone.
const unneededFeatures = "Translate,BlinkGenPropertyTrees," + // chromedp's own choice
	"WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,SpareRendererForSitePerProcess," + // processes for each visitor
	"RenderDocument" // a new frame and compositor for each page

func startChromium(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), // it will not start as root otherwise
		chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-features", unneededFeatures),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
	)
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	chromium.ctx, _ = chromedp.NewContext(allocator)
	chromium.err = chromedp.Do(chromium.ctx)
	chromium.stop = func() {
		if err := chromedp.Cancel(chromium.ctx); err != nil {
			fmt.Fprintln(os.Stderr, "closing Chromium:", err)
		}
		release()
	}
}

// skipUnlessCI keeps a missing tool from passing for success where it matters.
func skipUnlessCI(t *testing.T, why string) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(why)
	}
	t.Skip(why)
}
