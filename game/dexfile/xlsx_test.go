package dexfile_test

import (
	"archive/zip"
	"bytes"
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/locale"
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

func TestNumbersKeepTheDecimalsThatAFormatHides(t *testing.T) {
	for format, c := range map[string]struct {
		held float64
		want string
	}{"0%": {0.004, "1% 1"}, "0.0%": {0.4449, "44% 113"}, `0"%"`: {0.4, "1% 1"}, `0.0"%"`: {40, "40% 102"}} {
		report := read(workbook(t, func(book *excelize.File) {
			style, err := book.NewStyle(&excelize.Style{CustomNumFmt: &format})
			succeed(t, err)
			succeed(t, book.SetCellStyle("Dex", "E4", "E4", style))
			succeed(t, book.SetCellValue("Dex", "E4", c.held))
		}))
		checkSpecies(t, report, "1 Moss Grass "+c.want+"; 2 Newt Water 20% 51")
	}
}

func TestAnEntryMergedOverTwoRowsIsOne(t *testing.T) {
	report := read(workbook(t, func(book *excelize.File) {
		succeed(t, book.SetCellStr("Dex", "D6", "Ice"))
		for _, merge := range [][2]string{{"B1", "E2"}, {"B5", "B6"}, {"C5", "C6"}, {"E5", "E900"}} {
			succeed(t, book.MergeCell("Dex", merge[0], merge[1]))
		}
	}))
	checkSpecies(t, report, "1 Moss Grass 40% 102; 2 Newt Water/Ice 20% 51")
}

func TestChoosingASheet(t *testing.T) {
	file := []byte(workbook(t, func(book *excelize.File) {
		_, err := book.NewSheet("Extras")
		succeed(t, err)
		succeed(t, book.SetSheetCol("Extras", "A1", &[]string{"Name", "Fern"}))
	}))
	report := dexfile.Read(file, dexfile.Options{Sheet: "extras"})
	checkSpecies(t, report, "1 Fern Normal 18% 45")
	if format := locale.English.Text(report.Format); format != "Excel workbook, sheet “Extras”" {
		t.Errorf("read the sheet %q", format)
	}
	report = dexfile.Read(file, dexfile.Options{Sheet: "Moves"})
	checkMentions(t, report.Errors, "no sheet “Moves”; it has Sheet1, Dex, Extras")
	if len(report.Sheets) != 3 {
		t.Errorf("the sheets to choose from are %q", report.Sheets)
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
