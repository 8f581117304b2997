package interpret

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// guessName finds the names by their cells, where no header does.
func (c *chooser) guessName() {
	candidates := c.free(func(p profile) bool {
		return (p.Field == "" || p.Field.IsWeakSign()) && p.isFull && p.isText() && !p.isYesOrNo() && !p.holdsTypes(table.IsStandardType) &&
			(p.isVaried() || len(p.cells) < 10 || p.builtInNames > 0)
	})
	slices.SortStableFunc(candidates, func(a, b profile) int {
		return cmp.Or(cmp.Compare(b.builtInNames, a.builtInNames), preferTrue(a.Field == "", b.Field == ""), preferTrue(b.holdsStandardTypes(), a.holdsStandardTypes()))
	})
	if len(candidates) == 0 {
		return
	}
	// Any text has a column of words. A Pokédex has known names, numbers or types beside
	// them, or nothing but names.
	best := candidates[0]
	others := c.free(func(p profile) bool {
		return p.Field != "" && !p.Field.IsWeakSign() || p.holdsStandardTypes() || c.goesByPlace() && p.isNumeric()
	})
	if 2*best.builtInNames >= len(best.cells) || len(others) > 0 || c.table.Width == 1 && table.IsListOfNames(c.table.Sample()) {
		c.guess(table.Name, candidates, 2*best.builtInNames >= len(best.cells) || c.table.Header == nil)
	}
}

// guessTheRest fills the open fields by their cells. Beside headers that are
// understood it takes only what the cells prove, since a weight is as good a
// number as a catch rate.
func (c *chooser) guessTheRest() {
	if !c.layout.has(table.Name) {
		return
	}
	byPlace := c.goesByPlace()
	c.guessNumber(byPlace)
	c.guessTypes(byPlace)
	c.guessCatch(byPlace)
	if byPlace {
		c.take(table.BaseHP, c.free(func(p profile) bool { return p.agreesOnHP }))
	}
}

// goesByPlace reports whether the order of the columns is all there is to go by.
func (c *chooser) goesByPlace() bool {
	return table.CountNamed(c.table.Header) < 2 && !c.table.IsKeyed()
}

func (c *chooser) guessNumber(byPlace bool) {
	c.take(table.Number, c.free(func(p profile) bool { return p.Field == "" && p.agreesOnNumber }))
	// "Pokédex entry" heads numbers as well as descriptions.
	c.guess(table.Number, c.free(func(p profile) bool { return p.Field == table.Description && p.isNumeric() && p.isVaried() }), false)
	if !byPlace {
		return
	}
	name := c.layout.column(table.Name)
	before := c.free(func(p profile) bool { return p.column < name && p.isNumeric() && !p.isPercent() })
	slices.Reverse(before) // a row index stands to the left of the real number
	c.take(table.Number, before)
	c.take(table.Number, c.free(func(p profile) bool { return p.countsRows && len(p.cells) > 1 }))
}

func (c *chooser) guessTypes(byPlace bool) {
	isTypes := func(p profile) bool {
		return p.Field == "" && p.holdsStandardTypes() && !table.NamesOtherTypes(p.header)
	}
	guessed := c.guess(table.Type1, c.free(isTypes), c.table.Header == nil)
	if byPlace && !guessed {
		invented := c.free(c.couldBeInventedTypes)
		slices.SortStableFunc(invented, func(a, b profile) int { return preferTrue(a.repeats(), b.repeats()) })
		guessed = c.guess(table.Type1, invented, c.table.HasCount && len(invented) == 1)
	}
	if !c.layout.has(table.Type1) {
		return
	}
	first := c.profiles[c.layout.column(table.Type1)]
	c.guess(table.Type2, c.free(func(p profile) bool {
		isAlike := slices.ContainsFunc(p.cells, func(cell string) bool { return slices.Contains(first.cells, cell) })
		return p.column == first.column+1 && (isTypes(p) || guessed && p.isText() && isAlike)
	}), c.table.Header == nil)
}

// couldBeInventedTypes tells types from notes: they repeat, or are single words where a classic record has its type.
func (c *chooser) couldBeInventedTypes(p profile) bool {
	names := c.profiles[c.layout.column(table.Name)]
	isPhrase := func(cell string) bool { return strings.Contains(cell, " ") && len(table.SplitTypes(cell)) < 2 }
	switch {
	case p.column < names.column || !p.isFull || !p.isText() || p.isYesOrNo() || p.builtInNames > 0:
		return false
	case p.isVaried() && (len(p.cells) >= 40 || table.Most(p.cells, isPhrase) && !c.table.HasCount):
		return false
	case p.column == names.column+1 && (p.column+1 < c.table.Width || c.table.HasCount || len(p.cells) == 1):
		return true
	}
	return p.distinct() > 1 && (p.repeats() || p.column == names.column+1 && names.builtInNames == 0)
}

func (c *chooser) guessCatch(byPlace bool) {
	if c.layout.has(table.CaptureRate) {
		return
	}
	// Many species have 45 for both their capture rate and their HP.
	c.guess(table.Catch, c.free(func(p profile) bool {
		return p.Field == "" && p.agreesOnCatch && !p.agreesOnHP && (byPlace || len(p.cells) >= 10)
	}), c.table.Header == nil)
	if _, settled := c.layout[table.Catch]; settled || !byPlace {
		return
	}
	if c.table.HasCount {
		// A classic file has a catch %, so slips in it must become errors and not hide the column.
		numeric := c.free(func(p profile) bool {
			return p.column > c.layout.column(table.Name) && 2*table.Count(p.cells, table.StartsWithDigit) >= max(len(p.cells), 1)
		})
		slices.SortStableFunc(numeric, func(a, b profile) int {
			return preferTrue(a.couldBeCatch(dex.MaxPercent), b.couldBeCatch(dex.MaxPercent))
		})
		c.guess(table.Catch, numeric, len(numeric) == 1)
		return
	}
	// Known species may have a file's own percentages, but hardly its own capture rates.
	names := c.profiles[c.layout.column(table.Name)]
	top := float64(dex.MaxRate)
	if 2*names.builtInNames > len(names.cells) {
		top = dex.MaxPercent
	}
	numeric := c.free(func(p profile) bool { return p.isNumeric() && !p.agreesOnHP && !p.countsRows })
	if candidates := slices.DeleteFunc(numeric, func(p profile) bool { return !p.couldBeCatch(top) }); len(candidates) == 1 {
		c.guess(table.Catch, candidates, false)
	}
}

// guess is take, with a warning unless the choice is sure.
func (c *chooser) guess(field table.Field, candidates []profile, isSure bool) bool {
	taken := c.take(field, candidates)
	if taken && !isSure {
		column := c.table.Column(candidates[0].column)
		c.table.Warn(message.New("file.column.guessed", message.Nested("Column", column.Label()), message.Nested("Field", field.Label())))
	}
	return taken
}

// profile is what a column's header and a sample of its cells say about it.
type profile struct {
	table.Meaning
	column       int
	header       string
	cells        []string // those that are not blank
	isFull       bool     // few cells are blank
	isOwn        bool     // the file is one that we wrote
	builtInNames int
	countsRows   bool // it goes up by one with each row

	// Whether its numbers are mostly those of the built-in species named beside them.
	agreesOnNumber, agreesOnCatch, agreesOnHP bool
}

func profileColumns(t *table.Table) []profile {
	sample, meanings := t.Sample(), t.Meanings()
	profiles := make([]profile, t.Width)
	isOwn := len(t.Header) >= len(table.OwnHeader) && slices.Equal(t.Header[:len(table.OwnHeader)], table.OwnHeader)
	for column := range profiles {
		p := profile{column: column, header: t.HeaderOf(column), Meaning: meanings[column], isOwn: isOwn}
		for _, r := range sample {
			if text := table.Clean(r.Cell(column)); !table.IsBlank(text) {
				p.cells = append(p.cells, text)
			}
		}
		p.isFull = 4*len(p.cells) >= 3*len(sample)
		if p.isText() {
			p.builtInNames = table.Count(p.cells, table.IsBuiltIn)
		}
		p.countsRows = len(t.Rows) > 0 && countsRows(t.Rows, column)
		profiles[column] = p
	}
	return profiles
}

func countsRows(rows []table.Row, column int) bool {
	first, _ := table.ParseDecimal(rows[0].Cell(column))
	for i, r := range rows {
		if value, isNumber := table.ParseDecimal(r.Cell(column)); !isNumber || first > 1 || value != first+float64(i) {
			return false
		}
	}
	return true
}

// compareWithBuiltIn learns what the columns of numbers are from the species that are known.
func (c *chooser) compareWithBuiltIn() {
	var rows []table.Row
	var species []dex.Species
	for _, r := range c.table.Sample() {
		if s, found := dex.Lookup(r.Cell(c.layout.column(table.Name))); found {
			rows, species = append(rows, r), append(species, s)
		}
	}
	for column := range c.profiles {
		var numbers, rates, percents, hps int
		for i, s := range species {
			if value, isNumber := table.ParseDecimal(strings.TrimPrefix(rows[i].Cell(column), "#")); isNumber {
				numbers, hps = numbers+oneIf(value == float64(s.Number)), hps+oneIf(value == float64(s.BaseHP))
				rates, percents = rates+oneIf(value == float64(s.CaptureRate)), percents+oneIf(value == float64(s.CatchPercent))
			}
		}
		p, half := &c.profiles[column], max(len(rows)/2, 1)
		p.agreesOnNumber, p.agreesOnCatch, p.agreesOnHP = numbers > half, max(rates, percents) > half, hps > half
	}
}

// canBe reports whether the cells look like what the header claims. Under a plain header, a few
// cells are believed, and so are details: each bad one then gets an error or a warning of its own.
func (p profile) canBe(field table.Field) bool {
	isPlain := p.Rank >= table.Usual
	isBelieved := isPlain && len(p.cells) < 3
	if p.isOwn && isPlain {
		return true
	}
	switch field {
	case table.Type1, table.Type2:
		return !p.isYesOrNo() && !table.Most(p.cells, func(text string) bool { return strings.EqualFold(text, "x") }) && (isBelieved || !p.isNumeric())
	case table.Number:
		return isBelieved || table.Most(p.cells, func(text string) bool {
			_, _, err := table.ParseEntryNumber(text)
			return err == nil || table.IsPending(text) || isPlain && table.StartsWithDigit(text)
		})
	case table.Name:
		return isBelieved || p.isText() || isPlain && !p.isNumeric()
	case table.Catch:
		return p.Rank > table.Faint && (len(p.cells) < 3 || slices.ContainsFunc(p.cells, table.HasDigit)) || table.Most(p.cells, table.StartsWithDigit)
	case table.EvolvesFrom, table.EvolvesInto: // under a loose header, bare numbers are levels
		others := slices.DeleteFunc(slices.Clone(p.cells), isYesOrNo)
		return isPlain || (len(others) > 0 || len(p.cells) == 0) && !table.Most(others, func(text string) bool { return text[0] != '#' && table.IsNumber(text) })
	case table.Form, table.Image:
		return !p.isYesOrNo()
	case table.Description:
		return !p.isNumeric() && !p.isYesOrNo() && !table.Most(p.cells, func(text string) bool { return table.IsNumber(strings.TrimRight(text, " kgclbsmft")) })
	case table.Legend:
		return isPlain || slices.ContainsFunc(p.cells, table.IsLegendWord)
	}
	return isPlain || table.Most(p.cells, func(text string) bool { return readDetail(new(dex.Species), field, text).Key == "" })
}

func (p profile) isYesOrNo() bool { return table.Most(p.cells, isYesOrNo) }

func (p profile) isNumeric() bool { return table.Most(p.cells, table.IsNumber) }

func (p profile) isText() bool {
	return table.Most(p.cells, func(text string) bool {
		return !table.IsNumber(text) && utf8.RuneCountInString(text) <= dex.MaxNameLength/2 && !strings.Contains(text, "://")
	})
}

func (p profile) isLatin() bool {
	return table.Most(p.cells, func(cell string) bool {
		first, _ := utf8.DecodeRuneInString(cell)
		return unicode.Is(unicode.Latin, first)
	})
}

func (p profile) isPercent() bool {
	return p.Scale == table.ScalePercent || table.Most(p.cells, func(cell string) bool { return strings.HasSuffix(cell, "%") })
}

func (p profile) holdsStandardTypes() bool { return p.holdsTypes(table.IsKnownType) }

func (p profile) holdsTypes(isType func(string) bool) bool {
	return table.Most(p.cells, func(text string) bool {
		types := table.SplitTypes(text)
		return len(types) > 0 && len(types) <= 2 && isType(types[0])
	})
}

// isVaried tells names, which seldom repeat, from types and regions.
func (p profile) isVaried() bool { return 2*p.distinct() > len(p.cells) }

func (p profile) repeats() bool { return p.distinct() < len(p.cells) }

func (p profile) distinct() int { return len(slices.Compact(slices.Sorted(slices.Values(p.cells)))) }

// couldBeCatch passes whole numbers up to top, percentages and fractions, but
// not the 6.9 of a weight.
func (p profile) couldBeCatch(top float64) bool {
	var whole, fractions int
	for _, cell := range p.cells {
		if value, err := parseCatch(cell); err == nil {
			whole += oneIf(value.isPercent || value.number == float64(int(value.number)) && value.number <= top)
			fractions += oneIf(value.number <= 1)
		}
	}
	return p.isFull && len(p.cells) > 0 && 5*max(whole, fractions) >= 4*len(p.cells)
}
