package browsertest

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/tallgrass/tallgrass/game/trek"
)

// walkAll plays a Trek's first and last step on the page. To be quick, it posts
// the first ball on offer for those between, behind the page's back.
func (b *browser) walkAll() (skill int) {
	b.t.Helper()
	step := func() {
		b.follow("[data-spot=next]")
		b.follow(".balls button:not([disabled])")
	}
	step()
	b.exec(fmt.Sprintf(`(async () => {
		const post = (fields) => fetch("moves/step", {method: "POST", body: new URLSearchParams(fields), redirect: "manual"});
		for (let turn = 1; turn < %d; turn++) {
			const page = await (await fetch("hunt?spot=" + (3 * turn + 1))).text();
			const ball = new DOMParser().parseFromString(page, "text/html").querySelector(".balls button:not([disabled])");
			await post(new FormData(ball.form, ball));
		}
	})()`, trek.Rows-1))
	b.open(eval[string](b, "location.pathname"))
	step()
	skill, err := strconv.Atoi(b.text("#skill"))
	must(b.t, err)
	return skill
}

// stopPolling is for a page that is about to be left, since a poll that is cut off is logged as an error.
func (b *browser) stopPolling() {
	b.t.Helper()
	b.waitUntil(`!document.querySelector(".htmx-request") && Boolean(window.fetch = () => new Promise(() => {}))`)
}

func TestAClubsTableIsTheSumOfItsMembersSummaries(t *testing.T) {
	t.Parallel()
	host := newBrowser(t)
	host.open("/clubs")
	host.fill("#title", "Class 7b")
	host.follow("#create-club")
	code, page := host.text("#club-code"), eval[string](host, "location.pathname")
	host.stopPolling()
	host.follow("#members")
	host.fill("#names", "Cy")
	host.follow("#add-members")
	host.follow("#cards")

	members, points := map[string]*browser{}, map[string]int{}
	for name, code := range map[string]string{"Ann": code, "Bo": code, "Cy": host.text("#seat-cards code")} {
		b := newBrowserOn(t, host.site)
		if members[name] = b; name == "Cy" {
			b.disableJavaScript()
		}
		b.open("/")
		b.fill("#typed-code", code)
		b.follow("#find-challenge")
		if name == "Cy" {
			b.follow("#take-seat")
		} else {
			b.fill("#trainer", name)
			b.follow("#join-club")
		}
	}
	for round := range 2 {
		host.stopPolling()
		host.open(page)
		host.stopPolling()
		host.follow("#new-round")
		host.follow("#create-challenge")
		for name, b := range members {
			if round > 0 || name == "Cy" { // the others' pages find the round by themselves
				b.open(page)
			}
			b.waitFor("#open-rounds .primary")
			b.stopPolling()
			b.follow("#open-rounds .primary")
			points[name] += b.walkAll()
		}
		host.stopPolling()
		host.follow("#close-challenge")
		host.follow("main .danger")
	}
	for name, b := range members {
		b.open(page)
		b.wantText("#table [aria-current=true] th", name)
		b.wantText("#table [aria-current=true] b", strconv.Itoa(points[name]))
	}
}
