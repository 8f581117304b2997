package dexfile

import (
	"slices"
	"strconv"
	"strings"
)

// findHeader takes the count line, titles and header off the top of the rows.
func (t *table) findHeader() {
	top := t.rows[:min(len(t.rows), sniffedRows)]
	start, fields := bestHeader(top)
	hasHeader := fields >= 2
	if !hasHeader {
		start = firstFullRow(top)
		hasHeader = start < len(top) && looksLikeHeader(top[start], top[start+1:])
	}
	for i, title := range top[:start] {
		if !t.hasCount && isCountLine(title.cells) && (i == 0 || !hasHeader) {
			t.setCount(title.cells[0])
		} else if title.filled() > 2 {
			t.warnings.add(Problem{Line: title.line, Found: strings.Join(title.cells, " "), Cause: "this stands above the table, and was skipped"})
		}
	}
	if t.rows = t.rows[start:]; !hasHeader {
		return
	}
	t.header, t.rows = t.rows[0].cells, t.rows[1:]
	t.allowForRowNames()
}

// bestHeader finds the row that names the most fields.
func bestHeader(rows []row) (index, fields int) {
	for i, r := range rows {
		if numbers := countIf(r.cells, isNumber); numbers == 0 || i == 0 {
			if named := countFields(r.cells); named > fields && named > 2*numbers {
				index, fields = i, named
			}
		}
	}
	return index, fields
}

// firstFullRow passes over titles, which fill one cell of a wider table.
func firstFullRow(rows []row) int {
	isWide := func(r row) bool { return r.filled() > 1 && !isComment(r.cells[0]) }
	if 3*countIf(rows, isWide) >= len(rows) {
		return max(0, slices.IndexFunc(rows, isWide))
	}
	if isCountLine(rows[0].cells) {
		return 1
	}
	return 0
}

// looksLikeHeader judges a first row in which at most one word is known.
func looksLikeHeader(first row, rest []row) bool {
	if slices.ContainsFunc(first.cells, func(cell string) bool { return isNumber(cell) || isBuiltIn(cell) || isStandardType(cell) }) {
		return false
	}
	for column, cell := range first.cells {
		isData := func(r row) bool { return isNumber(r.cell(column)) || isStandardType(r.cell(column)) }
		if meaningOf(cell).field == FieldName || !isBlank(cell) && most(rest, isData) {
			return true
		}
	}
	return false
}

// allowForRowNames mends R's tables, whose first column has no header.
func (t *table) allowForRowNames() {
	name := slices.IndexFunc(t.header, func(header string) bool { return meaningOf(header).field == FieldName })
	shifted := func(r row) bool {
		return len(r.cells) == len(t.header)+1 && isNumber(r.cell(name)) && !isNumber(r.cell(name+1))
	}
	if name >= 0 && most(t.sample(), shifted) {
		t.header = slices.Insert(t.header, 0, "")
	}
}

func isCountLine(cells []string) bool {
	if len(cells) != 1 {
		return false
	}
	_, err := strconv.Atoi(withoutGrouping(cells[0]))
	return err == nil
}

func (t *table) setCount(cell string) {
	t.hasCount = true
	t.count, _ = strconv.Atoi(withoutGrouping(cell))
}
