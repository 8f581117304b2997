// Package dexfile reads Pokédex files as people really have them, and writes them.
//
// A format is told by its content and only yields a table of text. The steps
// after that are shared: find the header, choose the columns, decide the catch
// scale, check each row, and fill in what the file lacks.
package dexfile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
)

const acceptedFormats = "a Pokédex can be a classic text file, CSV, an Excel workbook (.xlsx), JSON or Pokémon Essentials’ pokemon.txt"

var (
	errEmpty     = errors.New("the file is empty; " + acceptedFormats)
	errNoEntries = errors.New("the file has no entries")
	errNoNames   = errors.New("no column of names was found: choose one, or add a header such as “Number, Name, Type, Catch %”; " + acceptedFormats)
)

// Read turns a file's bytes into species and a report on them.
// Whatever is wrong with the file or the options is in the report.
func Read(data []byte, opts Options) Report {
	var report Report
	t, err := readTable(data)
	if err != nil {
		report.refuse(err)
		return report
	}
	err = report.interpret(t, opts)
	report.Warnings = t.warnings.list()
	if err != nil {
		report.refuse(err)
	}
	if opts.SkipBadRows && report.Skippable {
		report.skipBadRows()
	}
	return report
}

func readTable(data []byte) (*table, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	if bytes.HasPrefix(data, []byte(zipSignature)) {
		return readWorkbook(data)
	}
	text, encoding, err := decodeText(data)
	if err != nil {
		return nil, err
	}
	t, err := readText(text)
	if err != nil {
		return nil, err
	}
	t.encoding = encoding
	return t, nil
}

func readText(text string) (*table, error) {
	text = withoutFence(text)
	switch {
	case trim(text) == "":
		return nil, errEmpty
	case isEssentials(text):
		return readEssentials(text)
	case isJSON(text):
		return readJSON(text)
	}
	delimiter := findDelimiter(text)
	if isClassic(text, delimiter) {
		return readClassic(text)
	}
	return readDelimited(text, delimiter)
}

// interpret runs the steps that all formats share.
func (r *Report) interpret(t *table, opts Options) error {
	r.Format = t.describe()
	columns, err := chooseColumns(t, opts.Columns)
	r.Columns = columns.describe(t)
	switch {
	case err != nil:
		return err
	case opts.Scale != ScaleAuto && !slices.Contains(Scales(), opts.Scale):
		return fmt.Errorf("%q is not a catch scale", shorten(string(opts.Scale)))
	case len(t.rows) == 0:
		return errNoEntries
	case !columns.has(FieldName):
		return errNoNames
	}
	r.Scale, r.ScaleGuessed = chooseScale(t, columns, opts.Scale)

	entries := readEntries(t, columns, r.Scale, r.addError)
	records := len(entries) + r.ErrorCount
	if t.hasCount && t.count != records {
		t.warnings.addf("the count line says %d, but the file has %s; all were read", t.count, plural(records, "entry", "entries"))
	}
	if len(entries) > dex.MaxEntries {
		return errTooManyEntries
	}
	if records == 0 {
		return fmt.Errorf("no row has a name in “%s”", t.label(columns.column(FieldName)))
	}
	r.Species = fillIn(entries, &t.warnings)
	r.Skippable = r.ErrorCount > 0 && len(entries) > 0
	return nil
}
