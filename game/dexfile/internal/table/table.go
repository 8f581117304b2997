// Package table holds a file as rows of text, between its format and its interpretation.
package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
)

// UnnamedColumn begins the label of a column that has no header.
const UnnamedColumn = "Column "

// Table is what every format yields: rows of text, with nothing yet interpreted.
type Table struct {
	Format, Encoding string
	Sheet            string   // of a workbook: the one that was read
	Sheets           []string // and all that it shows
	SeeksHeader      bool     // the format leaves it open whether there is a header
	Header           []string // nil when the file has none
	Rows             []Row
	Width, cells     int
	Warnings         problem.Warnings

	HasCount   bool // the file has a count line
	Count      int
	Scale      catchrate.Scale // what the format itself says, if anything
	MayOverrun bool            // a stray delimiter can push a row's cells to the right

	columnByKey map[string]int
	inGap       bool // the last row was empty
}

// Add keeps a copy of the row, unless it is empty or only a ruled line.
func (t *Table) Add(r Row) error {
	width, isRule := 0, true
	for i, text := range r.Cells {
		if text = cell.Trim(text); len(text) > MaxCellBytes {
			text = strings.ToValidUTF8(text[:MaxCellBytes], "") + "…"
		}
		if r.Cells[i] = text; text != "" {
			width = i + 1
			isRule = isRule && strings.Trim(text, "-=+: ") == ""
		}
	}
	if isRule {
		if t.inGap = t.inGap || width == 0; !t.inGap && len(t.Rows) > 0 {
			t.Rows[len(t.Rows)-1].isUnderlined = true
		}
		return nil
	}
	r.followsGap, t.inGap = t.inGap, false
	t.Width, t.cells = max(t.Width, width), t.cells+width
	switch {
	case t.Width > MaxColumns:
		return ErrTooManyColumns
	case t.cells > MaxCells:
		return ErrTooManyCells
	case len(t.Rows) == MaxRows:
		return ErrTooManyEntries
	}
	r.Cells = slices.Clone(r.Cells[:width])
	t.Rows = append(t.Rows, r)
	return nil
}

// Set fills a cell in a format whose rows name their own columns, and returns its column.
func (t *Table) Set(r *Row, key, value string) (int, error) {
	column, found := t.ColumnOf(key)
	if !found {
		if column = len(t.Header); column == MaxColumns {
			return 0, ErrTooManyColumns
		}
		if t.columnByKey == nil {
			t.columnByKey = map[string]int{}
		}
		t.columnByKey[strings.ToLower(key)] = column
		t.Header = append(t.Header, key)
		t.Width = len(t.Header)
	}
	r.Cells = setAt(r.Cells, column, value)
	return column, nil
}

// ColumnOf finds the column that Set made for a key.
func (t *Table) ColumnOf(key string) (column int, found bool) {
	column, found = t.columnByKey[strings.ToLower(key)]
	return column, found
}

// IsKeyed reports whether the rows name their own columns, whose order then means nothing.
func (t *Table) IsKeyed() bool { return t.columnByKey != nil }

// Describe names the format and the encoding, for players.
func (t *Table) Describe() string {
	if t.Encoding == "" {
		return t.Format
	}
	return t.Format + ", " + t.Encoding
}

// HeaderOf is a column's header as written, or empty.
func (t *Table) HeaderOf(column int) string { return Row{Cells: t.Header}.Cell(column) }

// Meanings says what each column's header means.
func (t *Table) Meanings() []field.Meaning {
	meanings := make([]field.Meaning, max(t.Width, len(t.Header)))
	copy(meanings, field.MeaningsOf(t.Header))
	return meanings
}

// Label is what players call the column.
func (t *Table) Label(column int) string {
	if header := cell.Shorten(t.HeaderOf(column)); header != "" {
		return header
	}
	return UnnamedColumn + strconv.Itoa(column+1)
}

// Sample is up to 200 sound rows, spread over the table. It passes over rows that
// are numbered but not yet filled in.
func (t *Table) Sample() []Row {
	const size = 200
	var sound []int
	for i, r := range t.Rows {
		if r.Fault == "" && slices.ContainsFunc(r.Cells, isWords) {
			sound = append(sound, i)
		}
	}
	var rows []Row
	for i := 0; i < len(sound); i += len(sound)/size + 1 {
		rows = append(rows, t.Rows[sound[i]])
	}
	return rows
}

func isWords(text string) bool {
	return !cell.IsBlank(text) && strings.Trim(text, "#0123456789.,% ") != ""
}

// FillDown gives the rows on the lines after first, up to last, the cell that first has.
func (t *Table) FillDown(column, first, last int) error {
	top, found := slices.BinarySearchFunc(t.Rows, first, func(r Row, line int) int { return r.Line - line })
	if !found || t.Rows[top].Cell(column) == "" {
		return nil
	}
	for i := top + 1; i < len(t.Rows) && t.Rows[i].Line <= last; i++ {
		r := &t.Rows[i]
		if t.cells += max(1, column+1-len(r.Cells)); t.cells > MaxCells {
			return ErrTooManyCells
		}
		r.Cells, r.merged = setAt(r.Cells, column, t.Rows[top].Cells[column]), setAt(r.merged, column, true)
	}
	return nil
}
