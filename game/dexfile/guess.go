package dexfile

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
)

// guessName finds the names by their cells, where no header does.
func (c *chooser) guessName() {
	candidates := c.free(func(p profile) bool {
		return p.field == "" && p.isFull && p.isText() && !p.holdsStandardTypes() && (p.isVaried() || len(p.cells) < 10 || p.builtInNames > 0)
	})
	slices.SortStableFunc(candidates, func(a, b profile) int { return cmp.Compare(b.builtInNames, a.builtInNames) })
	if len(candidates) == 0 {
		return
	}
	// Any text has a column of words. A Pokédex has known names, or numbers or types beside them.
	best := candidates[0]
	others := c.free(func(p profile) bool {
		return p.field != "" || p.holdsStandardTypes() || c.goesByPlace() && p.isNumeric()
	})
	if 2*best.builtInNames >= len(best.cells) || len(others) > 0 {
		c.guess(FieldName, candidates, 2*best.builtInNames >= len(best.cells) || c.table.header == nil)
	}
}

// guessTheRest fills the open fields by their cells. Beside headers that are
// understood it takes only what the cells prove, since a weight is as good a
// number as a catch rate.
func (c *chooser) guessTheRest() {
	if !c.layout.has(FieldName) {
		return
	}
	byPlace := c.goesByPlace()
	c.guessNumber(byPlace)
	c.guessTypes(byPlace)
	c.guessCatch(byPlace)
	if byPlace {
		c.take(FieldBaseHP, c.free(func(p profile) bool { return p.agreesOnHP }))
	}
}

// goesByPlace reports whether the order of the columns is all there is to go by.
func (c *chooser) goesByPlace() bool {
	return countFields(c.table.header) < 2 && c.table.columnByKey == nil
}

func (c *chooser) guessNumber(byPlace bool) {
	c.take(FieldNumber, c.free(func(p profile) bool { return p.field == "" && p.agreesOnNumber }))
	if !byPlace {
		return
	}
	name := c.layout.column(FieldName)
	before := c.free(func(p profile) bool { return p.column < name && p.isNumeric() && !p.isPercent() })
	slices.Reverse(before) // a row index stands to the left of the real number
	c.take(FieldNumber, before)
	c.take(FieldNumber, c.free(func(p profile) bool { return p.countsRows && len(p.cells) > 1 }))
}

func (c *chooser) guessTypes(byPlace bool) {
	isTypes := func(p profile) bool {
		return p.field == "" && p.holdsStandardTypes() && !containsAny(foldKey(p.header), typeDecoys)
	}
	guessed := c.guess(FieldType1, c.free(isTypes), c.table.header == nil)
	if byPlace && !guessed {
		guessed = c.guess(FieldType1, c.free(func(p profile) bool {
			return p.column > c.layout.column(FieldName) && p.isFull && p.isText() && p.builtInNames == 0 && (len(p.cells) < 40 || !p.isVaried())
		}), c.table.hasCount)
	}
	if !c.layout.has(FieldType1) {
		return
	}
	first := c.profiles[c.layout.column(FieldType1)]
	c.guess(FieldType2, c.free(func(p profile) bool {
		isAlike := slices.ContainsFunc(p.cells, func(cell string) bool { return slices.Contains(first.cells, cell) })
		return p.column == first.column+1 && (isTypes(p) || guessed && p.isText() && isAlike)
	}), c.table.header == nil)
}

func (c *chooser) guessCatch(byPlace bool) {
	if c.layout.has(FieldCaptureRate) {
		return
	}
	// Many species have 45 for both their capture rate and a stat.
	c.guess(FieldCatch, c.free(func(p profile) bool {
		return p.field == "" && p.agreesOnCatch && !p.agreesOnHP && (byPlace || len(p.cells) >= 10)
	}), c.table.header == nil)
	if _, settled := c.layout[FieldCatch]; settled || !byPlace {
		return
	}
	if c.table.hasCount {
		// A classic file has a catch %, so slips in it must become errors and not hide the column.
		numeric := c.free(func(p profile) bool {
			return p.column > c.layout.column(FieldName) && 2*countIf(p.cells, startsWithDigit) >= max(len(p.cells), 1)
		})
		slices.SortStableFunc(numeric, func(a, b profile) int {
			return preferTrue(a.couldBeCatch(dex.MaxPercent), b.couldBeCatch(dex.MaxPercent))
		})
		c.guess(FieldCatch, numeric, len(numeric) == 1)
		return
	}
	// Known species may have a file's own percentages, but hardly its own capture rates.
	names := c.profiles[c.layout.column(FieldName)]
	top := float64(dex.MaxRate)
	if 2*names.builtInNames > len(names.cells) {
		top = dex.MaxPercent
	}
	numeric := c.free(func(p profile) bool { return p.isNumeric() && !p.agreesOnHP && !p.countsRows })
	if candidates := slices.DeleteFunc(numeric, func(p profile) bool { return !p.couldBeCatch(top) }); len(candidates) == 1 {
		c.guess(FieldCatch, candidates, false)
	}
}

// guess is take, with a warning unless the choice is sure.
func (c *chooser) guess(field Field, candidates []profile, isSure bool) bool {
	taken := c.take(field, candidates)
	if taken && !isSure {
		c.table.warnings.addf("“%s” was read as “%s”, going by what is in it", c.table.label(candidates[0].column), field.Name())
	}
	return taken
}
