package dexfile

import (
	"bufio"
	"encoding/csv"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

// Sample is a small classic file, for players to try and to take after.
const Sample = `8
1 Mossling Grass 45
2 Thornbuck Grass 15
3 Cindermouse Fire 40
4 Kilnback Fire 10
5 Puddlepup Water 50
6 Sir Ripple Water 20
7 Zapwren Electric 35
8 Moonmoth Psychic 3
`

// WriteCSV writes all of a Pokédex, for spreadsheets and for Read.
func WriteCSV(w io.Writer, d *dex.Dex) error {
	// Without the byte order mark, Excel does not take a file for UTF-8.
	rows := [][]string{{byteOrderMark + "Number", "Name", "Form", "Type 1", "Type 2", "Catch %", "Capture rate", "Base HP", "Color", "Shape"}}
	for _, s := range d.All() {
		var secondType, baseHP string
		if len(s.Types) > 1 {
			secondType = s.Types[1]
		}
		if s.BaseHP > 0 {
			baseHP = strconv.Itoa(s.BaseHP)
		}
		rows = append(rows, []string{
			strconv.Itoa(s.Number), SpreadsheetText(s.Name), SpreadsheetText(s.Form),
			SpreadsheetText(s.Types[0]), SpreadsheetText(secondType),
			strconv.Itoa(s.CatchPercent), strconv.Itoa(s.CaptureRate),
			baseHP, string(s.Color), string(s.Shape),
		})
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	if err := out.WriteAll(rows); err != nil {
		return fmt.Errorf("writing CSV: %w", err)
	}
	return nil
}

// WriteClassic writes a classic file, which keeps only each entry's number,
// name, first type and catch %.
func WriteClassic(w io.Writer, d *dex.Dex) error {
	out := bufio.NewWriter(w) // holds on to the first error until Flush
	_, _ = fmt.Fprintln(out, d.Len())
	for _, s := range d.All() {
		_, _ = fmt.Fprintln(out, s.Number, classicWord(s.Name), classicWord(s.Types[0]), s.CatchPercent)
	}
	if err := out.Flush(); err != nil {
		return fmt.Errorf("writing the classic file: %w", err)
	}
	return nil
}

// classicWord quotes text that would not read back as one word.
func classicWord(text string) string {
	if withoutGuard(text) != text {
		text = SpreadsheetText(text)
	}
	if strings.ContainsAny(text, ` "'[]{}`+typeSeparators) || strings.ContainsFunc(text, isInvisible) || isNumber(text) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}

// SpreadsheetText puts an apostrophe before text that a spreadsheet would run
// as a formula. Read takes it off again.
func SpreadsheetText(cell string) string {
	if needsGuard(cell) {
		return "'" + cell
	}
	return cell
}

func withoutGuard(cell string) string {
	if needsGuard(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// needsGuard looks past apostrophes, so that text with its own keeps them.
func needsGuard(cell string) bool {
	return strings.IndexAny(strings.TrimLeft(cell, "' "), "=+-@\t\r\n＝＋－＠") == 0
}
