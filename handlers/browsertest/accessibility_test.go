package browsertest

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
)

const axePath = "../../.ci/node_modules/axe-core/axe.min.js"

// What axe is to run: every rule once, and again those that a theme or a small screen can break.
const (
	wcagRules   = `["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]`
	colorRules  = `["color-contrast", "link-in-text-block"]`
	layoutRules = `["target-size", "scrollable-region-focusable", "link-name", "button-name"]`
)

// The tour is split in three tests, so that its parts can run side by side.

func TestVisitorPagesFitANarrowPhoneAndMeetWCAG(t *testing.T) {
	t.Parallel()
	tour := auditTour(t)
	tour.visitorPages()
	tour.labPages()
}

func TestPlayerPagesFitANarrowPhoneAndMeetWCAG(t *testing.T) {
	t.Parallel()
	tour := auditTour(t)
	tour.uploadPages()
	tour.newGame(game.Adventure).playUntil(onDay(12)) // fills the trainer's card
	tour.playerPages()
}

func TestAdventurePagesFitANarrowPhoneAndMeetWCAG(t *testing.T) {
	t.Parallel()
	auditTour(t).adventurePages(db.Kanto)
}

func auditTour(t *testing.T) tour {
	t.Helper()
	return tour{newBrowser(t), ordinaryNames, func(b *browser) {
		b.resize(narrowPhone)
		wantAllToFit(b)
		axe := readAxe(b.t) // without it, the tour goes on
		for _, audit := range []audit{
			{phone, dark, layoutRules},
			{desktop, dark, colorRules},
			{desktop, light, wcagRules},
		} {
			for _, violation := range b.violations(axe, audit) {
				b.t.Errorf("%s, %d px wide: %s", audit.scheme, audit.screen.width, violation)
			}
		}
	}}
}

// Over a background that it cannot read, axe would pass any colour.
func TestAxeNoticesPoorContrastInEitherTheme(t *testing.T) {
	t.Parallel()
	axe := readAxe(t)
	b := newBrowser(t)
	b.open("/settings")
	for scheme, faint := range map[colorScheme]string{light: "#ccc", dark: "#333"} {
		for _, selector := range []string{"h1", "footer p"} {
			b.exec(element(selector) + ".style.color = '" + faint + "'")
			violations := b.violations(axe, audit{desktop, scheme, colorRules})
			if !slices.ContainsFunc(violations, func(v string) bool { return strings.HasPrefix(v, "color-contrast") }) {
				t.Errorf("%s: axe accepts %s for %s", scheme, faint, selector)
			}
			b.exec(element(selector) + ".style.color = ''")
		}
	}
}

func readAxe(t *testing.T) string {
	t.Helper()
	script, err := os.ReadFile(axePath)
	if errors.Is(err, fs.ErrNotExist) {
		skipUnlessCI(t, "axe-core is not installed: run npm ci --prefix .ci")
	}
	must(t, err)
	return string(script)
}

type audit struct {
	screen screen
	scheme colorScheme
	rules  string
}

func (b *browser) violations(axe string, a audit) []string {
	b.t.Helper()
	if !eval[bool](b, `"axe" in window`) {
		b.exec(axe)
		// axe judges no contrast over an image, and the paper's faint dots are one.
		b.exec(`document.body.style.backgroundImage = document.documentElement.style.backgroundImage = "none"`)
	}
	b.resize(a.screen)
	b.prefer(a.scheme, reducedMotion)
	b.exec(`scrollTo({top: 0, behavior: "instant"})`)
	return eval[[]string](b, `axe.run({runOnly: `+a.rules+`, resultTypes: ["violations"], preload: false}).then(({violations}) =>
		violations.map(({id, nodes}) => id + " at " + nodes.length + " elements, such as " + nodes[0].html + "\n" + nodes[0].failureSummary))`)
}
