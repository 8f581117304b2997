// Package xlsx reads Excel workbooks.
package xlsx

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

var errDamagedWorkbook = errors.New("the workbook is damaged; save it again, or as CSV")

// Matches takes every zip archive, so that Read can say what else one is.
func Matches(data []byte) bool { return bytes.HasPrefix(data, []byte("PK\x03\x04")) }

// Read reads the sheet that is most like a Pokédex, with each cell as
// the spreadsheet shows it.
func Read(data []byte) (t *table.Table, err error) {
	if err := checkWorkbook(data); err != nil {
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
	return bestSheet(book)
}

func bestSheet(book *excelize.File) (*table.Table, error) {
	var best *table.Table
	var refusal error
	filled, budget := 0, 2*maxUnpackedBytes
	sheets := book.GetSheetList()
	for _, name := range sheets[:min(len(sheets), maxSheets)] {
		if visible, err := book.GetSheetVisible(name); err == nil && !visible {
			continue
		}
		t, err := readSheet(book, name, &budget)
		if err != nil {
			refusal = err
			break
		}
		if len(t.Rows) == 0 {
			continue
		}
		if filled++; best == nil || isBetterSheet(t, best) {
			best = t
		}
	}
	switch {
	case refusal != nil:
		return nil, refusal
	case best == nil:
		return nil, problem.ErrNoEntries
	case filled > 1:
		best.Warnings.Addf("the workbook has %d sheets with something in them, and only one was read: %s", filled, best.Format)
	}
	return best, nil
}

// isBetterSheet prefers the fuller header, then a far longer table, then the earlier sheet.
func isBetterSheet(t, best *table.Table) bool {
	fields, bestFields := field.CountNamed(t.Header), field.CountNamed(best.Header)
	return fields > bestFields && fields > 1 || bestFields < 2 && len(t.Rows) > 2*len(best.Rows)
}

// readSheet takes what it reads from a budget of bytes, since a small workbook
// can show one long text in a million cells.
func readSheet(book *excelize.File, name string, budget *int) (*table.Table, error) {
	const bytesPerCell = 16
	rows, err := book.Rows(name)
	if err != nil {
		return nil, errDamagedWorkbook
	}
	defer func() { _ = rows.Close() }()
	t := &table.Table{Format: fmt.Sprintf("Excel workbook, sheet “%s”", cell.Shorten(name))}
	for line := 1; rows.Next(); line++ {
		cells, err := rows.Columns()
		if err != nil || line > excelize.TotalRows {
			return nil, errDamagedWorkbook
		}
		for _, text := range cells {
			*budget -= bytesPerCell + len(text)
		}
		if *budget < 0 {
			return nil, errUnpacksLarge
		}
		if err := t.Add(table.Row{Line: line, Cells: cells}); err != nil {
			return nil, err
		}
	}
	if rows.Error() != nil {
		return nil, errDamagedWorkbook
	}
	t.FindHeader()
	return t, nil
}
