package delimited

import (
	"encoding/csv"
	"fmt"
	"io"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/family"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

// Write writes every field of a Pokédex as CSV. With a nil image, there is no Image column.
func Write(w io.Writer, d *dex.Dex, image func(entry int) string) error {
	entries, references := make([]field.Entry, d.Len()), family.References(d)
	for entry, s := range d.All() {
		entries[entry].Species = s
		if earlier, found := d.EarlierStage(entry); found {
			entries[entry].EarlierStage = references[earlier]
		} else if s.EvolvesFrom == dex.NoEarlierStage {
			entries[entry].EarlierStage = family.FirstStage
		}
		if image != nil {
			entries[entry].Image = image(entry)
		}
	}
	rows := make([][]string, 1+d.Len())
	for f := range field.All() {
		if f.CSVCell == nil || f.Key == field.Image && image == nil {
			continue
		}
		rows[0] = append(rows[0], f.CSVHeader)
		for i, entry := range entries {
			rows[1+i] = append(rows[1+i], f.CSVCell(entry))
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
