package delimited

import (
	"encoding/csv"
	"fmt"
	"io"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

// Write writes every field of a Pokédex as CSV.
func Write(w io.Writer, d *dex.Dex) error {
	rows := make([][]string, 1+d.Len())
	for f := range field.All() {
		rows[0] = append(rows[0], f.CSVHeader)
		for entry, s := range d.All() {
			rows[1+entry] = append(rows[1+entry], f.CSVCell(s))
		}
	}
	// Without the byte order mark, Excel does not take a file for UTF-8.
	rows[0][0] = textfile.ByteOrderMark + rows[0][0]
	out := csv.NewWriter(w)
	out.UseCRLF = true
	if err := out.WriteAll(rows); err != nil {
		return fmt.Errorf("writing CSV: %w", err)
	}
	return nil
}
