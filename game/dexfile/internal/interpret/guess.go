package interpret

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
)

// guessName finds the names by their cells, where no header does.
func (c *chooser) guessName() {
	candidates := c.free(func(p profile) bool {
		return (p.Key == "" || p.Key.IsAside()) && p.isFull && p.isText() && !p.holdsTypes(cell.IsStandardType) &&
			(p.isVaried() || len(p.cells) < 10 || p.builtInNames > 0)
	})
	slices.SortStableFunc(candidates, func(a, b profile) int {
		return cmp.Or(cmp.Compare(b.builtInNames, a.builtInNames), preferTrue(a.Key == "", b.Key == ""), preferTrue(b.holdsStandardTypes(), a.holdsStandardTypes()))
	})
	if len(candidates) == 0 {
		return
	}
	// Any text has a column of words. A Pokédex has known names, numbers or types beside
	// them, or nothing but names.
	best := candidates[0]
	others := c.free(func(p profile) bool {
		return p.Key != "" && !p.Key.IsAside() || p.holdsStandardTypes() || c.goesByPlace() && p.isNumeric()
	})
	if 2*best.builtInNames >= len(best.cells) || len(others) > 0 || c.table.Width == 1 && table.IsListOfNames(c.table.Sample()) {
		c.guess(field.Name, candidates, 2*best.builtInNames >= len(best.cells) || c.table.Header == nil)
	}
}

// guessTheRest fills the open fields by their cells. Beside headers that are
// understood it takes only what the cells prove, since a weight is as good a
// number as a catch rate.
func (c *chooser) guessTheRest() {
	if !c.layout.has(field.Name) {
		return
	}
	byPlace := c.goesByPlace()
	c.guessNumber(byPlace)
	c.guessTypes(byPlace)
	c.guessCatch(byPlace)
	if byPlace {
		for f := range field.All() {
			c.take(f.Key, c.free(func(p profile) bool { return p.agreesOnStat == f.Key }))
		}
	}
}

// goesByPlace reports whether the order of the columns is all there is to go by.
func (c *chooser) goesByPlace() bool {
	return field.CountNamed(c.table.Header) < 2 && !c.table.IsKeyed()
}

func (c *chooser) guessNumber(byPlace bool) {
	c.take(field.Number, c.free(func(p profile) bool { return p.Key == "" && p.agreesOnNumber }))
	if !byPlace {
		return
	}
	name := c.layout.column(field.Name)
	before := c.free(func(p profile) bool { return p.column < name && p.isNumeric() && !p.isPercent() })
	slices.Reverse(before) // a row index stands to the left of the real number
	c.take(field.Number, before)
	c.take(field.Number, c.free(func(p profile) bool { return p.countsRows && len(p.cells) > 1 }))
}

func (c *chooser) guessTypes(byPlace bool) {
	isTypes := func(p profile) bool {
		return p.Key == "" && p.holdsStandardTypes() && !field.IsTypeDecoy(p.header)
	}
	guessed := c.guess(field.Type1, c.free(isTypes), c.table.Header == nil)
	if byPlace && !guessed {
		guessed = c.guess(field.Type1, c.free(func(p profile) bool {
			return p.column > c.layout.column(field.Name) && p.isFull && p.isText() && p.builtInNames == 0 && (len(p.cells) < 40 || !p.isVaried())
		}), c.table.HasCount)
	}
	if !c.layout.has(field.Type1) {
		return
	}
	first := c.profiles[c.layout.column(field.Type1)]
	c.guess(field.Type2, c.free(func(p profile) bool {
		isAlike := slices.ContainsFunc(p.cells, func(cell string) bool { return slices.Contains(first.cells, cell) })
		return p.column == first.column+1 && (isTypes(p) || guessed && p.isText() && isAlike)
	}), c.table.Header == nil)
}

func (c *chooser) guessCatch(byPlace bool) {
	if c.layout.has(field.CaptureRate) {
		return
	}
	// Many species have 45 for both their capture rate and a stat.
	c.guess(field.Catch, c.free(func(p profile) bool {
		return p.Key == "" && p.agreesOnCatch && p.agreesOnStat == "" && (byPlace || len(p.cells) >= 10)
	}), c.table.Header == nil)
	if _, settled := c.layout[field.Catch]; settled || !byPlace {
		return
	}
	if c.table.HasCount {
		// A classic file has a catch %, so slips in it must become errors and not hide the column.
		numeric := c.free(func(p profile) bool {
			return p.column > c.layout.column(field.Name) && 2*tally.Count(p.cells, cell.StartsWithDigit) >= max(len(p.cells), 1)
		})
		slices.SortStableFunc(numeric, func(a, b profile) int {
			return preferTrue(a.couldBeCatch(dex.MaxPercent), b.couldBeCatch(dex.MaxPercent))
		})
		c.guess(field.Catch, numeric, len(numeric) == 1)
		return
	}
	// Known species may have a file's own percentages, but hardly its own capture rates.
	names := c.profiles[c.layout.column(field.Name)]
	top := float64(dex.MaxRate)
	if 2*names.builtInNames > len(names.cells) {
		top = dex.MaxPercent
	}
	numeric := c.free(func(p profile) bool { return p.isNumeric() && p.agreesOnStat == "" && !p.countsRows })
	if candidates := slices.DeleteFunc(numeric, func(p profile) bool { return !p.couldBeCatch(top) }); len(candidates) == 1 {
		c.guess(field.Catch, candidates, false)
	}
}

// guess is take, with a warning unless the choice is sure.
func (c *chooser) guess(key field.Key, candidates []profile, isSure bool) bool {
	taken := c.take(key, candidates)
	if taken && !isSure {
		c.table.Warnings.Addf("“%s” was read as “%s”, going by what is in it", c.table.Label(candidates[0].column), key.Label())
	}
	return taken
}
