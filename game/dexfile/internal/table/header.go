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

// FindHeader takes the count line, titles and header off the top of the rows,
// and leaves out other tables below.
func (t *Table) FindHeader(asked HeaderChoice) {
	t.SeeksHeader = true
	top := t.Rows[:min(len(t.Rows), SniffedRows)]
	start, fields := BestHeader(top)
	hasHeader := fields >= 2 && asked == ""
	if !hasHeader {
		start = firstFullRow(top)
		hasHeader = start < len(top) && (asked == WithHeader || asked == "" && t.guessHeader(top[start], top[start+1:]))
	}
	for i, title := range top[:start] {
		if !t.HasCount && IsCountLine(title.Cells) && (i == 0 || !hasHeader) {
			t.SetCount(title.Cells[0])
		} else if title.Filled() > 2 || !hasHeader && cell.StartsWithDigit(title.Cell(0)) {
			t.warnOf(title, "this stands above the table, and was skipped")
		}
	}
	if t.Rows = t.Rows[start:]; !hasHeader {
		return
	}
	t.Header, t.Rows = t.Rows[0].Cells, t.Rows[1:]
	t.allowForRowNames()
	t.dropOtherTables()
}

func (t *Table) warnOf(r Row, cause string) {
	t.Warnings.Add(problem.Problem{Line: r.Line, Found: strings.Join(r.Cells, " "), Cause: cause})
}

// BestHeader finds the row that names the most fields.
func BestHeader(rows []Row) (index, fields int) {
	for i, r := range rows {
		numbers := tally.Count(withoutIndex(r.Cells), cell.IsNumber)
		if numbers > 0 && i > 0 {
			continue
		}
		// Years or levels can head columns too.
		if named := field.CountNamed(r.Cells); named > fields && (named > 2*numbers || named > 2 && slices.ContainsFunc(r.Cells, isNameHeader)) {
			index, fields = i, named
		}
	}
	return index, fields
}

func isNameHeader(text string) bool {
	m := field.MeaningOf(text)
	return m.Key == field.Name && m.Rank >= field.Usual
}

// withoutIndex drops the 0 over a column of row numbers, from a row that is plainly a header.
func withoutIndex(cells []string) []string {
	if len(cells) > 1 && cells[0] == "0" && slices.ContainsFunc(cells, isNameHeader) {
		return cells[1:]
	}
	return cells
}

// guessHeader warns when it takes a row in which it knows no word, since that may be a broken entry.
func (t *Table) guessHeader(first Row, rest []Row) bool {
	isHeader := numbersColumns(first.Cells) || looksLikeHeader(first, rest) || isTitleOfList(first, rest)
	if isHeader && !slices.ContainsFunc(first.Cells, func(text string) bool { return field.MeaningOf(text).Rank > field.Faint }) {
		t.warnOf(first, "this was taken for a header; if it is an entry, say that the first row is no header")
	}
	return isHeader
}

// numbersColumns spots the "0,1,2" that pandas writes for a table without a header.
func numbersColumns(cells []string) bool {
	if len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	for i, text := range cells {
		if text != strconv.Itoa(i) {
			return false
		}
	}
	return len(cells) > 1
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
	if slices.ContainsFunc(withoutIndex(first.Cells), isValue) {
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

// isValue spots a cell that no header would hold.
func isValue(text string) bool {
	return cell.IsNumber(text) || cell.IsBuiltIn(text) || cell.IsStandardType(text)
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
