package dexfile

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

// entry is a species as far as its row gives it.
type entry struct {
	dex.Species
	hasNumber, hasRate bool
}

// rowReader checks one row after another.
type rowReader struct {
	table   *table
	columns layout
	scale   Scale
	width   int // that a row should not exceed
	isSlug  bool

	row   row
	fault *Problem // the row's first
}

// readEntries returns the good rows, and calls fail once for each bad one.
func readEntries(t *table, columns layout, scale Scale, fail func(Problem)) []entry {
	nameHeader := foldKey(t.headerOf(columns.column(FieldName)))
	r := rowReader{table: t, columns: columns, scale: scale, width: t.width, isSlug: nameHeader == "identifier" || nameHeader == "slug"}
	if t.mayOverrun && t.header != nil {
		r.width = len(t.header)
	}
	if !columns.has(FieldNumber) {
		t.warnings.addf("the file gives no numbers, so the entries were numbered in order")
	}
	entries := make([]entry, 0, len(t.rows))
	var previous entry
	for _, r.row = range t.rows {
		if r.row.fault != "" {
			fail(Problem{Line: r.row.line, Found: r.row.cell(0), Cause: r.row.fault})
			continue
		}
		if r.skips() {
			continue
		}
		r.fault = nil
		previous = r.read(previous)
		if r.fault != nil {
			fail(*r.fault)
		} else {
			entries = append(entries, previous)
		}
	}
	return entries
}

// skips reports whether the row is not an entry at all.
func (r *rowReader) skips() bool {
	name, isLone := r.text(FieldName), r.row.filled() == 1
	lacksNumber := r.columns.has(FieldNumber) && !strings.ContainsAny(r.text(FieldNumber), "0123456789")
	var cause string
	switch {
	case isLone && isComment(r.row.cell(0)), slices.Equal(r.row.cells, r.table.header):
		return true
	case name == "":
		cause = "this row has no name, and was skipped"
	case isLone && lacksNumber && r.columns.has(FieldType1):
		cause = "this seems to be a note, and was skipped"
	case r.text(FieldType1) == "" && slices.Contains([]string{"total", "totals", "sum", "average"}, dex.Fold(name)):
		cause = "this seems to be a total, and was skipped"
	default:
		return false
	}
	r.table.warnings.add(Problem{Line: r.row.line, Found: strings.Join(r.row.cells, " "), Cause: cause})
	return true
}

func (r *rowReader) read(previous entry) entry {
	var e entry
	e.Name, e.Form = r.words(FieldName), r.words(FieldForm)
	if r.isSlug {
		if s, found := dex.Lookup(e.Name); found {
			e.Name = s.Name
		}
	}
	if isBlank(e.Form) {
		e.Form = ""
	}
	e.Number, e.hasNumber = r.number(e.Name, previous)
	e.Types = r.types()
	r.readRates(&e)
	e.BaseHP = r.baseHP()
	e.Color = readWord(r, FieldColor, colorByWord, "the game has no such colour, so it was left out")
	e.Shape = readWord(r, FieldShape, shapeByWord, "the game has no such shape, so it was left out")
	r.checkWidth()
	return e
}

func (r *rowReader) text(field Field) string { return clean(r.row.cell(r.columns.column(field))) }

// checkWidth catches a delimiter without quotes, which moves the cells after it.
func (r *rowReader) checkWidth() {
	if len(r.row.cells) <= r.width {
		return
	}
	extra := Problem{Line: r.row.line, Found: strings.Join(r.row.cells[r.width-1:], ","), Cause: "this row has more cells than the header"}
	if r.columns.fieldAt(r.width-1) == "" || !isNumber(r.row.cells[r.width]) {
		extra.Cause += "; check that its values are in the right columns"
		r.table.warnings.add(extra)
	} else if r.fault == nil {
		extra.Cause += "; put quotes around a value with a comma in it"
		r.fault = &extra
	}
}

func (r *rowReader) problem(field Field, cause string) Problem {
	column := r.columns.column(field)
	return Problem{Line: r.row.lineOf(column), Column: r.table.label(column), Found: r.row.cell(column), Cause: cause}
}

func (r *rowReader) warn(field Field, cause string) { r.table.warnings.add(r.problem(field, cause)) }

func (r *rowReader) fail(field Field, err error) {
	if r.fault == nil {
		fault := r.problem(field, err.Error())
		r.fault = &fault
	}
}
