package dexfile

import (
	"io"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/format/classic"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/format/delimited"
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
func WriteCSV(w io.Writer, d *dex.Dex) error { return delimited.Write(w, d, nil) }

// WriteCSVWithImages is WriteCSV with an Image column. image gives the name of
// an entry's picture file, or "" if it has none.
func WriteCSVWithImages(w io.Writer, d *dex.Dex, image func(entry int) string) error {
	return delimited.Write(w, d, image)
}

// WriteClassic writes a classic file, which keeps only each entry's number,
// name, first type and catch %.
func WriteClassic(w io.Writer, d *dex.Dex) error { return classic.Write(w, d) }

// SpreadsheetText puts an apostrophe wherever a spreadsheet could start to run the
// text as a formula: at its start, or after a semicolon. Read takes it off again.
func SpreadsheetText(text string) string { return cell.Guarded(text) }
