// Package xlsx reads Excel workbooks.
package xlsx

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

var errDamagedWorkbook = errors.New("the workbook is damaged; save it again, or as CSV")

// Matches takes every zip archive, so that Read can say what else one is.
func Matches(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Read reads the chosen sheet, or the one that is most like a Pokédex. When that
// fails, the table still lists the sheets.
func Read(data []byte, asked table.Choices) (t *table.Table, err error) {
	merges := newOutline()
	if err := checkWorkbook(data, merges); err != nil {
		return nil, err
	}
	defer func() {
		if recover() != nil { // excelize trusts some of a file's indexes
			t, err = nil, errDamagedWorkbook
		}
	}()
	// With both limits alike, excelize never turns to temporary files.
	book, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{
		UnzipSizeLimit:    maxUnpackedBytes,
		UnzipXMLSizeLimit: maxUnpackedBytes,
	})
	if err != nil {
		return nil, errDamagedWorkbook
	}
	defer func() { _ = book.Close() }()
	r := reader{book: book, header: asked.Header, budget: 2 * maxUnpackedBytes}
	sheets := visibleSheets(book)
	if t, err = r.chosenSheet(sheets, asked.Sheet); err != nil {
		return &table.Table{Sheets: sheets}, err
	}
	t.Sheets = sheets
	return t, merges.fillMerges(t)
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
	header table.HeaderChoice
	budget int
}

func (r *reader) chosenSheet(sheets []string, chosen string) (*table.Table, error) {
	if chosen == "" {
		return r.bestSheet(sheets)
	}
	index := slices.IndexFunc(sheets, func(name string) bool { return strings.EqualFold(cell.Trim(name), cell.Trim(chosen)) })
	if index < 0 {
		return nil, fmt.Errorf("the workbook has no sheet “%s”; it has %.200s", cell.Shorten(chosen), cell.Clean(strings.Join(sheets, ", ")))
	}
	return r.sheet(sheets[index])
}

func (r *reader) bestSheet(sheets []string) (*table.Table, error) {
	var best *table.Table
	filled := 0
	for _, name := range sheets {
		t, err := r.sheet(name)
		if err != nil {
			return nil, err
		}
		if len(t.Rows) == 0 {
			continue
		}
		if filled++; best == nil || isBetterSheet(t, best) {
			best = t
		}
	}
	if best == nil {
		return nil, problem.ErrNoEntries
	}
	if filled > 1 {
		best.Warnings.Addf("the workbook has %d sheets with something in them, and only sheet “%s” was read; choose another if that is wrong", filled, cell.Shorten(best.Sheet))
	}
	return best, nil
}

// isBetterSheet prefers the fuller header, then a far longer table, then the earlier sheet.
func isBetterSheet(t, best *table.Table) bool {
	fields, bestFields := field.CountNamed(t.Header), field.CountNamed(best.Header)
	return fields > bestFields && fields > 1 || bestFields < 2 && len(t.Rows) > 2*len(best.Rows)
}

func (r *reader) sheet(name string) (*table.Table, error) {
	const bytesPerCell = 16
	shown, shownErr := r.book.Rows(name)
	held, heldErr := r.book.Rows(name)
	if shownErr != nil || heldErr != nil {
		return nil, errDamagedWorkbook
	}
	defer func() { _, _ = shown.Close(), held.Close() }()
	t := &table.Table{Format: fmt.Sprintf("Excel workbook, sheet “%s”", cell.Shorten(name)), Sheet: name}
	mayRound := formatsNumbers(r.book)
	for line := 1; shown.Next(); line++ {
		cells, err := shown.Columns()
		if err == nil && mayRound && held.Next() {
			err = unround(cells, held)
		}
		if err != nil || line > excelize.TotalRows {
			return nil, errDamagedWorkbook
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
		return nil, errDamagedWorkbook
	}
	t.FindHeader(r.header)
	return t, nil
}
