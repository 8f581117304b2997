package browsertest

import (
	"fmt"
	"net/http"
	"testing"
)

func (b *browser) pick(selector, value string) {
	b.t.Helper()
	b.exec(fmt.Sprintf(`((list) => { list.value = %q; list.dispatchEvent(new Event("input", {bubbles: true})) })(%s)`, value, element(selector)))
}

func TestLabAnswersForWhatWasChosen(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("/lab")
	b.pick("#status", "asleep")
	b.pick("#ball", "ultra")
	b.click("#critical")

	// A list that was swapped would forget the letters typed so far.
	b.exec(element("#lab-species") + ".focus()")
	b.exec(element("#lab-species") + ".same = true")
	b.press("Mewtwo")
	b.waitForText("#subject", "Mewtwo · rate 3 · 103 of 103 HP · asleep")
	b.waitForText(".trial h2", "Ultra Ball")
	b.waitUntil(element("#lab-species") + `.same && ` + element("#rate") + `.value === "3" && !location.search.includes("critical")`)

	b.pick("#lab-dex", "national")
	b.waitForQuery("dex", "national")
	b.wantText("#lab-species :checked", "Mewtwo")

	// The reply for Lugia is held back until a status has been chosen too.
	arrived, release := make(chan struct{}), make(chan struct{})
	b.site.injectWhen(func(r *http.Request) bool { return r.URL.Path == "/lab" }, func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		b.site.clearFault()
		close(arrived)
		<-release
		site.ServeHTTP(w, r)
	})
	b.pick("#lab-species", "249")
	<-arrived
	b.pick("#status", "burned")
	close(release)
	b.waitForText("#subject", "Lugia · rate 3 · 103 of 103 HP · burned")
	b.waitForQuery("entry", "249")

	typeRate := func(rate string) {
		b.selectText("#rate")
		b.press(rate)
		b.waitForQuery("rate", rate)
	}
	typeRate("999")
	b.waitFor("#findings #notice")
	typeRate("0")
	b.waitFor("#chance")
	b.wantText("#chance", "0.0000%")
	b.wantText("#lab-species :checked", "Typed rate")
	b.waitForFocus("#rate")
}
