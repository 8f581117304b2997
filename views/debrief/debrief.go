// Package debrief draws what a whole class made of a challenge, for a projector.
package debrief

import (
	"cmp"
	"context"
	"math"
	"net/url"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/views/ui"
)

// MaxPlayers is how many attempts a debrief draws, in the order in which they joined.
const MaxPlayers = 1_000

// namedUpTo is how many players a chart has room to name. Its table names them all.
const namedUpTo = 40

// Player is an attempt, judged.
type Player struct {
	challenge.Attempt
	Game   game.Game
	Judged game.Result
}

// View is what a debrief shows.
type View struct {
	challenge.Challenge
	Players  []Player
	NamesOff bool
	Covered  bool // each chart is closed until it is pressed
}

func (v View) link(namesOff, covered bool) string {
	query := url.Values{}
	if namesOff {
		query.Set("names", "no")
	}
	if covered {
		query.Set("cover", "yes")
	}
	return (&url.URL{Path: v.Path() + "/debrief", RawQuery: query.Encode()}).String()
}

// finishers are those who made every throw, by score.
func (v View) finishers() []Player {
	whole := slices.DeleteFunc(slices.Clone(v.Players), func(p Player) bool { return !p.Judged.Whole() })
	slices.SortStableFunc(whole, func(a, b Player) int { return cmp.Compare(b.Score, a.Score) })
	return whole
}

// Name is the place among the finishers where names are off, or this one is hidden.
func (p Player) Name(ctx context.Context, place int, namesOff bool) string {
	if namesOff || p.Hidden {
		return ui.T(ctx, "debrief.numbered-player", message.Number("Number", place+1))
	}
	return challenge.Numbered(ui.Name(ctx, p.Trainer), p.Namesake)
}

// label is a name as a chart has room for it, or "".
func (v View) label(ctx context.Context, p Player, place, of int) string {
	const most = 12
	name := []rune(p.Name(ctx, place, v.NamesOff))
	if v.NamesOff || of > namedUpTo {
		return ""
	}
	return ui.Choose(len(name) > most, string(name[:min(len(name), most-1)])+"…", string(name))
}

// total is how the class stands after so many throws.
type total struct {
	throws, made int
	expected     float64
}

// totals add up the class's throws, everyone's first before anyone's second.
func (v View) totals() []total {
	all := []total{{}}
	for nth := range v.Scoring().Throws {
		for _, p := range v.Players {
			if nth < len(p.Judged.Choices) {
				last, choice := all[len(all)-1], p.Judged.Choices[nth]
				all = append(all, total{last.throws + 1, last.made + ui.Choose(choice.Caught, 1, 0), last.expected + choice.Chance})
			}
		}
	}
	return all
}

// thinned keeps about so many totals, evenly spaced, and the last.
func thinned(all []total, about int) (kept []total) {
	for i := 0; i < len(all)-1; i += (len(all) + about - 1) / about {
		kept = append(kept, all[i])
	}
	return append(kept, all[len(all)-1])
}

// throw is how the class did on its first throw, or its second, and so on.
type throw struct {
	made  int
	wrong []Player
}

func (v View) throws() []throw {
	all := make([]throw, v.Scoring().Throws)
	for _, p := range v.Players {
		for nth, choice := range p.Judged.Choices {
			if all[nth].made++; !p.Judged.IsRight(choice) {
				all[nth].wrong = append(all[nth].wrong, p)
			}
		}
	}
	return all
}

// hardest is the throw that most got wrong, with a player who made its commonest mistake, and how many did.
func hardest(throws []throw) (nth int, example Player, alike int) {
	for i := range throws {
		if len(throws[i].wrong) > len(throws[nth].wrong) {
			nth = i
		}
	}
	counts := map[[2]game.Move]int{}
	for _, p := range throws[nth].wrong {
		mistake := [2]game.Move{p.Judged.Choices[nth].Made, p.Judged.Choices[nth].Best}
		if counts[mistake]++; counts[mistake] > alike {
			example, alike = p, counts[mistake]
		}
	}
	return nth, example, alike
}

// The plot's size within a chart's viewBox.
const width, height = 900, 340

// axis maps values from low to high onto the plot.
type axis struct{ low, high float64 }

// upTo is an axis from 0 to a round number of at least most.
func upTo(most float64) axis {
	step := max(2, math.Pow(10, math.Floor(math.Log10(max(most, 1))))/5)
	return axis{0, step * math.Ceil(max(most, 1)/step)}
}

func (a axis) x(value float64) int { return int(width * (value - a.low) / (a.high - a.low)) }
func (a axis) y(value float64) int { return height - int(height*(value-a.low)/(a.high-a.low)) }
func (a axis) ticks() []float64    { return []float64{a.low, (a.low + a.high) / 2, a.high} }
