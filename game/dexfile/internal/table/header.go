package table

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
)

// SniffedRows is how many rows are looked at to tell how a file is laid out.
const SniffedRows = 60

// FindHeader takes the count line, titles and header off the top of the rows.
func (t *Table) FindHeader() {
	top := t.Rows[:min(len(t.Rows), SniffedRows)]
	start, fields := BestHeader(top)
	hasHeader := fields >= 2
	if !hasHeader {
		start = firstFullRow(top)
		hasHeader = start < len(top) && looksLikeHeader(top[start], top[start+1:])
	}
	for i, title := range top[:start] {
		if !t.HasCount && IsCountLine(title.Cells) && (i == 0 || !hasHeader) {
			t.SetCount(title.Cells[0])
		} else if title.Filled() > 2 {
			t.Warnings.Add(problem.Problem{Line: title.Line, Found: strings.Join(title.Cells, " "), Cause: "this stands above the table, and was skipped"})
		}
	}
	if t.Rows = t.Rows[start:]; !hasHeader {
		return
	}
	t.Header, t.Rows = t.Rows[0].Cells, t.Rows[1:]
	t.allowForRowNames()
}

// BestHeader finds the row that names the most fields.
func BestHeader(rows []Row) (index, fields int) {
	for i, r := range rows {
		if numbers := tally.Count(r.Cells, cell.IsNumber); numbers == 0 || i == 0 {
			if named := field.CountNamed(r.Cells); named > fields && named > 2*numbers {
				index, fields = i, named
			}
		}
	}
	return index, fields
}

// firstFullRow passes over titles, which fill one cell of a wider table.
func firstFullRow(rows []Row) int {
	isWide := func(r Row) bool { return r.Filled() > 1 && !cell.IsComment(r.Cells[0]) }
	if 3*tally.Count(rows, isWide) >= len(rows) {
		return max(0, slices.IndexFunc(rows, isWide))
	}
	if IsCountLine(rows[0].Cells) {
		return 1
	}
	return 0
}

// looksLikeHeader judges a first row in which at most one word is known.
func looksLikeHeader(first Row, rest []Row) bool {
	if slices.ContainsFunc(first.Cells, func(text string) bool {
		return cell.IsNumber(text) || cell.IsBuiltIn(text) || cell.IsStandardType(text)
	}) {
		return false
	}
	for column, text := range first.Cells {
		isData := func(r Row) bool { return cell.IsNumber(r.Cell(column)) || cell.IsStandardType(r.Cell(column)) }
		if field.MeaningOf(text).Key == field.Name || !cell.IsBlank(text) && tally.Most(rest, isData) {
			return true
		}
	}
	return false
}

// allowForRowNames mends R's tables, whose first column has no header.
func (t *Table) allowForRowNames() {
	name := slices.IndexFunc(t.Header, func(header string) bool { return field.MeaningOf(header).Key == field.Name })
	shifted := func(r Row) bool {
		return len(r.Cells) == len(t.Header)+1 && cell.IsNumber(r.Cell(name)) && !cell.IsNumber(r.Cell(name+1))
	}
	if name >= 0 && tally.Most(t.Sample(), shifted) {
		t.Header = slices.Insert(t.Header, 0, "")
	}
}

// IsCountLine reports whether the cells are one whole number, as on a classic file's first line.
func IsCountLine(cells []string) bool {
	if len(cells) != 1 {
		return false
	}
	_, err := strconv.Atoi(cell.WithoutGrouping(cells[0]))
	return err == nil
}

// SetCount records what the count line says.
func (t *Table) SetCount(text string) {
	t.HasCount = true
	t.Count, _ = strconv.Atoi(cell.WithoutGrouping(text))
}
