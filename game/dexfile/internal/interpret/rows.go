package interpret

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// entry is a species as far as its row gives it.
type entry struct {
	dex.Species
	row                *table.Row
	index              int // of the row
	image              string
	hasNumber, hasRate bool
	saysUnknown        []table.Field
}

// rowReader checks one row after another.
type rowReader struct {
	table         *table.Table
	columns       layout
	scale         table.Scale
	width         int // that a row should not exceed
	namesAreSlugs bool
	moreLegends   []int
	typesByCells  map[[2]string][]string // of the rows that gave no cause to warn

	row     *table.Row
	fault   *table.Problem // the row's first
	remarks int            // warnings and faults so far
}

// readEntries returns the good rows, and the first fault of each bad one.
func readEntries(t *table.Table, columns layout, scale table.Scale) (entries []entry, badRows []table.Problem) {
	nameHeader := table.FoldHeader(t.HeaderOf(columns.column(table.Name)))
	r := rowReader{table: t, columns: columns, scale: scale, width: t.Width, namesAreSlugs: nameHeader == "identifier" || nameHeader == "slug"}
	r.moreLegends, r.typesByCells = columns.more(t, table.Legend), map[[2]string][]string{}
	if t.MayOverrun && t.Header != nil {
		r.width = len(t.Header)
	}
	if !columns.has(table.Number) {
		t.Warn(message.New("file.no-numbers"))
	}
	entries = make([]entry, 0, len(t.Rows))
	var e entry
	for i := range t.Rows {
		if r.row = &t.Rows[i]; r.row.Fault != nil {
			badRows = append(badRows, table.Problem{Line: r.row.Line, Found: r.row.Cell(0), Cause: *r.row.Fault})
			continue
		}
		if !r.isFormOf(&e) && r.skips() {
			continue
		}
		r.fault = nil
		r.read(&e)
		if e.index = i; r.fault != nil {
			badRows = append(badRows, *r.fault)
		} else if len(entries) == 0 || !r.continues(&entries[len(entries)-1], e) {
			entries = append(entries, e)
		}
	}
	return entries, badRows
}

// continues takes in a row that only goes on with the entry above, under a merged
// name: with its second type, or with something that the game has no use for.
func (r *rowReader) continues(above *entry, e entry) bool {
	if !r.row.IsMerged(r.columns.column(table.Name)) || e.Label() != above.Label() || e.hasRate && e.CaptureRate != above.CaptureRate {
		return false
	}
	if len(e.Types) == 0 || slices.Equal(e.Types, above.Types) {
		return true
	}
	isSecondType := len(e.Types) == 1 && len(above.Types) == 1 && !r.columns.has(table.Type2)
	if isSecondType {
		above.Types = append(above.Types, e.Types[0])
	}
	return isSecondType
}

// isFormOf reports whether the row gives a form, and leaves its name to the entry above.
func (r *rowReader) isFormOf(above *entry) bool {
	if name := r.row.Cell(r.columns.column(table.Name)); above.Name == "" || name != "" && !slices.Contains(dittoMarks, name) {
		return false
	}
	number, _, err := table.ParseEntryNumber(r.text(table.Number))
	return !table.IsBlank(r.text(table.Form)) && (err != nil || number == above.Number)
}

var dittoMarks = []string{`"`, "''", "〃", "″", "-", "^", "↳"}

// skips reports whether the row is not an entry at all.
func (r *rowReader) skips() bool {
	name, isLone := r.text(table.Name), r.row.Filled() == 1
	var cause message.Message
	switch {
	case isLone && table.IsComment(r.row.Cell(0)), slices.Equal(r.row.Cells, r.table.Header):
		return true
	case name == "":
		cause = message.New("file.row.no-name")
	case isLone && r.columns.has(table.Number) && !table.HasDigit(r.text(table.Number)) && r.columns.has(table.Type1):
		cause = message.New("file.row.note")
	case r.text(table.Type1) == "" && slices.Contains([]string{"total", "totals", "sum", "average"}, dex.Fold(name)):
		cause = message.New("file.row.total")
	default:
		return false
	}
	r.table.WarnOfRow(*r.row, cause)
	return true
}

// read replaces e, the entry above, with this row's.
func (r *rowReader) read(e *entry) {
	previous, isForm := *e, r.isFormOf(e)
	*e = entry{row: r.row, Species: dex.Species{Name: r.shownText(table.Name)}}
	if !table.IsBlank(r.text(table.Form)) {
		e.Form = r.shownText(table.Form)
	}
	if r.namesAreSlugs {
		if s, found := dex.Lookup(e.Name); found {
			e.Name = s.Name
		}
	}
	if strings.EqualFold(e.Form, e.Name) {
		e.Form = ""
	}
	e.Types = r.types()
	r.readRates(e)
	r.readDetails(e)
	if isForm {
		e.takeAfter(previous)
		r.warn(table.Name, message.New("file.cell.name-from-above"))
	} else {
		e.Number, e.hasNumber = r.number(e.Name, &previous)
	}
	if image := r.text(table.Image); !table.IsBlank(image) {
		e.image = table.Unescaped(image)
	}
	r.checkWidth()
}

// takeAfter gives a form what its row leaves to the entry above.
func (e *entry) takeAfter(above entry) {
	e.Name, e.Number, e.hasNumber, e.Legend = above.Name, above.Number, above.hasNumber, cmp.Or(e.Legend, above.Legend)
	if len(e.Types) == 0 {
		e.Types = above.Types
	}
	if !e.hasRate {
		e.CatchPercent, e.CaptureRate, e.hasRate = above.CatchPercent, above.CaptureRate, above.hasRate
	}
}

func (r *rowReader) text(field table.Field) string {
	return table.Clean(r.row.Cell(r.columns.column(field)))
}

// checkWidth catches a delimiter without quotes, which moves the cells after it.
func (r *rowReader) checkWidth() {
	if len(r.row.Cells) <= r.width {
		return
	}
	line, extra := r.row.Line, strings.Join(r.row.Cells[r.width-1:], ",")
	if r.columns.fieldAt(r.width-1) == "" || !table.IsNumber(r.row.Cells[r.width]) {
		r.table.WarnAt(line, extra, message.New("file.row.extra-cells"))
	} else if r.fault == nil {
		r.fault = &table.Problem{Line: line, Found: extra, Cause: message.New("file.row.unquoted-comma")}
	}
}

func (r *rowReader) problem(field table.Field, cause message.Message) table.Problem {
	column := r.columns.column(field)
	return table.Problem{Line: r.row.LineOf(column), Column: r.table.Column(column), Found: r.row.Cell(column), Cause: cause}
}

// warn does nothing for the zero message.
func (r *rowReader) warn(field table.Field, cause message.Message) {
	if cause.Key != "" {
		r.remarks++
		r.table.WarnOf(r.problem(field, cause))
	}
}

// fail does nothing for a nil error. Any other is a message.
func (r *rowReader) fail(field table.Field, err error) {
	if cause, failed := errors.AsType[message.Message](err); failed {
		r.remarks++
		r.fault = cmp.Or(r.fault, new(r.problem(field, cause)))
	}
}

// shownText is a cell that players will read.
func (r *rowReader) shownText(field table.Field) string {
	return r.checkedText(field, table.Unescaped(r.text(field)))
}

func (r *rowReader) checkedText(field table.Field, text string) string {
	if utf8.RuneCountInString(text) > dex.MaxNameLength {
		r.fail(field, message.New("file.cell.too-long", message.Number("Max", dex.MaxNameLength)))
	}
	r.checkCharacters(field, text)
	return text
}

func (r *rowReader) checkCharacters(field table.Field, text string) {
	switch {
	case table.IsPlain(text):
	case strings.ContainsRune(text, utf8.RuneError):
		r.warn(field, message.New("file.cell.damaged-character"))
	case r.table.IsWindows1252 && !table.IsBuiltIn(text):
		r.warn(field, message.New("file.cell.windows-1252"))
	}
}

func (r *rowReader) number(name string, previous *entry) (number int, isGiven bool) {
	next := min(previous.Number+1, dex.MaxNumber)
	text := r.text(table.Number)
	switch {
	case !r.columns.has(table.Number):
		return next, false
	case table.IsPending(text) && name == previous.Name:
		r.warn(table.Number, message.New("file.cell.number-from-above"))
		return previous.Number, previous.hasNumber
	case table.IsPending(text):
		r.warn(table.Number, message.New("file.cell.number-counted-on"))
		return next, false
	}
	number, doubt, err := table.ParseEntryNumber(text)
	if r.fail(table.Number, err); err == nil {
		r.warn(table.Number, doubt)
	}
	return number, true
}

// types remembers what it has read, since most rows repeat a few pairs of cells.
func (r *rowReader) types() []string {
	const mostRemembered = 1_000
	cells := [2]string{r.row.Cell(r.columns.column(table.Type1)), r.row.Cell(r.columns.column(table.Type2))}
	types, known := r.typesByCells[cells]
	if known {
		return types
	}
	remarks := r.remarks
	for _, name := range append(r.typesIn(table.Type1), r.typesIn(table.Type2)...) {
		if len(types) <= 2 && !slices.ContainsFunc(types, func(other string) bool { return strings.EqualFold(name, other) }) {
			types = append(types, name)
		}
	}
	if len(types) > 2 {
		r.warn(table.Type1, message.New("file.cell.three-types"))
		types = types[:2]
	}
	if types = slices.Clip(types); r.remarks == remarks && len(r.typesByCells) < mostRemembered {
		r.typesByCells[cells] = types
	}
	return types
}

func (r *rowReader) typesIn(field table.Field) []string {
	cell := r.text(field)
	if table.IsBlank(cell) || field == table.Type2 && table.SaysNo(cell) && !table.IsQuoted(cell) {
		return nil
	}
	if inner := table.Unquote(cell); inner != cell && !table.IsBlank(inner) { // quotes say that this is one type, whatever it looks like
		return []string{dex.TypeName(r.checkedText(field, table.Unescaped(inner)))}
	}
	text := r.shownText(field)
	types := table.SplitTypes(text)
	// Where each type has its column, "Light & Sound" is one.
	if r.columns.has(table.Type2) && table.Count(types, table.IsKnownType) < max(len(types), 1) || len(types) == 0 && !strings.ContainsAny(cell, "[{,/") {
		types = []string{text}
	}
	for i, name := range types {
		if types[i] = table.TypeName(name); table.IsNumber(name) {
			r.fail(field, message.New("file.cell.numeric-type"))
		}
	}
	return types
}

func (r *rowReader) readRates(e *entry) {
	catch, hasCatch := r.rates(table.Catch, r.scale)
	capture, hasCapture := r.rates(table.CaptureRate, table.ScaleRate)
	if !hasCatch {
		catch = capture
	}
	if !hasCapture {
		capture = catch
	}
	e.CatchPercent, e.CaptureRate, e.hasRate = catch.percent, capture.rate, hasCatch || hasCapture
}

func (r *rowReader) rates(field table.Field, scale table.Scale) (rates, bool) {
	text := r.text(field)
	if table.IsPending(text) {
		return rates{}, false
	}
	var scaled rates
	value, err := parseCatch(text)
	if err == nil {
		scaled, err = value.on(scale)
	}
	switch {
	case err != nil:
		r.fail(field, err)
	case value.hasRemark:
		r.warn(field, message.New("file.cell.first-number"))
	case scaled.isRounded:
		r.warn(field, message.New("file.cell.rounded"))
	}
	return scaled, true
}

func (r *rowReader) readDetails(e *entry) {
	s := &e.Species
	for _, field := range []table.Field{table.BaseHP, table.Color, table.Shape, table.Legend, table.Habitat, table.Description} {
		if text := r.text(field); text == table.Unknown && field != table.Description {
			e.saysUnknown = append(e.saysUnknown, field)
		} else if !table.IsBlank(text) {
			r.warn(field, readDetail(s, field, text))
		}
	}
	r.checkCharacters(table.Description, s.Description)
	for _, column := range r.moreLegends {
		if isLegend, _ := saysLegend(r.row.Cell(column)); isLegend {
			s.Legend = new(true)
		}
	}
}
