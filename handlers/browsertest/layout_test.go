package browsertest

import "testing"

// Ordinary names are measured on the accessibility tests' tour.
func TestNoPageScrollsSidewaysWithTheLongestNames(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.resize(narrowPhone)
	tour := tour{b, longestNames, wantNoSidewaysScroll}
	tour.visitorPages()
	tour.labPages()
	tour.adventurePages(tour.uploadPages())
	tour.playerPages()
}

// stickingOut names the innermost elements that pass the right edge, to say where to look.
const stickingOut = `(() => {
	const passes = (e) => e.getBoundingClientRect().right > document.documentElement.clientWidth + 1;
	return [...document.body.querySelectorAll("*")]
		.filter((e) => passes(e) && ![...e.children].some(passes) && !e.closest(".map-box, .scrolls"))
		.slice(0, 3)
		.map((e) => e.parentElement.cloneNode().outerHTML + " > " + e.cloneNode().outerHTML);
})()`

func wantNoSidewaysScroll(b *browser) {
	if excess := eval[int](b, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); excess > 0 {
		b.t.Errorf("the page is %d px too wide; see %s", excess, eval[[]string](b, stickingOut))
	}
}
