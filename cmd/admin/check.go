package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/reading"
)

// source is a Pokédex file and how to read it.
type source struct {
	File        string         `arg:"" help:"The file, or - for standard input."`
	Scale       dexfile.Scale  `help:"What the catch column holds: percent, 255 or fraction. Left out, it is worked out."`
	SkipBadRows bool           `help:"Leave out rows with errors."`
	Encoding    string         `help:"A text file's encoding, by its WHATWG name, such as shift_jis, gbk or euc-kr. Needed when a warning says that the file is not UTF-8 and its names look wrong."`
	Sheet       string         `help:"The sheet of a workbook, by its name."`
	Header      dexfile.Header `placeholder:"yes|no" help:"Whether the first row is a header. Left out, it is worked out."`
}

func (s source) read(c console) (dexfile.Report, error) {
	input := c.stdin
	if s.File != "-" {
		file, err := os.Open(s.File)
		if err != nil {
			return dexfile.Report{}, err
		}
		defer file.Close()
		input = file
	}
	content, err := io.ReadAll(io.LimitReader(input, dexfile.MaxBytes+1))
	options := dexfile.Options{Scale: s.Scale, SkipBadRows: s.SkipBadRows, Encoding: s.Encoding, Sheet: s.Sheet, Header: s.Header}
	return dexfile.Read(content, options), err
}

// verdict is nil for a file that can be imported, and otherwise lists its errors.
func verdict(report dexfile.Report) error {
	if report.OK() {
		return nil
	}
	list := strings.Join(reading.Texts(report.Errors), "\n  ")
	return fmt.Errorf("the file cannot be imported (errors: %d, listed: %d)\n  %s", report.ErrorCount, len(report.Errors), list)
}

func printWarnings(w io.Writer, report dexfile.Report) {
	for _, warning := range report.Warnings {
		fmt.Fprintln(w, "Warning:", locale.Text(warning))
	}
}

type checkCommand struct {
	Source source `embed:""`
	JSON   bool   `help:"Print the species, warnings and errors as JSON."`
}

func (cmd checkCommand) Run(c console) error {
	report, err := cmd.Source.read(c)
	if err != nil {
		return err
	}
	if !cmd.JSON {
		printReport(c.stdout, report)
	} else if err := printJSON(c.stdout, report); err != nil {
		return err
	}
	return verdict(report)
}

func printReport(w io.Writer, report dexfile.Report) {
	if report.Format.Key != "" {
		fmt.Fprintln(w, "Format:", locale.Text(report.Format))
	}
	if len(report.Sheets) > 1 {
		fmt.Fprintln(w, "Sheets:", strings.Join(report.Sheets, ", "))
	}
	for _, column := range report.Columns {
		if column.Field != "" {
			fmt.Fprintf(w, "Column: %s → %s\n", locale.Text(column.Label()), locale.Text(column.Field.Label()))
		}
	}
	if unused := reading.Of(report, dexfile.Options{}).Unused(); len(unused) > 0 {
		fmt.Fprintln(w, "Not used:", strings.Join(unused, ", "))
	}
	if report.Scale != dexfile.ScaleAuto {
		fmt.Fprintln(w, "Scale:", locale.Text(report.Scale.Label()))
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
	}{append([]dex.Species{}, report.Species...), reading.Texts(report.Warnings), reading.Texts(report.Errors)})
}
