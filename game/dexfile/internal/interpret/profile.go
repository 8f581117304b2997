package interpret

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
)

// profile is what a column's header and a sample of its cells say about it.
type profile struct {
	field.Meaning
	column       int
	header       string
	cells        []string // those that are not blank
	isFull       bool     // few cells are blank
	builtInNames int
	countsRows   bool // it goes up by one with each row

	// Whether its numbers are mostly those of the built-in species named beside them.
	agreesOnNumber, agreesOnCatch bool
	agreesOnStat                  field.Key // which, if any
}

func profileColumns(t *table.Table) []profile {
	sample, meanings := t.Sample(), t.Meanings()
	profiles := make([]profile, t.Width)
	for column := range profiles {
		p := profile{column: column, header: t.HeaderOf(column), Meaning: meanings[column]}
		for _, r := range sample {
			if text := r.Cell(column); !cell.IsBlank(text) {
				p.cells = append(p.cells, cell.Clean(text))
			}
		}
		p.isFull = 4*len(p.cells) >= 3*len(sample)
		if p.isText() {
			p.builtInNames = tally.Count(p.cells, cell.IsBuiltIn)
		}
		p.countsRows = countsRows(t.Rows, column)
		profiles[column] = p
	}
	return profiles
}

func countsRows(rows []table.Row, column int) bool {
	first := 0.0
	for i, r := range rows {
		value, isNumber := cell.ParseDecimal(r.Cell(column))
		if i == 0 {
			first = value
		}
		if !isNumber || first > 1 || value != first+float64(i) {
			return false
		}
	}
	return true
}

// compareWithBuiltIn learns what the columns of numbers are from the species that are known.
func (c *chooser) compareWithBuiltIn() {
	type knownRow struct {
		table.Row
		species dex.Species
	}
	var known []knownRow
	for _, r := range c.table.Sample() {
		if s, found := dex.Lookup(r.Cell(c.layout.column(field.Name))); found {
			known = append(known, knownRow{r, s})
		}
	}
	for column := range c.profiles {
		agrees := func(builtIn func(dex.Species) int) bool {
			return len(known) > 1 && tally.Most(known, func(k knownRow) bool {
				value, isNumber := cell.ParseDecimal(strings.TrimPrefix(k.Cell(column), "#"))
				return isNumber && value == float64(builtIn(k.species))
			})
		}
		p := &c.profiles[column]
		p.agreesOnNumber = agrees(func(s dex.Species) int { return s.Number })
		p.agreesOnCatch = agrees(func(s dex.Species) int { return s.CaptureRate }) ||
			agrees(func(s dex.Species) int { return s.CatchPercent })
		for f := range field.All() {
			if f.IsStat() && agrees(f.Detail.Stat) {
				p.agreesOnStat = f.Key
			}
		}
	}
}

// canBe reports whether the cells bear out the header. A plain header is
// believed, so that bad cells under it give errors.
func (p profile) canBe(key field.Key) bool {
	switch {
	case key == field.Type1 || key == field.Type2:
		return !tally.Most(p.cells, cell.IsNumber) || p.Rank >= field.Usual && len(p.cells) < 3
	case p.Rank >= field.Usual:
		return true
	case key == field.Number:
		return p.isNumeric() || tally.Most(p.cells, func(text string) bool { _, _, err := cell.ParseEntryNumber(text); return err == nil })
	case key == field.Name:
		return p.isText()
	case key == field.Catch && p.Rank == field.Weak:
		return len(p.cells) < 3 || slices.ContainsFunc(p.cells, cell.StartsWithDigit)
	case key == field.Catch:
		return tally.Most(p.cells, cell.StartsWithDigit)
	case key == field.EvolvesFrom || key == field.EvolvesInto:
		return !p.isNumeric() && !tally.Most(p.cells, field.IsAnswer)
	case key == field.Legend:
		return slices.ContainsFunc(p.cells, field.IsLegendWord)
	}
	f, _ := field.Of(key)
	return f.Detail == nil || tally.Most(p.cells, func(text string) bool { return f.Detail.Read(new(dex.Species), text) == nil })
}

func (p profile) isNumeric() bool { return tally.Most(p.cells, cell.IsNumber) }

func (p profile) isText() bool {
	return tally.Most(p.cells, func(text string) bool {
		return !cell.IsNumber(text) && utf8.RuneCountInString(text) <= dex.MaxNameLength/2 && !strings.Contains(text, "://")
	})
}

func (p profile) isLatin() bool {
	return tally.Most(p.cells, func(cell string) bool {
		first, _ := utf8.DecodeRuneInString(cell)
		return unicode.Is(unicode.Latin, first)
	})
}

func (p profile) isPercent() bool {
	return p.Scale == catchrate.Percent || tally.Most(p.cells, func(cell string) bool { return strings.HasSuffix(cell, "%") })
}

func (p profile) holdsStandardTypes() bool { return p.holdsTypes(cell.IsKnownType) }

func (p profile) holdsTypes(isType func(string) bool) bool {
	return tally.Most(p.cells, func(text string) bool {
		types := cell.SplitTypes(text)
		return len(types) > 0 && len(types) <= 2 && isType(types[0])
	})
}

// isVaried tells names, which seldom repeat, from types and regions.
func (p profile) isVaried() bool {
	distinct := map[string]bool{}
	for _, cell := range p.cells {
		distinct[cell] = true
	}
	return 2*len(distinct) > len(p.cells)
}

// couldBeCatch passes whole numbers up to top, percentages and fractions, but
// not the 6.9 of a weight.
func (p profile) couldBeCatch(top float64) bool {
	var whole, fractions int
	for _, cell := range p.cells {
		value, err := catchrate.Parse(cell)
		if err == nil && (value.IsPercent || value.Number == float64(int(value.Number)) && value.Number <= top) {
			whole++
		}
		if err == nil && value.Number <= 1 {
			fractions++
		}
	}
	return p.isFull && len(p.cells) > 0 && 5*max(whole, fractions) >= 4*len(p.cells)
}
