package interpret

import (
	"math"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// chooseScale decides the catch column's scale for the whole file.
func chooseScale(t *table.Table, columns layout, asked catchrate.Scale) (scale catchrate.Scale, guessed bool) {
	switch {
	case !columns.has(field.Catch):
		return catchrate.Auto, false
	case t.HasCount:
		if asked != catchrate.Auto && asked != catchrate.Percent {
			t.Warnings.Addf("a file with a count line is always in percent; remove that line to use another scale")
		}
		return catchrate.Percent, false
	case asked != catchrate.Auto:
		return asked, false
	case t.Scale != catchrate.Auto:
		return t.Scale, false
	}
	hint := t.Meanings()[columns.column(field.Catch)].Scale
	if scale, guessed = weighCatches(t, columns).scale(hint); guessed {
		t.Warnings.Addf("the file does not say its catch scale, so “%s” is a guess; set the scale if that is wrong", scale.Name())
	}
	return scale, guessed
}

// catchEvidence counts what a catch column's cells say of their scale.
type catchEvidence struct {
	signed, bare          int // with and without a % sign
	fractions, overOne    int
	decimals, overPercent int
	likeRate, likePercent int // equal to the built-in species' own
}

func weighCatches(t *table.Table, columns layout) catchEvidence {
	var e catchEvidence
	count := func(counter *int, holds bool) {
		if holds {
			*counter++
		}
	}
	catch, name := columns.column(field.Catch), columns.column(field.Name)
	for _, r := range t.Rows {
		value, err := catchrate.Parse(r.Cell(catch))
		count(&e.signed, err == nil && value.IsPercent)
		if err != nil || value.IsPercent {
			continue
		}
		n := value.Number
		e.bare++
		count(&e.fractions, n > 0 && n < 1)
		count(&e.overOne, n > 1)
		count(&e.decimals, n != math.Trunc(n))
		count(&e.overPercent, n > dex.MaxPercent && n <= dex.MaxRate)
		if s, found := dex.Lookup(r.Cell(name)); found {
			count(&e.likeRate, n == float64(s.CaptureRate))
			count(&e.likePercent, n == float64(s.CatchPercent))
		}
	}
	return e
}

func (e catchEvidence) scale(hint catchrate.Scale) (scale catchrate.Scale, guessed bool) {
	switch {
	case e.fractions > e.overOne && (hint != catchrate.Percent || e.overOne == 0):
		return catchrate.Fraction, true
	case hint == catchrate.Percent, e.signed > e.bare:
		return catchrate.Percent, false
	case e.overPercent > 0:
		// A lone 140 among percentages may be a slip.
		isLone := e.overPercent == 1 || 20*e.overPercent < e.bare
		return catchrate.Rate, isLone && hint != catchrate.Rate && 2*e.likeRate <= e.bare
	case e.likeRate > e.likePercent && 2*e.likeRate > e.bare:
		return catchrate.Rate, true
	case hint == catchrate.Rate && e.decimals+e.signed == 0 && 2*e.likePercent <= e.bare:
		return catchrate.Rate, true
	}
	return catchrate.Percent, e.bare > 0
}
