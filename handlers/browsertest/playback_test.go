package browsertest

import (
	"fmt"
	"math"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
)

const longestPlaybackMillis = 2_000

// The tests hold the playback still and set its clock, so that no real time matters.
const (
	pauseAfterSwap = `document.addEventListener("htmx:after:swap", () => {
		window.playback = document.getAnimations();
		playback.forEach((animation) => animation.pause());
	})`
	// Confetti falls after the result, and holds nobody up.
	playbackEnd = `Math.max(...playback.filter(({effect}) => !effect.target.closest(".confetti")).map(({effect}) => effect.getComputedTiming().endTime))`
	shakingEnd  = `playback.find(({animationName}) => animationName === "shake").effect.getComputedTiming().endTime`
)

func TestPlaybackIsShortAndKeepsTheSuspense(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.prefer(light, fullMotion)
	saved := b.newGame(game.Adventure)
	outcome := func(want capture.Outcome) func(game.Event) bool {
		return func(e game.Event) bool { return e.Kind == game.EventThrew && e.Outcome == want }
	}
	for _, throw := range []struct {
		name  string
		event func(game.Event) bool
	}{
		{"new catch", catchNew},
		{"bounty", catchAgain},
		{"critical catch", outcome(capture.CriticalCatch)},
		{"three shakes", outcome(capture.ThreeShakes)},
	} {
		g := saved.playUntil(aboutTo(throw.event))
		b.subtest(throw.name, func(b *browser) {
			b.open(saved.path("hunt"))
			before := countersInFlight(g)
			b.exec(pauseAfterSwap)
			b.follow(advisedBall(g))
			b.waitUntil("window.playback")

			end := math.Round(eval[float64](b, playbackEnd))
			if end > longestPlaybackMillis {
				b.t.Errorf("the playback takes %v ms, want at most %d", end, longestPlaybackMillis)
			}
			for _, millis := range []float64{0, eval[float64](b, shakingEnd) - 1} {
				b.seek(millis)
				if got := b.counters(); got != before {
					b.t.Errorf("at %.0f ms the counters show %+v, want still %+v", millis, got, before)
				}
				b.wantTellingParts(false, millis)
			}
			b.seek(end)
			if got, want := b.counters(), countersOf(saved.now()); got != want {
				b.t.Errorf("at the end the counters show %+v, want %+v", got, want)
			}
			b.wantTellingParts(true, end)
		})
	}
}

func TestReducedMotionSkipsToTheResult(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	saved := b.newGame(game.Adventure)
	g := saved.playUntil(aboutTo(catchNew))
	b.open(saved.path("hunt"))
	b.exec(pauseAfterSwap)
	b.follow(advisedBall(g))
	b.waitUntil("window.playback")

	b.seek(0)
	b.wantTellingParts(true, 0)
	if got, want := b.counters(), countersOf(saved.now()); got != want {
		t.Errorf("the counters show %+v, want %+v", got, want)
	}
}

func TestWhatAPlaybackHidesCannotBePressed(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.prefer(light, fullMotion)
	for hidden, ready := range map[string]func(game.Game) bool{"#hunt": inMeeting, "#play-again": atLastBall} {
		saved := b.newGame(game.Safari)
		g := saved.playUntil(ready)
		b.open(saved.path("hunt"))
		b.exec(pauseAfterSwap)
		b.enter(advisedBall(g))
		b.waitUntil("window.playback")
		b.seek(500) // past the pause for a double click, with the ball still in the air

		b.exec(element(hidden) + ".scrollIntoView({block: 'center'}), " + element(hidden) + ".focus()")
		at := eval[box](b, element(hidden)+".getBoundingClientRect().toJSON()")
		b.press(kb.Enter)
		b.clickAt(point{at.X + at.Width/2, at.Y + at.Height/2}, 1)
		b.exec(element(hidden) + ".click()") // as its single key does
		b.waitForQuiet()
		if !b.has("[data-throw] "+hidden) || saved.now().Turn != g.Turn+1 {
			t.Fatalf("%s was pressed unseen: %s", hidden, eval[string](b, describePage))
		}
		b.exec("playback.forEach((animation) => animation.finish())")
		b.waitForFocus(".reveal *")
	}
}

func (b *browser) seek(millis float64) {
	b.t.Helper()
	b.exec(fmt.Sprintf("playback.forEach((animation) => animation.currentTime = %f)", millis))
}

func (b *browser) wantTellingParts(shown bool, millis float64) {
	b.t.Helper()
	for _, part := range []string{"#result .reveal", "#journal-lines li", "#what-next", ".choices"} {
		if got := eval[bool](b, element(part)+".checkVisibility({opacityProperty: true, visibilityProperty: true})"); got != shown {
			b.t.Errorf("at %.0f ms, %s is shown: %t, want %t", millis, part, got, shown)
		}
	}
}

type counters struct{ money, caught string }

func countersOf(g game.Game) counters {
	return counters{g.Adventure.Farm.Money.String(), fmt.Sprint(g.Caught.Len())}
}

// countersInFlight are those from before the advised throw, less a ball that was bought for it.
func countersInFlight(g game.Game) counters {
	if ball := advisedMove(g).Ball; g.Bag[ball] == 0 {
		g, _, _ = g.Play(game.Move{Action: game.Buy, Ball: ball, Quantity: 1})
	}
	return countersOf(g)
}

// counters are the figures that the eye sees, which may be old ones drawn over the text.
func (b *browser) counters() counters {
	b.t.Helper()
	seen := func(selector string) string {
		return eval[string](b, `((counter) => {
			const cover = getComputedStyle(counter, "::before");
			const old = cover.content !== "none" && cover.visibility === "visible" ? counter.dataset.before : "";
			return old + (getComputedStyle(counter).color === "rgba(0, 0, 0, 0)" ? "" : counter.textContent);
		})(`+element(selector)+`)`)
	}
	return counters{seen("#money"), seen("#caught")}
}
