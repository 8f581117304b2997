package browsertest

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

const missingPage = "/no-such-page"

// Chromium logs every 4xx reply, also those that are the site's proper answer.
var refusedOnPurpose = regexp.MustCompile(`status of (409|413|422) `)

// watchdog collects console errors, CSP violations and requests to other hosts.
type watchdog struct {
	origin string

	mu         sync.Mutex
	complaints []string
}

func (w *watchdog) observe(event any) {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		w.complain("uncaught exception in %s: %s", e.ExceptionDetails.URL, describe(e.ExceptionDetails.Exception))
	case *runtime.EventConsoleAPICalled:
		if e.Type == "error" || e.Type == "warning" {
			w.complain("console %s: %s", e.Type, describe(e.Args...))
		}
	case *log.EventEntryAdded:
		if (e.Entry.Level == "error" || e.Entry.Source == "security") && !w.intended(e.Entry) {
			w.complain("%s error in %s: %s", e.Entry.Source, e.Entry.URL, e.Entry.Text)
		}
	case *network.EventRequestWillBeSent:
		if url := e.Request.URL; !strings.HasPrefix(url, w.origin+"/") && !strings.HasPrefix(url, "data:") {
			w.complain("%s asks another host for %s", e.DocumentURL, url)
		}
	}
}

func (w *watchdog) intended(entry *log.Entry) bool {
	return entry.Source == "network" && (entry.URL == w.origin+missingPage || refusedOnPurpose.MatchString(entry.Text))
}

func (w *watchdog) complain(format string, args ...any) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.complaints = append(w.complaints, fmt.Sprintf(format, args...))
}

// take returns the complaints so far, and forgets them.
func (w *watchdog) take() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	complaints := w.complaints
	w.complaints = nil
	return complaints
}

func describe(values ...*runtime.RemoteObject) string {
	var words []string
	for _, value := range values {
		if value != nil {
			words = append(words, string(value.Value)+value.Description)
		}
	}
	return strings.Join(words, " ")
}

// The other tests rely on the watchdog's silence, so it must be able to report.
func TestWatchdogNoticesErrorsAndViolations(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("/help")
	b.exec(`console.error("on purpose"); document.body.setAttribute("style", "color: red")`)
	b.waitForQuiet()

	complaints := strings.Join(b.watchdog.take(), "\n")
	for _, want := range []string{"on purpose", "Content Security Policy"} {
		if !strings.Contains(complaints, want) {
			t.Errorf("no complaint mentions %q in:\n%s", want, complaints)
		}
	}
}
