package catchrate

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

var errNotANumber = errors.New("this is not a number")

// Value is a catch cell, before the file's scale is applied.
type Value struct {
	Number    float64
	IsPercent bool // it has its own % sign
	HasRemark bool // as in "30 (Meteorite)255 (Core)"
}

// Parse reads a catch cell.
func Parse(text string) (Value, error) {
	text, _, hasRemark := strings.Cut(strings.TrimPrefix(text, "'"), "(")
	text, isPercent := strings.CutSuffix(cell.Trim(text), "%")
	number, isDecimal := cell.ParseDecimal(cell.Trim(text))
	if !isDecimal {
		return Value{}, errNotANumber
	}
	return Value{number, isPercent, hasRemark}, nil
}

// Rates is a catch value on both of the game's scales.
type Rates struct {
	Percent, Rate int
	IsRounded     bool
}

// On reads the value on a scale. One with a % sign is in percent on any scale.
func (v Value) On(scale Scale) (Rates, error) {
	if v.IsPercent {
		scale = Percent
	}
	top, what := float64(dex.MaxPercent), "a catch %"
	switch scale {
	case Rate:
		top, what = dex.MaxRate, "a capture rate"
	case Fraction:
		top, what = 1, "a catch fraction"
	case Percent, Auto:
	}
	if v.Number < 0 || v.Number > top {
		return Rates{}, fmt.Errorf("%s must be from 0 to %g", what, top)
	}
	percent, percentRounded := round(v.Number * dex.MaxPercent / top)
	rate, rateRounded := round(v.Number * dex.MaxRate / top)
	if scale == Rate {
		return Rates{dex.PercentFromRate(rate), rate, rateRounded}, nil
	}
	return Rates{percent, rate, percentRounded}, nil
}

// round rounds halves up, and never makes what could be caught uncatchable.
func round(exact float64) (whole int, isRounded bool) {
	const floatError = 1e-9
	if whole = int(math.Round(exact + floatError)); exact > 0 {
		whole = max(whole, 1)
	}
	return whole, math.Abs(exact-float64(whole)) > floatError
}
