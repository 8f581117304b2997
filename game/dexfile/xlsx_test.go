package dexfile_test

import (
	"archive/zip"
	"bytes"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

// workbook has a sheet of notes, then a Pokédex under a title.
func workbook(tb testing.TB, edit func(*excelize.File)) string {
	tb.Helper()
	book := excelize.NewFile()
	succeed(tb, book.SetCellStr("Sheet1", "A1", "Read me first"))
	_, err := book.NewSheet("Dex")
	succeed(tb, err)
	for i, cells := range [][]any{{"My creatures"}, {}, {"No", "Name", "Type", "Catch"}, {1, "Moss", "Grass", 0.4}, {2, "Newt", "Water", 0.2}} {
		succeed(tb, book.SetSheetRow("Dex", "B"+strconv.Itoa(i+1), &cells))
	}
	const builtInPercent = 9
	style, err := book.NewStyle(&excelize.Style{NumFmt: builtInPercent})
	succeed(tb, err)
	succeed(tb, book.SetCellStyle("Dex", "E4", "E5", style))
	if edit != nil {
		edit(book)
	}
	file, err := book.WriteToBuffer()
	succeed(tb, err)
	return file.String()
}

func zipped(t *testing.T, name, content string) string {
	t.Helper()
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	part, err := archive.Create(name)
	succeed(t, err)
	_, err = io.WriteString(part, content)
	succeed(t, err)
	succeed(t, archive.Close())
	return file.String()
}

func TestWorkbook(t *testing.T) {
	report := read(workbook(t, nil))
	checkSpecies(t, report, twoByPercent)
	checkMentions(t, report.Warnings, "sheet “Dex”")
	if report.ScaleGuessed {
		t.Error("cells shown as percentages left the scale a guess")
	}
}

func TestWorkbookRefusals(t *testing.T) {
	with := func(cell, text string) string {
		return workbook(t, func(book *excelize.File) { succeed(t, book.SetCellStr("Dex", cell, text)) })
	}
	for want, file := range map[string]string{
		"Line 5, column “Catch”, “x”": with("E5", "x"),
		"500 columns":                 with("XFD9", "far away"),
		"unpacks to more than 32 MB":  zipped(t, "xl/workbook.xml", strings.Repeat(" ", 32<<20+1)),
		"too much in it":              zipped(t, "xl/styles.xml", strings.Repeat("<a>", 100)),
		"damaged":                     zipped(t, "xl/worksheets/sheet1.xml", "<worksheet><sheetData><row>"),
		"a Word document":             zipped(t, "word/document.xml", ""),
		"a zip archive":               zipped(t, "dex.csv", ""),
	} {
		checkMentions(t, read(file).Errors, want)
	}
}
