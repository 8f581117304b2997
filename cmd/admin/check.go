package main

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/reading"
)

// source is a Pokédex file and how to read it.
type source struct {
	File        string                   `arg:"" help:"The file, a zip of it with pictures, or - for standard input."`
	Scale       string                   `help:"What the catch column holds: percent, 255 or fraction. Left out, it is worked out."`
	SkipBadRows bool                     `help:"Leave out rows with errors."`
	Encoding    string                   `help:"A text file's encoding, by its WHATWG name, such as shift_jis, gbk or euc-kr. Needed when a warning says that the file is not UTF-8 and its names look wrong."`
	Sheet       string                   `help:"The sheet of a workbook, or the list of a JSON file, by its name."`
	Header      dexfile.Header           `placeholder:"yes|no" help:"Whether the first row is a header. Left out, it is worked out."`
	Column      map[dexfile.Field]string `placeholder:"FIELD=COLUMN" mapsep:"none" help:"A field's column: its header, its number from 1, or none. For example name=Species or type2=none. May be repeated."`
}

// open reads the whole file, and the options for it.
func (s source) open(c console) (_ *io.SectionReader, options dexfile.Options, err error) {
	input := c.stdin
	if s.File != "-" {
		file, err := os.Open(s.File)
		if err != nil {
			return nil, options, err
		}
		defer file.Close()
		input = file
	}
	content, err := io.ReadAll(io.LimitReader(input, picture.MaxZipBytes+1))
	if err == nil && len(content) > picture.MaxZipBytes {
		err = fmt.Errorf("a Pokédex file is at most %d MB, and a zip %d MB", dexfile.MaxBytes>>20, picture.MaxZipBytes>>20)
	}
	scale, scaleErr := dexfile.ParseScale(s.Scale)
	file := io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content)))
	options = dexfile.Options{Scale: scale, SkipBadRows: s.SkipBadRows, Encoding: s.Encoding, Sheet: s.Sheet, Header: s.Header}
	if err = cmp.Or(scaleErr, err); err == nil && len(s.Column) > 0 {
		options.Columns, err = s.findColumns(readFile(file, options).Columns)
	}
	return file, options, err
}

func (s source) findColumns(columns []dexfile.Column) (map[dexfile.Field]int, error) {
	found := map[dexfile.Field]int{}
	for field, text := range s.Column {
		found[field] = slices.IndexFunc(columns, func(c dexfile.Column) bool { return c.Header != "" && strings.EqualFold(c.Header, text) })
		if number, _ := strconv.Atoi(text); found[field] < 0 && number > 0 {
			found[field] = number - 1
		} else if found[field] < 0 && text != "none" {
			return nil, fmt.Errorf("--column %s: the file has no column %q (see admin check)", field, text)
		}
	}
	return found, nil
}

// readFile reads a Pokédex file, or the one in a zip.
func readFile(file *io.SectionReader, options dexfile.Options) dexfile.Report {
	_, content, err := picture.Unpack(file)
	if err == nil && content == nil {
		err = refusal.New(refusal.BadInput, "upload.zip-without-dex")
	}
	if cause, isRefused := errors.AsType[message.Message](err); isRefused {
		return dexfile.Report{Errors: []message.Message{cause}, ErrorCount: 1}
	}
	return dexfile.Read(content, options)
}

// verdict is nil for a file that can be imported, and otherwise lists its errors.
func verdict(report dexfile.Report) error {
	if report.OK() {
		return nil
	}
	list := strings.Join(reading.Texts(locale.English, report.Errors), "\n  ")
	return fmt.Errorf("the file cannot be imported (errors: %d, listed: %d)\n  %s", report.ErrorCount, len(report.Errors), list)
}

func printWarnings(w io.Writer, report dexfile.Report) {
	for _, warning := range report.Warnings {
		fmt.Fprintln(w, "Warning:", locale.English.Text(warning))
	}
}

type checkCommand struct {
	Source source `embed:""`
	JSON   bool   `help:"Print the species, warnings and errors as JSON."`
}

func (cmd checkCommand) Run(c console) error {
	file, options, err := cmd.Source.open(c)
	if err != nil {
		return err
	}
	report := readFile(file, options)
	if !cmd.JSON {
		printReport(c.stdout, report)
	} else if err := printJSON(c.stdout, report); err != nil {
		return err
	}
	return verdict(report)
}

func printReport(w io.Writer, report dexfile.Report) {
	if report.Format.Key != "" {
		fmt.Fprintln(w, "Format:", locale.English.Text(report.Format))
	}
	if sheets := slices.Concat(report.Sheets, report.Lists); len(sheets) > 1 {
		fmt.Fprintln(w, "Sheets:", strings.Join(sheets, ", "))
	}
	for _, column := range report.Columns {
		if column.Field != "" {
			fmt.Fprintf(w, "Column: %s → %s\n", locale.English.Text(column.Label()), locale.English.Text(column.Field.Label()))
		}
	}
	if unused := reading.Of(report, dexfile.Options{}).Unused(locale.English); len(unused) > 0 {
		fmt.Fprintln(w, "Not used:", strings.Join(unused, ", "))
	}
	if report.Scale != dexfile.ScaleAuto {
		fmt.Fprintln(w, "Scale:", locale.English.Text(report.Scale.Label()))
	}
	printWarnings(w, report)
	fmt.Fprintln(w, "Entries:", len(report.Species))
}

func printJSON(w io.Writer, report dexfile.Report) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Species  []dex.Species `json:"species"`
		Warnings []string      `json:"warnings"`
		Errors   []string      `json:"errors"`
	}{append([]dex.Species{}, report.Species...), reading.Texts(locale.English, report.Warnings), reading.Texts(locale.English, report.Errors)})
}
