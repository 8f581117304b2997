package dexfile

import (
	"slices"
	"strconv"
	"strings"
)

// table is what every format yields: rows of text, with nothing yet interpreted.
type table struct {
	format, encoding string
	header           []string // nil when the file has none
	rows             []row
	width, cells     int
	warnings         warnings

	hasCount   bool // the file has a count line
	count      int
	scale      Scale // what the format itself says, if anything
	mayOverrun bool  // a stray delimiter can push a row's cells to the right

	columnByKey map[string]int
}

type row struct {
	line      int
	cells     []string
	cellLines []int  // for formats that give each cell a line
	fault     string // why the format could not split the row, which is then its only cell
	oneType   bool   // the type cell was quoted, and is not to be split
}

func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) lineOf(column int) int {
	if column >= 0 && column < len(r.cellLines) && r.cellLines[column] > 0 {
		return r.cellLines[column]
	}
	return r.line
}

func (r row) filled() int { return countIf(r.cells, func(cell string) bool { return cell != "" }) }

// add keeps a copy of the row, unless it is empty or only a ruled line.
func (t *table) add(r row) error {
	width, isRule := 0, true
	for i, cell := range r.cells {
		if cell = trim(cell); len(cell) > maxCellBytes {
			cell = strings.ToValidUTF8(cell[:maxCellBytes], "") + "…"
		}
		if r.cells[i] = cell; cell != "" {
			width = i + 1
			isRule = isRule && strings.Trim(cell, "-=+: ") == ""
		}
	}
	if isRule {
		return nil
	}
	t.width, t.cells = max(t.width, width), t.cells+width
	switch {
	case t.width > maxColumns:
		return errTooManyColumns
	case t.cells > maxCells:
		return errTooManyCells
	case len(t.rows) == maxRows:
		return errTooManyEntries
	}
	r.cells = slices.Clone(r.cells[:width])
	t.rows = append(t.rows, r)
	return nil
}

// set fills a cell in a format whose rows name their own columns, and returns its column.
func (t *table) set(r *row, key, value string) (int, error) {
	column, found := t.columnByKey[strings.ToLower(key)]
	if !found {
		if column = len(t.header); column == maxColumns {
			return 0, errTooManyColumns
		}
		if t.columnByKey == nil {
			t.columnByKey = map[string]int{}
		}
		t.columnByKey[strings.ToLower(key)] = column
		t.header = append(t.header, key)
		t.width = len(t.header)
	}
	r.cells = setAt(r.cells, column, value)
	return column, nil
}

func (t *table) describe() string {
	if t.encoding == "" {
		return t.format
	}
	return t.format + ", " + t.encoding
}

func (t *table) headerOf(column int) string { return row{cells: t.header}.cell(column) }

// label is what players call the column.
func (t *table) label(column int) string {
	if header := shorten(t.headerOf(column)); header != "" {
		return header
	}
	return unnamedColumn + strconv.Itoa(column+1)
}

// sample is up to 200 sound rows, spread over the table.
func (t *table) sample() []row {
	const size = 200
	var rows []row
	for i := 0; i < len(t.rows); i += len(t.rows)/size + 1 {
		if t.rows[i].fault == "" {
			rows = append(rows, t.rows[i])
		}
	}
	return rows
}

func setAt[T any](list []T, index int, value T) []T {
	if missing := index + 1 - len(list); missing > 0 {
		list = append(list, make([]T, missing)...)
	}
	list[index] = value
	return list
}

func countIf[T any](list []T, test func(T) bool) int {
	count := 0
	for _, item := range list {
		if test(item) {
			count++
		}
	}
	return count
}

// most reports whether more than half of the list passes the test.
func most[T any](list []T, test func(T) bool) bool { return 2*countIf(list, test) > len(list) }
