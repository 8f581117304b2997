package interpret

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// entry is a species as far as its row gives it.
type entry struct {
	dex.Species
	row                *table.Row
	image              string
	hasNumber, hasRate bool
}

// rowReader checks one row after another.
type rowReader struct {
	table         *table.Table
	columns       layout
	scale         catchrate.Scale
	width         int // that a row should not exceed
	namesAreSlugs bool
	details       []field.Field // those that the file has
	moreLegends   []int

	row   *table.Row
	fault *problem.Problem // the row's first
}

// readEntries returns the good rows, and calls fail once for each bad one.
func readEntries(t *table.Table, columns layout, scale catchrate.Scale, fail func(problem.Problem)) []entry {
	nameHeader := field.FoldHeader(t.HeaderOf(columns.column(field.Name)))
	r := rowReader{table: t, columns: columns, scale: scale, width: t.Width, namesAreSlugs: nameHeader == "identifier" || nameHeader == "slug"}
	for f := range field.All() {
		if f.Detail != nil && columns.has(f.Key) {
			r.details = append(r.details, f)
		}
	}
	r.moreLegends = columns.moreLegends(t)
	if t.MayOverrun && t.Header != nil {
		r.width = len(t.Header)
	}
	if !columns.has(field.Number) {
		t.Warnings.Addf("the file gives no numbers, so the entries were numbered in order")
	}
	entries := make([]entry, 0, len(t.Rows))
	var e entry
	for i := range t.Rows {
		if r.row = &t.Rows[i]; r.row.Fault != "" {
			fail(problem.Problem{Line: r.row.Line, Found: r.row.Cell(0), Cause: r.row.Fault})
			continue
		}
		if r.skips() {
			continue
		}
		r.fault = nil
		r.read(&e)
		if r.fault != nil {
			fail(*r.fault)
		} else if len(entries) == 0 || !r.continues(&entries[len(entries)-1], e) {
			entries = append(entries, e)
		}
	}
	return entries
}

// continues takes in a row that only goes on with the entry above, under a merged
// name: with its second type, or with something that the game has no use for.
func (r *rowReader) continues(above *entry, e entry) bool {
	if !r.row.IsMerged(r.columns.column(field.Name)) || e.Label() != above.Label() || e.hasRate && e.CaptureRate != above.CaptureRate {
		return false
	}
	if len(e.Types) == 0 || slices.Equal(e.Types, above.Types) {
		return true
	}
	isSecondType := len(e.Types) == 1 && len(above.Types) == 1 && !r.columns.has(field.Type2)
	if isSecondType {
		above.Types = append(above.Types, e.Types[0])
	}
	return isSecondType
}

// skips reports whether the row is not an entry at all.
func (r *rowReader) skips() bool {
	name, isLone := r.text(field.Name), r.row.Filled() == 1
	lacksNumber := r.columns.has(field.Number) && !strings.ContainsAny(r.text(field.Number), "0123456789")
	var cause string
	switch {
	case isLone && cell.IsComment(r.row.Cell(0)), slices.Equal(r.row.Cells, r.table.Header):
		return true
	case name == "":
		cause = "this row has no name, and was skipped"
	case isLone && lacksNumber && r.columns.has(field.Type1):
		cause = "this seems to be a note, and was skipped"
	case r.text(field.Type1) == "" && slices.Contains([]string{"total", "totals", "sum", "average"}, dex.Fold(name)):
		cause = "this seems to be a total, and was skipped"
	default:
		return false
	}
	r.table.Warnings.Add(problem.Problem{Line: r.row.Line, Found: strings.Join(r.row.Cells, " "), Cause: cause})
	return true
}

// read replaces e, the entry above, with this row's.
func (r *rowReader) read(e *entry) {
	previous := *e
	*e = entry{row: r.row}
	e.Name, e.Form = r.shownText(field.Name), r.shownText(field.Form)
	if r.namesAreSlugs {
		if s, found := dex.Lookup(e.Name); found {
			e.Name = s.Name
		}
	}
	if cell.IsBlank(e.Form) || strings.EqualFold(e.Form, e.Name) {
		e.Form = ""
	}
	e.Number, e.hasNumber = r.number(e.Name, previous)
	e.Types = r.types()
	r.readRates(e)
	r.readDetails(&e.Species)
	if image := r.text(field.Image); !cell.IsBlank(image) {
		e.image = cell.Unguarded(image)
	}
	r.checkWidth()
}

func (r *rowReader) text(key field.Key) string { return cell.Clean(r.row.Cell(r.columns.column(key))) }

// checkWidth catches a delimiter without quotes, which moves the cells after it.
func (r *rowReader) checkWidth() {
	if len(r.row.Cells) <= r.width {
		return
	}
	extra := problem.Problem{Line: r.row.Line, Found: strings.Join(r.row.Cells[r.width-1:], ","), Cause: "this row has more cells than the header"}
	if r.columns.fieldAt(r.width-1) == "" || !cell.IsNumber(r.row.Cells[r.width]) {
		extra.Cause += "; check that its values are in the right columns"
		r.table.Warnings.Add(extra)
	} else if r.fault == nil {
		extra.Cause += "; put quotes around a value with a comma in it"
		r.fault = &extra
	}
}

func (r *rowReader) problem(key field.Key, cause string) problem.Problem {
	column := r.columns.column(key)
	return problem.Problem{Line: r.row.LineOf(column), Column: r.table.Label(column), Found: r.row.Cell(column), Cause: cause}
}

func (r *rowReader) warn(key field.Key, cause string) { r.table.Warnings.Add(r.problem(key, cause)) }

func (r *rowReader) fail(key field.Key, err error) {
	if r.fault == nil {
		fault := r.problem(key, err.Error())
		r.fault = &fault
	}
}
