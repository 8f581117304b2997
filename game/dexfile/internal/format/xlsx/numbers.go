package xlsx

import (
	"math"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// formatsNumbers reports whether any cell can show other digits than it holds.
func formatsNumbers(book *excelize.File) bool {
	if book.Styles == nil || book.Styles.CellXfs == nil {
		return false
	}
	for _, style := range book.Styles.CellXfs.Xf {
		if style.NumFmtID != nil && *style.NumFmtID != 0 {
			return true
		}
	}
	return false
}

// unround mends a row's cells by the values that the same row holds.
func unround(cells []string, held *excelize.Rows) error {
	values, err := held.Columns(excelize.Options{RawCellValue: true})
	for i := range min(len(cells), len(values)) {
		cells[i] = unrounded(cells[i], values[i])
	}
	return err
}

// unrounded is a cell as it is shown, with the decimals that its format hides:
// "0%" that holds 0.004 is "0.4%".
func unrounded(shown, held string) string {
	if shown == held {
		return shown
	}
	digits, isPercent := strings.CutSuffix(shown, "%")
	seen, isNumber := cell.ParseDecimal(cell.Trim(digits))
	exact, err := strconv.ParseFloat(held, 64)
	roundsToSeen := func(value float64) bool { return math.Abs(value-seen) <= 0.5+1e-9 }
	if isPercent && roundsToSeen(100*exact) { // else the sign is only a label
		exact *= 100
	}
	if !isNumber || err != nil || exact == seen || !roundsToSeen(exact) {
		return shown
	}
	const significant = 12 // fewer than a float has, which drops its noise
	return strconv.FormatFloat(exact, 'g', significant, 64) + shown[len(digits):]
}
