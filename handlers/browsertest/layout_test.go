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

// spilling lists the texts that pass the edge of the box that should hold them, whether they show there or are cut off.
// A line's box is taller than its letters, so it may pass by a fifth of its height. A card grows or scrolls, so only its sides count.
const spilling = `[...document.querySelectorAll("button:not(.trail *), .button, .tabs a, .switch a, .badge, .type, .card, .staff li")].flatMap((holder) => {
	const box = holder.getBoundingClientRect(), isCard = holder.matches(".card");
	const left = box.left + holder.clientLeft, top = box.top + holder.clientTop;
	const right = box.right - holder.clientLeft, bottom = box.bottom - holder.clientTop;
	const passes = (line) => line.left < left - 0.5 || line.right > right + 0.5 ||
		!isCard && Math.max(top - line.top, line.bottom - bottom) > line.height / 5;
	const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT), range = new Range();
	while (walker.nextNode()) {
		const parent = walker.currentNode.parentElement;
		if (parent.closest(".sr, .scrolls, #ranking thead, textarea") || !parent.checkVisibility({visibilityProperty: true})) continue;
		range.selectNode(walker.currentNode);
		if ([...range.getClientRects()].some(passes)) return (holder.id || holder.className) + ": " + walker.currentNode.data;
	}
	return [];
})`

func wantAllToFit(b *browser) {
	wantNoSidewaysScroll(b)
	for _, text := range eval[[]string](b, spilling) {
		b.t.Errorf("text spills out of %s", text)
	}
}
