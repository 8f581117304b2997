package dexfile

import (
	"fmt"
	"math"

	"github.com/tallgrass/tallgrass/game/dex"
)

// chooseScale decides the catch column's scale for the whole file.
func chooseScale(t *table, columns layout, asked Scale) (scale Scale, guessed bool) {
	switch {
	case !columns.has(FieldCatch):
		return ScaleAuto, false
	case t.hasCount:
		if asked != ScaleAuto && asked != ScalePercent {
			t.warnings.addf("a file with a count line is always in percent; remove that line to use another scale")
		}
		return ScalePercent, false
	case asked != ScaleAuto:
		return asked, false
	case t.scale != ScaleAuto:
		return t.scale, false
	}
	hint := meaningOf(t.headerOf(columns.column(FieldCatch))).scale
	if scale, guessed = weighCatches(t, columns).scale(hint); guessed {
		t.warnings.addf("the file does not say its catch scale, so “%s” is a guess; set the scale if that is wrong", scale.Name())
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

func weighCatches(t *table, columns layout) catchEvidence {
	var e catchEvidence
	count := func(counter *int, holds bool) {
		if holds {
			*counter++
		}
	}
	catch, name := columns.column(FieldCatch), columns.column(FieldName)
	for _, r := range t.rows {
		value, err := parseCatch(r.cell(catch))
		count(&e.signed, err == nil && value.isPercent)
		if err != nil || value.isPercent {
			continue
		}
		n := value.number
		e.bare++
		count(&e.fractions, n > 0 && n < 1)
		count(&e.overOne, n > 1)
		count(&e.decimals, n != math.Trunc(n))
		count(&e.overPercent, n > dex.MaxPercent && n <= dex.MaxRate)
		if s, found := dex.Lookup(r.cell(name)); found {
			count(&e.likeRate, n == float64(s.CaptureRate))
			count(&e.likePercent, n == float64(s.CatchPercent))
		}
	}
	return e
}

func (e catchEvidence) scale(hint Scale) (scale Scale, guessed bool) {
	switch {
	case e.fractions > e.overOne:
		return ScaleFraction, true
	case hint == ScalePercent, e.signed > e.bare:
		return ScalePercent, false
	case e.overPercent > 0:
		// A lone 140 among percentages may be a slip.
		isLone := e.overPercent == 1 || 20*e.overPercent < e.bare
		return ScaleRate, isLone && hint != ScaleRate && 2*e.likeRate <= e.bare
	case e.likeRate > e.likePercent && 2*e.likeRate > e.bare:
		return ScaleRate, true
	case hint == ScaleRate && e.decimals+e.signed == 0 && 2*e.likePercent <= e.bare:
		return ScaleRate, true
	}
	return ScalePercent, e.bare > 0
}

// rates is a catch value on both of the game's scales.
type rates struct {
	percent, rate int
	isRounded     bool
}

func (v catchValue) on(scale Scale) (rates, error) {
	if v.isPercent {
		scale = ScalePercent
	}
	top, what := float64(dex.MaxPercent), "a catch %"
	switch scale {
	case ScaleRate:
		top, what = dex.MaxRate, "a capture rate"
	case ScaleFraction:
		top, what = 1, "a catch fraction"
	case ScalePercent, ScaleAuto:
	}
	if v.number < 0 || v.number > top {
		return rates{}, fmt.Errorf("%s must be from 0 to %g", what, top)
	}
	percent, percentRounded := roundCatch(v.number * dex.MaxPercent / top)
	rate, rateRounded := roundCatch(v.number * dex.MaxRate / top)
	if scale == ScaleRate {
		return rates{dex.PercentFromRate(rate), rate, rateRounded}, nil
	}
	return rates{percent, rate, percentRounded}, nil
}

// roundCatch rounds halves up, and never makes what could be caught uncatchable.
func roundCatch(exact float64) (whole int, isRounded bool) {
	const floatError = 1e-9
	if whole = int(math.Round(exact + floatError)); exact > 0 {
		whole = max(whole, 1)
	}
	return whole, math.Abs(exact-float64(whole)) > floatError
}
