package dexfile

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
)

// words is a cell that players will read.
func (r *rowReader) words(field Field) string {
	text := withoutGuard(r.text(field))
	if utf8.RuneCountInString(text) > dex.MaxNameLength {
		r.fail(field, fmt.Errorf("this is longer than %d characters", dex.MaxNameLength))
	}
	if !isPlain(text) && !isBuiltIn(text) {
		if strings.ContainsRune(text, utf8.RuneError) {
			r.warn(field, "a character here is damaged")
		} else if r.table.encoding == windows1252 {
			r.warn(field, "the file is not UTF-8, so this was read as Windows-1252; if it looks wrong, save the file as UTF-8")
		}
	}
	return text
}

func (r *rowReader) number(name string, previous entry) (number int, isGiven bool) {
	next := min(previous.Number+1, dex.MaxNumber)
	cell := r.text(FieldNumber)
	switch {
	case !r.columns.has(FieldNumber):
		return next, false
	case isBlank(cell) && name == previous.Name:
		r.warn(FieldNumber, "the number is missing, and was taken from the same name above")
		return previous.Number, previous.hasNumber
	case isBlank(cell):
		r.warn(FieldNumber, "the number is missing, and was counted on from the row above")
		return next, false
	}
	number, doubt, err := parseEntryNumber(cell)
	if err != nil {
		r.fail(FieldNumber, err)
	} else if doubt != "" {
		r.warn(FieldNumber, doubt)
	}
	return number, true
}

func (r *rowReader) types() []string {
	var types []string
	for _, field := range []Field{FieldType1, FieldType2} {
		for _, name := range r.typesIn(field) {
			name = typeName(name)
			if isNumber(name) && !r.row.oneType {
				r.fail(field, errors.New("a type cannot be a number"))
			}
			if len(types) <= 2 && !slices.ContainsFunc(types, func(other string) bool { return strings.EqualFold(name, other) }) {
				types = append(types, name)
			}
		}
	}
	if len(types) > 2 {
		r.warn(FieldType1, "an entry has at most two types, so the first two were used")
		return types[:2]
	}
	return types
}

func (r *rowReader) typesIn(field Field) []string {
	cell := r.words(field)
	if isBlank(cell) {
		return nil
	}
	if r.row.oneType {
		return []string{cell}
	}
	// Where each type has its column, "Light & Sound" is one.
	types := splitTypes(cell)
	if r.columns.has(FieldType2) && countIf(types, isStandardType) < max(len(types), 1) || len(types) == 0 && !strings.ContainsAny(cell, "[{,/") {
		return []string{cell}
	}
	return types
}

func (r *rowReader) readRates(e *entry) {
	catch, hasCatch := r.rates(FieldCatch, r.scale)
	capture, hasCapture := r.rates(FieldCaptureRate, ScaleRate)
	if !hasCatch {
		catch = capture
	}
	if !hasCapture {
		capture = catch
	}
	e.CatchPercent, e.CaptureRate, e.hasRate = catch.percent, capture.rate, hasCatch || hasCapture
}

func (r *rowReader) rates(field Field, scale Scale) (rates, bool) {
	cell := r.text(field)
	if isBlank(cell) {
		return rates{}, false
	}
	var scaled rates
	value, err := parseCatch(cell)
	if err == nil {
		scaled, err = value.on(scale)
	}
	switch {
	case err != nil:
		r.fail(field, err)
	case value.hasRemark:
		r.warn(field, "only the first number was used")
	case scaled.isRounded:
		r.warn(field, "this was rounded to a whole catch rate")
	}
	return scaled, true
}

func (r *rowReader) baseHP() int {
	cell := r.text(FieldBaseHP)
	if isBlank(cell) {
		return 0
	}
	hp, isDecimal := parseDecimal(withoutGrouping(cell))
	if !isDecimal || hp < 0 || hp > dex.MaxBaseHP {
		r.warn(FieldBaseHP, fmt.Sprintf("a base HP must be a number up to %d, so this was left out", dex.MaxBaseHP))
		return 0
	}
	return int(math.Round(hp))
}

func readWord[T ~string](r *rowReader, field Field, byWord map[string]T, unknown string) T {
	cell := r.text(field)
	if isBlank(cell) {
		return ""
	}
	value, known := byWord[dex.Fold(cell)]
	if !known {
		r.warn(field, unknown)
	}
	return value
}
