// Package table is what the formats and the interpreter share: a file as rows of
// text, and how to read a header and a cell.
package table

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// Limits on a table, whatever its format.
const (
	MaxRows      = dex.MaxEntries + 1_000 // leaves room for titles and notes
	MaxColumns   = 500
	MaxCells     = 3_000_000
	MaxCellBytes = 4 << 10 // past any description; the rest of a cell is dropped
)

// The refusals of a table that is empty or past a limit.
var (
	ErrNoEntries      = message.New("file.no-entries")
	ErrTooManyEntries = message.New("file.too-many-entries", message.Grouped("Max", dex.MaxEntries))
	ErrTooManyColumns = message.New("file.too-many-columns", message.Number("Max", MaxColumns))
	ErrTooManyCells   = message.New("file.too-many-cells", message.Number("Millions", MaxCells/1_000_000))
)

// Table is what every format yields: rows of text, with nothing yet interpreted.
type Table struct {
	Format        message.Message
	IsWindows1252 bool     // as a guess, since the file is not UTF-8
	HasHeader     Header   // HeaderAuto in a format that leaves no choice
	Header        []string // nil when the file has none
	HeaderImplied bool     // it is the format's, and not in the file
	Lists         []string // the keys of a JSON file's lists, if it has several
	Rows          []Row
	Width, cells  int
	Warnings

	HasCount   bool  // the file has a count line
	Count      int   // or SlipInCount
	Scale      Scale // what the format itself says, if anything
	MayOverrun bool  // a stray delimiter can push a row's cells to the right

	columnByKey map[string]int
	inGap       bool // the last row was empty
}

// Add keeps a copy of the row, unless it is empty or only a ruled line.
func (t *Table) Add(r Row) error {
	width, isRule := 0, true
	for i, text := range r.Cells {
		if text = Trim(WithoutColorCodes(text)); len(text) > MaxCellBytes {
			text = strings.ToValidUTF8(text[:MaxCellBytes], "") + "…"
		}
		if r.Cells[i] = text; text != "" {
			width = i + 1
			isRule = isRule && !isDigit(text[0]) && strings.Trim(text, "-=+: ") == ""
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
	if len(t.Rows) == cap(t.Rows) { // append would grow a long list by a quarter, and copy it often
		t.Rows = slices.Grow(t.Rows, len(t.Rows))
	}
	t.Rows = append(t.Rows, r)
	return nil
}

// Set fills a cell in a format whose rows name their own columns, and notes its line.
func (t *Table) Set(r *Row, line int, key, value string) error {
	column, found := t.ColumnOf(key)
	if !found {
		if column = len(t.Header); column == MaxColumns {
			return ErrTooManyColumns
		}
		if t.columnByKey == nil {
			t.columnByKey = map[string]int{}
		}
		t.columnByKey[strings.ToLower(key)] = column
		t.Header, t.Width = append(t.Header, key), column+1
	}
	r.Cells, r.cellLines = setAt(r.Cells, column, value), setAt(r.cellLines, column, line)
	return nil
}

// ColumnOf finds the column that Set made for a key.
func (t *Table) ColumnOf(key string) (column int, found bool) {
	column, found = t.columnByKey[strings.ToLower(key)]
	return column, found
}

// IsKeyed reports whether the rows name their own columns, whose order then means nothing.
func (t *Table) IsKeyed() bool { return t.columnByKey != nil }

// HeaderOf is a column's header as written, or empty.
func (t *Table) HeaderOf(column int) string { return Row{Cells: t.Header}.Cell(column) }

// Meanings says what each column's header means.
func (t *Table) Meanings() []Meaning {
	meanings := make([]Meaning, max(t.Width, len(t.Header)))
	copy(meanings, meaningsOf(t.Header))
	return meanings
}

// Column gives the number and the header of the column at an index.
func (t *Table) Column(index int) Column {
	column := Column{Number: index + 1, Header: Shorten(t.HeaderOf(index))}
	if t.HeaderImplied {
		column.Implied = MeaningOf(column.Header).Field
	}
	return column
}

// WarnOfRow adds a warning that quotes a whole row.
func (t *Table) WarnOfRow(r Row, cause message.Message) {
	t.WarnAt(r.Line, strings.Join(r.Cells, " "), cause)
}

// Sample is up to 200 sound rows, spread over the table. It passes over rows that
// are numbered but not yet filled in.
func (t *Table) Sample() (rows []Row) {
	const size = 200
	for chunk := range slices.Chunk(t.Rows, len(t.Rows)/size+1) {
		if i := slices.IndexFunc(chunk, isSound); i >= 0 {
			rows = append(rows, chunk[i])
		}
	}
	return rows
}

func isSound(r Row) bool { return r.Fault == nil && slices.ContainsFunc(r.Cells, isWords) }

func isWords(text string) bool {
	return !IsBlank(text) && strings.Trim(text, "#0123456789.,% ") != ""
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

// Count is how many items of the list pass the test.
func Count[T any](list []T, test func(T) bool) int {
	count := 0
	for _, item := range list {
		if test(item) {
			count++
		}
	}
	return count
}

// Most reports whether more than half of the list passes the test.
func Most[T any](list []T, test func(T) bool) bool { return 2*Count(list, test) > len(list) }

// Row is one record of a file.
type Row struct {
	Line    int
	Cells   []string
	Fault   *message.Message // why the format could not split the row, which is then its only cell
	Section string           // what other rows and files call this one, in Pokémon Essentials

	cellLines                []int  // for formats that give each cell a line
	merged                   []bool // by column
	followsGap, isUnderlined bool
}

// Cell is a column's text, and empty for a column that the row lacks.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// LineOf is the line on which a cell stands.
func (r Row) LineOf(column int) int {
	if column >= 0 && column < len(r.cellLines) && r.cellLines[column] > 0 {
		return r.cellLines[column]
	}
	return r.Line
}

// IsMerged reports whether a cell is one with the cell above it.
func (r Row) IsMerged(column int) bool {
	return column >= 0 && column < len(r.merged) && r.merged[column]
}

// Filled counts the cells that are not empty.
func (r Row) Filled() int { return Count(r.Cells, func(cell string) bool { return cell != "" }) }

func setAt[T any](list []T, index int, value T) []T {
	if missing := index + 1 - len(list); missing > 0 {
		list = append(list, make([]T, missing)...)
	}
	list[index] = value
	return list
}
