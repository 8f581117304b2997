package dexfile

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
)

// profile is what a column's header and a sample of its cells say about it.
type profile struct {
	meaning
	column       int
	header       string
	cells        []string // those that are not blank
	isFull       bool     // few cells are blank
	builtInNames int
	countsRows   bool // it goes up by one with each row

	// Whether its numbers are mostly those of the built-in species named beside them.
	agreesOnNumber, agreesOnCatch, agreesOnHP bool
}

func profileColumns(t *table) []profile {
	sample := t.sample()
	profiles := make([]profile, t.width)
	for column := range profiles {
		p := profile{column: column, header: t.headerOf(column), meaning: meaningOf(t.headerOf(column))}
		for _, r := range sample {
			if cell := r.cell(column); !isBlank(cell) {
				p.cells = append(p.cells, clean(cell))
			}
		}
		p.isFull = 4*len(p.cells) >= 3*len(sample)
		if p.isText() {
			p.builtInNames = countIf(p.cells, isBuiltIn)
		}
		p.countsRows = countsRows(t.rows, column)
		profiles[column] = p
	}
	return profiles
}

func countsRows(rows []row, column int) bool {
	first := 0.0
	for i, r := range rows {
		value, isNumber := parseDecimal(r.cell(column))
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
		row
		species dex.Species
	}
	var known []knownRow
	for _, r := range c.table.sample() {
		if s, found := dex.Lookup(r.cell(c.layout.column(FieldName))); found {
			known = append(known, knownRow{r, s})
		}
	}
	for column := range c.profiles {
		agrees := func(builtIn func(dex.Species) int) bool {
			return len(known) > 1 && most(known, func(k knownRow) bool {
				value, isNumber := parseDecimal(strings.TrimPrefix(k.cell(column), "#"))
				return isNumber && value == float64(builtIn(k.species))
			})
		}
		p := &c.profiles[column]
		p.agreesOnNumber = agrees(func(s dex.Species) int { return s.Number })
		p.agreesOnHP = agrees(func(s dex.Species) int { return s.BaseHP })
		p.agreesOnCatch = agrees(func(s dex.Species) int { return s.CaptureRate }) ||
			agrees(func(s dex.Species) int { return s.CatchPercent })
	}
}

// canBe reports whether the cells bear out the header. A plain header is
// believed, so that bad cells under it give errors.
func (p profile) canBe(field Field) bool {
	switch {
	case field == FieldType1 || field == FieldType2:
		return !most(p.cells, isNumber) || p.rank >= usual && len(p.cells) < 3
	case p.rank >= usual:
		return true
	case field == FieldNumber:
		return p.isNumeric() || most(p.cells, func(cell string) bool { _, _, err := parseEntryNumber(cell); return err == nil })
	case field == FieldName:
		return p.isText()
	case field == FieldCatch && p.rank == weak:
		return len(p.cells) < 3 || slices.ContainsFunc(p.cells, startsWithDigit)
	case field == FieldCatch:
		return most(p.cells, startsWithDigit)
	}
	return true
}

func (p profile) isNumeric() bool { return most(p.cells, isNumber) }

func (p profile) isText() bool {
	return most(p.cells, func(cell string) bool {
		return !isNumber(cell) && utf8.RuneCountInString(cell) <= dex.MaxNameLength/2 && !strings.Contains(cell, "://")
	})
}

func (p profile) isLatin() bool {
	return most(p.cells, func(cell string) bool {
		first, _ := utf8.DecodeRuneInString(cell)
		return unicode.Is(unicode.Latin, first)
	})
}

func (p profile) isPercent() bool {
	return p.scale == ScalePercent || most(p.cells, func(cell string) bool { return strings.HasSuffix(cell, "%") })
}

func (p profile) holdsStandardTypes() bool {
	return most(p.cells, func(cell string) bool {
		types := splitTypes(cell)
		return len(types) > 0 && len(types) <= 2 && isStandardType(types[0])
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
		value, err := parseCatch(cell)
		if err == nil && (value.isPercent || value.number == float64(int(value.number)) && value.number <= top) {
			whole++
		}
		if err == nil && value.number <= 1 {
			fractions++
		}
	}
	return p.isFull && len(p.cells) > 0 && 5*max(whole, fractions) >= 4*len(p.cells)
}
