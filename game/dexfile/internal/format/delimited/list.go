package delimited

import (
	"regexp"
	"slices"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
)

var bullet = regexp.MustCompile(`^[-*•–]\s+`)

// dropBullets leaves the names of a list such as "- Mossling".
func dropBullets(t *table.Table) {
	if tally.Most(t.Sample(), func(r table.Row) bool { return bullet.MatchString(r.Cells[0]) }) {
		for _, r := range t.Rows {
			r.Cells[0] = bullet.ReplaceAllString(r.Cells[0], "")
		}
	}
}

// standUpLoneRow makes a column of "Mossling, Ripplet, Emberkit", if that is all there is.
func standUpLoneRow(t *table.Table) {
	const fewest = 3
	if len(t.Rows) != 1 {
		return
	}
	row := t.Rows[0]
	isName := func(text string) bool {
		return cell.LooksLikeName(text) && !cell.IsKnownType(text) && field.MeaningOf(text).Key == ""
	}
	if len(row.Cells) < fewest || tally.Count(row.Cells, isName) < len(row.Cells) {
		return
	}
	t.Format, t.Width, t.Rows = formatByDelimiter[NoDelimiter], 1, nil
	for name := range slices.Chunk(row.Cells, 1) {
		t.Rows = append(t.Rows, table.Row{Line: row.Line, Cells: name})
	}
}
