// Package forms encodes and decodes the fields of forms. Views write them
// with it and handlers read them with it, so the two cannot disagree.
package forms

import (
	"errors"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Field is one name and value of a form.
type Field struct{ Name, Value string }

// Filled drops the fields that have no value.
func Filled(fields []Field) []Field {
	return slices.DeleteFunc(fields, func(f Field) bool { return f.Value == "" })
}

// Values gathers fields for a request or a query.
func Values(fields ...Field) url.Values {
	values := url.Values{}
	for _, field := range fields {
		values.Set(field.Name, field.Value)
	}
	return values
}

// Whole reads a whole number, in full-width digits too.
func Whole(form url.Values, name string) (int, error) {
	text := strings.TrimSpace(width.Fold.String(form.Get(name)))
	value, err := strconv.Atoi(text)
	switch {
	case text == "":
		return 0, refusal.New(refusal.BadInput, "form.number_missing", message.Text("Field", name))
	case errors.Is(err, strconv.ErrRange):
		return 0, refusal.New(refusal.BadInput, "form.number_too_long", message.Text("Field", name))
	case err != nil:
		return 0, refusal.New(refusal.BadInput, "form.not_a_number", message.Text("Field", name), message.Quoted("Typed", text))
	}
	return value, nil
}

// Switch reads yes or no. A missing field is no, as a checkbox sends it.
func Switch(form url.Values, name string) (bool, error) {
	switch strings.ToLower(form.Get(name)) {
	case "yes", "on", "true":
		return true, nil
	case "no", "false", "":
		return false, nil
	}
	return false, refusal.New(refusal.BadInput, "form.not_yes_or_no", message.Text("Field", name), message.Quoted("Typed", form.Get(name)))
}

// Entry reads a position counted from 1, which in Kanto is the number. An empty
// field is game.NoEntry.
func Entry(form url.Values) (int, error) {
	if form.Get("entry") == "" {
		return game.NoEntry, nil
	}
	position, err := Whole(form, "entry")
	if err == nil && position < 1 {
		err = refusal.New(refusal.BadInput, "form.entry_below_one")
	}
	return position - 1, err
}

// EntryValue writes what Entry reads.
func EntryValue(entry int) string {
	if entry == game.NoEntry {
		return ""
	}
	return strconv.Itoa(entry + 1)
}

// Cell reads x and y, or both as "cell", which one button can send.
func Cell(form url.Values) (cell farm.Cell, err error) {
	if form.Has("cell") {
		if text := form.Get("cell"); cell.UnmarshalText([]byte(text)) != nil {
			return cell, refusal.New(refusal.BadInput, "form.not_a_cell", message.Quoted("Typed", text))
		}
		return cell, nil
	}
	if cell.X, err = Whole(form, "x"); err == nil {
		cell.Y, err = Whole(form, "y")
	}
	return cell, err
}

// CellValue writes the "cell" that Cell reads.
func CellValue(cell farm.Cell) string { return strconv.Itoa(cell.X) + "," + strconv.Itoa(cell.Y) }
