package interpret

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

// shownText is a cell that players will read.
func (r *rowReader) shownText(key field.Key) string {
	text := cell.Unguarded(r.text(key))
	if utf8.RuneCountInString(text) > dex.MaxNameLength {
		r.fail(key, fmt.Errorf("this is longer than %d characters", dex.MaxNameLength))
	}
	r.checkCharacters(key, text)
	return text
}

func (r *rowReader) checkCharacters(key field.Key, text string) {
	switch {
	case cell.IsPlain(text):
	case strings.ContainsRune(text, utf8.RuneError):
		r.warn(key, "a character here is damaged")
	case r.table.Encoding == textfile.Windows1252 && !cell.IsBuiltIn(text):
		r.warn(key, "the file is not UTF-8, so this was read as Windows-1252; if it looks wrong, choose the file’s encoding (--encoding in admin)")
	}
}

func (r *rowReader) number(name string, previous entry) (number int, isGiven bool) {
	next := min(previous.Number+1, dex.MaxNumber)
	text := r.text(field.Number)
	switch {
	case !r.columns.has(field.Number):
		return next, false
	case cell.IsBlank(text) && name == previous.Name:
		r.warn(field.Number, "the number is missing, and was taken from the same name above")
		return previous.Number, previous.hasNumber
	case cell.IsBlank(text):
		r.warn(field.Number, "the number is missing, and was counted on from the row above")
		return next, false
	}
	number, doubt, err := cell.ParseEntryNumber(text)
	if err != nil {
		r.fail(field.Number, err)
	} else if doubt != "" {
		r.warn(field.Number, doubt)
	}
	return number, true
}

func (r *rowReader) types() []string {
	var types []string
	for _, key := range []field.Key{field.Type1, field.Type2} {
		for _, name := range r.typesIn(key) {
			name = cell.TypeName(name)
			if cell.IsNumber(name) && !r.row.OneType {
				r.fail(key, errors.New("a type cannot be a number"))
			}
			if len(types) <= 2 && !slices.ContainsFunc(types, func(other string) bool { return strings.EqualFold(name, other) }) {
				types = append(types, name)
			}
		}
	}
	if len(types) > 2 {
		r.warn(field.Type1, "an entry has at most two types, so the first two were used")
		return types[:2]
	}
	return types
}

func (r *rowReader) typesIn(key field.Key) []string {
	text := r.shownText(key)
	if cell.IsBlank(text) {
		return nil
	}
	if r.row.OneType {
		return []string{text}
	}
	// Where each type has its column, "Light & Sound" is one.
	types := cell.SplitTypes(text)
	if r.columns.has(field.Type2) && tally.Count(types, cell.IsKnownType) < max(len(types), 1) || len(types) == 0 && !strings.ContainsAny(text, "[{,/") {
		return []string{text}
	}
	return types
}

func (r *rowReader) readRates(e *entry) {
	catch, hasCatch := r.rates(field.Catch, r.scale)
	capture, hasCapture := r.rates(field.CaptureRate, catchrate.Rate)
	if !hasCatch {
		catch = capture
	}
	if !hasCapture {
		capture = catch
	}
	e.CatchPercent, e.CaptureRate, e.hasRate = catch.Percent, capture.Rate, hasCatch || hasCapture
}

func (r *rowReader) rates(key field.Key, scale catchrate.Scale) (catchrate.Rates, bool) {
	text := r.text(key)
	if cell.IsBlank(text) {
		return catchrate.Rates{}, false
	}
	var scaled catchrate.Rates
	value, err := catchrate.Parse(text)
	if err == nil {
		scaled, err = value.On(scale)
	}
	switch {
	case err != nil:
		r.fail(key, err)
	case value.HasRemark:
		r.warn(key, "only the first number was used")
	case scaled.IsRounded:
		r.warn(key, "this was rounded to a whole catch rate")
	}
	return scaled, true
}

func (r *rowReader) readDetails(s *dex.Species) {
	for _, f := range r.details {
		if text := r.text(f.Key); !cell.IsBlank(text) {
			if err := f.Detail.Read(s, text); err != nil {
				r.warn(f.Key, err.Error())
			}
		}
	}
	r.checkCharacters(field.Description, s.Description)
	for _, column := range r.moreLegends {
		if field.SaysLegend(r.row.Cell(column)) {
			s.Legend = new(true)
		}
	}
}
