package browsertest

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
)

// pressableBoxes names each thing that can be pressed, and gives its place on the screen.
const pressableBoxes = `Object.fromEntries(
	[...document.querySelectorAll("#page :is(button, a, select, input:not([type=hidden])):not(.map *, .warning *, .result *), .map")]
		.filter((e) => e.checkVisibility())
		.map((e) => [e.id || e.name || e.className || e.textContent, e.getBoundingClientRect().toJSON()]))`

type box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

func (b box) near(other box) bool {
	return max(math.Abs(b.X-other.X), math.Abs(b.Y-other.Y), math.Abs(b.Width-other.Width), math.Abs(b.Height-other.Height)) <= 1
}

func TestNothingPressableMoves(t *testing.T) {
	t.Parallel()
	withAndWithoutJavaScript(t, func(b *browser, scripted bool) {
		if scripted {
			wantNothingPressableToMove(b, scripted, phone, phoneOnSide, desktop)
		} else {
			wantNothingPressableToMove(b, scripted, phone)
		}
	})
}

func wantNothingPressableToMove(b *browser, scripted bool, screens ...screen) {
	young := b.newGame(game.Adventure)
	g := young.playUntil(func(g game.Game) bool { return onDay(5)(g) && !inMeeting(g) })
	for _, s := range screens {
		b.subtest(fmt.Sprintf("%d by %d", s.width, s.height), func(b *browser) {
			b.resize(s)
			saved := young.changed(richAndDoneForToday)
			press := func(selectors ...string) {
				for _, selector := range selectors {
					b.wantNothingToMove(selector, scripted)
				}
			}
			b.open(saved.path("shop"))
			b.fill("#buy-poke-typed", "2")
			press("#buy-poke", "#buy-master-1", "#buy-great-10")

			b.open(saved.path("farm") + firstProperty(g))
			b.exec(element("#helper") + ".selectedIndex = 1")
			press("#set-helper", "#upgrade", "#hire-cow", "#restock", "#skip-ahead", "#end-day", ".staff button")
			b.open(saved.path("farm"))
			b.follow("#place-farmland")
			press("#staff-all")

			b.open(saved.path("hunt"))
			press("#end-day")
			saved.playUntil(outlasts(game.Move{Action: game.Weaken}, game.Move{Action: game.Lull}))
			b.open(saved.path("hunt"))
			press("#weaken", "#lull")
			g := saved.playUntil(func(g game.Game) bool { return aboutToThrow(g) && outlasts(advisedMove(g))(g) })
			b.open(saved.path("hunt"))
			press(advisedBall(g))
		})
	}
}

// outlasts wants a meeting that still stands after the moves.
func outlasts(moves ...game.Move) func(game.Game) bool {
	return func(g game.Game) bool {
		for _, move := range moves {
			var err error
			if g, _, err = g.Play(move); err != nil {
				return false
			}
		}
		return inMeeting(g)
	}
}

const toTheTop = `scrollTo(0, 0), document.querySelector("#panel")?.scrollTo(0, 0)`

// Without a script a move loads a page, which cannot keep the exact scroll: there the layout alone is compared.
func (b *browser) wantNothingToMove(selector string, scripted bool) {
	b.t.Helper()
	at := b.aimAt(selector)
	if !scripted {
		b.exec(toTheTop)
	}
	before := eval[map[string]box](b, pressableBoxes)
	if scripted {
		b.replacing("main", func() { b.clickAt(at, 1) })
	} else {
		b.follow(selector)
		b.exec(toTheTop)
	}
	if b.has("#notice, .question") {
		b.t.Fatalf("%s was not made: %s", selector, b.text("#notice, #question"))
	}
	after := eval[map[string]box](b, pressableBoxes)
	for name, was := range before {
		now, stays := after[name]
		// A worker may go, and the advice has no button where the page has its own.
		gone := !stays && (strings.HasPrefix(name, "dismiss-") || name == "follow-advice" || name == "see-ball")
		if !gone && !now.near(was) {
			b.t.Errorf("%s moved %s from %.0f to %.0f", selector, name, was, now)
		}
	}
}

func TestAFullPanelStaysPutAtItsEnd(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.resize(phone)
	saved := b.newGame(game.Adventure)
	g := saved.playUntil(func(g game.Game) bool {
		built := g.Adventure.Farm.Properties
		return len(built) > 0 && len(built[0].Workers) >= 12
	})
	b.open(saved.path("farm") + firstProperty(g))
	for range 2 {
		b.wantNothingToMove(".staff li:has(button):not(:has(~ li button)) button", true)
	}
}

func TestTheNextActionIsInViewOnAPhoneHeldEitherWay(t *testing.T) {
	t.Parallel()
	wantTheNextActionInView(newBrowser(t))
}

func wantTheNextActionInView(b *browser) {
	for _, mode := range []game.Mode{game.Safari, game.Adventure} {
		saved := b.newGame(mode)
		for _, s := range []screen{phone, phoneOnSide} {
			b.resize(s)
			b.open(saved.path("hunt"))
			for range 3 {
				b.follow("main [data-next]")
				b.exec("scrollTo(0, 0)")
				b.wantInView("main [data-next]")
				b.wantInView(".stage, .day-end") // after a first catch, the next action leads to the farm
			}
		}
		if mode == game.Adventure {
			b.open(saved.path("farm"))
			b.wantInView("#end-day")
			continue
		}
		saved.playUntil(func(g game.Game) bool { return g.Over })
		for _, s := range []screen{phone, phoneOnSide} {
			b.resize(s)
			b.open(saved.path("summary"))
			b.wantInView("#play-again")
			b.open("/")
			b.wantInView("#play")
		}
	}
}

func (b *browser) wantInView(selector string) {
	b.t.Helper()
	at := eval[box](b, element(selector)+".getBoundingClientRect().toJSON()")
	tabs := eval[box](b, element(".tabs")+"?.getBoundingClientRect().toJSON() ?? {}")
	floor := eval[float64](b, "innerHeight")
	if tabs.Y > floor/2 {
		floor = tabs.Y
	}
	if at.Y < 0 || at.Y+at.Height > floor {
		b.t.Errorf("%s is at %.0f, and the screen ends at %.0f", selector, at, floor)
	}
}

func TestASmallPhoneCanReadAndReachTheFrame(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.resize(phone)
	b.open(b.newGame(game.Adventure).path("farm"))
	if size := eval[float64](b, "parseFloat(getComputedStyle("+element(".tabs a")+").fontSize)"); size < 12 {
		t.Errorf("tab labels are %v px, want 12", size)
	}
	if !eval[bool](b, element(".slides")+".checkVisibility()") {
		t.Error("nothing says that the map slides")
	}
	b.open("/")
	if height := eval[float64](b, element(".masthead nav a")+".offsetHeight"); height < 44 {
		t.Errorf("header links are %v px high, want 44", height)
	}
}
