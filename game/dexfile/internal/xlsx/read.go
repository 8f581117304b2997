// Package xlsx reads Excel workbooks.
package xlsx

import (
	"bytes"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// Matches takes every zip archive, so that Read can say what else one is.
func Matches(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Read reads the chosen sheet, or the one that is most like a Pokédex. Even when that
// fails, it lists the sheets to choose from.
func Read(data []byte, asked table.Options) (t *table.Table, sheets []string, err error) {
	merged := &merges{idBySheet: map[string]string{}, partByID: map[string]string{}, rangesByPart: map[string][]string{}}
	if err := checkWorkbook(data, merged); err != nil {
		return nil, nil, err
	}
	defer func() {
		if recover() != nil { // excelize trusts some of a file's indexes
			t, err = nil, errDamaged
		}
	}()
	// With both limits alike, excelize never turns to temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit:    maxUnpackedBytes,
		UnzipXMLSizeLimit: maxUnpackedBytes,
	})
	if err != nil {
		return nil, nil, errDamaged
	}
	defer func() { _ = book.Close() }()
	r := reader{book: book, header: asked.Header, budget: 2 * maxUnpackedBytes}
	sheets = visibleSheets(book)
	t, sheet, err := r.chosenSheet(sheets, asked.Sheet)
	if err != nil {
		return nil, sheets, err
	}
	return t, sheets, merged.fill(t, sheet)
}

func visibleSheets(book *excelize.File) []string {
	sheets := book.GetSheetList()
	return slices.DeleteFunc(sheets[:min(len(sheets), maxSheets)], func(name string) bool {
		visible, err := book.GetSheetVisible(name)
		return err == nil && !visible
	})
}

// reader takes what it reads from a budget of bytes, since a small workbook
// can show one long text in a million cells.
type reader struct {
	book   *excelize.File
	header table.Header
	budget int
}

func (r *reader) chosenSheet(sheets []string, chosen string) (t *table.Table, sheet string, err error) {
	if chosen == "" {
		return r.bestSheet(sheets)
	}
	index := slices.IndexFunc(sheets, func(name string) bool { return strings.EqualFold(table.Trim(name), table.Trim(chosen)) })
	if index < 0 {
		all := fmt.Sprintf("%.200s", table.Clean(strings.Join(sheets, ", ")))
		return nil, "", message.New("file.xlsx.unknown-sheet", message.Text("Sheet", table.Shorten(chosen)), message.Text("Sheets", all))
	}
	t, err = r.sheet(sheets[index])
	return t, sheets[index], err
}

func (r *reader) bestSheet(sheets []string) (best *table.Table, sheet string, err error) {
	filled := 0
	for _, name := range sheets {
		t, err := r.sheet(name)
		if err != nil {
			return nil, "", err
		}
		if len(t.Rows) == 0 {
			continue
		}
		if filled++; best == nil || isBetterSheet(name, t, sheet, best) {
			best, sheet = t, name
		}
	}
	if best == nil {
		return nil, "", table.ErrNoEntries
	}
	if filled > 1 {
		best.Warn(message.New("file.xlsx.other-sheets", message.Number("Filled", filled), message.Text("Sheet", table.Shorten(sheet))))
	}
	return best, sheet, nil
}

// isBetterSheet prefers creatures to moves, then the fuller header, then a far longer table, then the earlier sheet.
func isBetterSheet(name string, t *table.Table, bestName string, best *table.Table) bool {
	fields, bestFields := table.CountNamed(t.Header), table.CountNamed(best.Header)
	if isOther, bestIsOther := table.Likeness(name, t.Header) == 0, table.Likeness(bestName, best.Header) == 0; isOther != bestIsOther && min(fields, bestFields) > 1 {
		return bestIsOther
	}
	return fields > bestFields && fields > 1 || bestFields < 2 && len(t.Rows) > 2*len(best.Rows)
}

func (r *reader) sheet(name string) (*table.Table, error) {
	const bytesPerCell = 16
	shown, shownErr := r.book.Rows(name)
	held, heldErr := r.book.Rows(name)
	if shownErr != nil || heldErr != nil {
		return nil, errDamaged
	}
	defer func() { _, _ = shown.Close(), held.Close() }()
	t := &table.Table{Format: message.New("file.format.xlsx", message.Text("Sheet", table.Shorten(name)))}
	mayRound := formatsNumbers(r.book)
	for line := 1; shown.Next(); line++ {
		cells, err := shown.Columns()
		if err == nil && mayRound && held.Next() {
			err = unround(cells, held)
		}
		if err != nil || line > excelize.TotalRows {
			return nil, errDamaged
		}
		for _, text := range cells {
			r.budget -= bytesPerCell + len(text)
		}
		if r.budget < 0 {
			return nil, errUnpacksLarge
		}
		if err := t.Add(table.Row{Line: line, Cells: cells}); err != nil {
			return nil, err
		}
	}
	if shown.Error() != nil {
		return nil, errDamaged
	}
	t.FindHeader(r.header)
	return t, nil
}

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
	seen, isNumber := table.ParseDecimal(table.Trim(digits))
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
