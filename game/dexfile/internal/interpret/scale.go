package interpret

import (
	"math"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// chooseScale decides the catch column's scale for the whole file.
func chooseScale(t *table.Table, columns layout, asked table.Scale) (scale table.Scale, guessed bool) {
	switch {
	case !columns.has(table.Catch):
		return table.ScaleAuto, false
	case t.HasCount && (t.Count != table.SlipInCount || asked == table.ScaleAuto):
		if asked != table.ScaleAuto && asked != table.ScalePercent {
			t.Warn(message.New("file.scale.fixed"))
		}
		return table.ScalePercent, false
	case asked != table.ScaleAuto:
		return asked, false
	case t.Scale != table.ScaleAuto:
		return t.Scale, false
	}
	hint := t.Meanings()[columns.column(table.Catch)].Scale
	if scale, guessed = guessScale(t, columns, hint); guessed {
		t.Warn(message.New("file.scale.guessed", message.Nested("Scale", scale.Label())))
	}
	return scale, guessed
}

// guessScale goes by the cells, and by the hint that the column's header gives.
func guessScale(t *table.Table, columns layout, hint table.Scale) (scale table.Scale, guessed bool) {
	var numbers []float64                 // of the cells without a % sign
	var signed, likeRate, likePercent int // the last two equal the built-in species' own
	catch, name, besidePercent := columns.column(table.Catch), columns.column(table.Name), 0
	for _, r := range t.Rows {
		value, err := parseCatch(r.Cell(catch))
		if besidePercent += oneIf(value.isBesidePercent); value.isPercent {
			signed++
		} else if err == nil {
			numbers = append(numbers, value.number)
			if hint == table.ScalePercent {
				continue
			}
			s, found := dex.Lookup(r.Cell(name))
			likeRate += oneIf(found && value.number == float64(s.CaptureRate))
			likePercent += oneIf(found && value.number == float64(s.CatchPercent))
		}
	}
	bare := len(numbers)
	fractions := table.Count(numbers, func(n float64) bool { return n > 0 && n < 1 })
	overOne := table.Count(numbers, func(n float64) bool { return n > 1 })
	decimals := table.Count(numbers, func(n float64) bool { return n != math.Trunc(n) })
	overPercent := table.Count(numbers, func(n float64) bool { return n > dex.MaxPercent && n <= dex.MaxRate })
	switch {
	case 2*besidePercent > bare && overOne > fractions:
		return table.ScaleRate, false
	case fractions > overOne && (hint != table.ScalePercent || overOne == 0):
		return table.ScaleFraction, true
	case hint == table.ScalePercent, signed > bare:
		return table.ScalePercent, false
	case overPercent > 0:
		// A lone 140 among percentages may be a slip.
		isLone := overPercent == 1 || 20*overPercent < bare
		return table.ScaleRate, isLone && hint != table.ScaleRate && 2*likeRate <= bare
	case likeRate > likePercent && 2*likeRate > bare:
		return table.ScaleRate, true
	case hint == table.ScaleRate && decimals+signed == 0 && 2*likePercent <= bare:
		return table.ScaleRate, true
	}
	return table.ScalePercent, bare > 0
}

// catchCell is a catch cell, before the file's scale is applied.
type catchCell struct {
	number    float64
	isPercent bool // it has its own % sign
	hasRemark bool // as in "30 (Meteorite)255 (Core)"

	isBesidePercent bool // as in "45 (11.9%)", which is a rate with its chance
}

func parseCatch(text string) (catchCell, error) {
	if number, isDecimal := table.ParseDecimal(text); isDecimal {
		return catchCell{number: number}, nil
	}
	text, remark, hasRemark := strings.Cut(openingBrackets.Replace(strings.TrimPrefix(text, "'")), "(")
	text, isPercent := strings.CutSuffix(table.Trim(text), "%")
	number, isDecimal := table.ParseDecimal(table.Trim(text))
	if !isDecimal {
		return catchCell{}, message.New("file.cell.not-a-number")
	}
	isBesidePercent := !isPercent && strings.Count(remark, "%") == 1 && !strings.Contains(remark, "(")
	return catchCell{number, isPercent, hasRemark && !isBesidePercent, isBesidePercent}, nil
}

var openingBrackets = strings.NewReplacer("[", "(", "（", "(")

// rates is a catch value on both of the game's scales.
type rates struct {
	percent, rate int
	isRounded     bool
}

// on reads the cell on a scale. One with a % sign is in percent on any scale.
func (c catchCell) on(scale table.Scale) (rates, error) {
	top, outOfRange := float64(dex.MaxPercent), message.New("file.cell.bad-percent")
	if !c.isPercent && scale == table.ScaleRate {
		top, outOfRange = dex.MaxRate, message.New("file.cell.bad-rate")
	} else if !c.isPercent && scale == table.ScaleFraction {
		top, outOfRange = 1, message.New("file.cell.bad-fraction")
	}
	if c.number < 0 || c.number > top {
		return rates{}, outOfRange
	}
	percent, percentRounded := round(c.number * dex.MaxPercent / top)
	rate, rateRounded := round(c.number * dex.MaxRate / top)
	if top == dex.MaxRate {
		return rates{dex.PercentFromRate(rate), rate, rateRounded}, nil
	}
	return rates{percent, rate, percentRounded}, nil
}

// round rounds halves up, and never makes what could be caught uncatchable.
func round(exact float64) (whole int, isRounded bool) {
	const floatError = 1e-9
	if whole = int(math.Round(exact + floatError)); exact > 0 {
		whole = max(whole, 1)
	}
	return whole, math.Abs(exact-float64(whole)) > floatError
}
