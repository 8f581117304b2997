package delimited

import (
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

// isSpacedTable tells columns with only spaces between them from a list of names.
func isSpacedTable(text string) bool {
	lines := textfile.FirstLines(text)
	return tally.Most(lines, func(words []string) bool { return len(words) > 1 && tally.Count(words, cell.IsNumber) > 0 })
}

func readSpacedTable(text string, header table.HeaderChoice) (*table.Table, error) {
	t := &table.Table{Format: "Table with spaces"}
	for number, line := range textfile.FilledLines(text) {
		if err := t.Add(table.Row{Line: number, Cells: unquoteAll(textfile.SplitWords(line))}); err != nil {
			return nil, err
		}
	}
	t.FindHeader(header)
	width, _ := usualWidth(t.Rows)
	for i, r := range t.Rows {
		if width == 2 && len(r.Cells) > 2 && tally.Count(r.Cells[1:], cell.IsNumber) == 0 && cell.IsNumber(r.Cells[0]) {
			t.Rows[i].Cells = []string{r.Cells[0], strings.Join(r.Cells[1:], " ")}
		} else if len(r.Cells) != width {
			t.Rows[i].Cells = []string{strings.Join(r.Cells, " ")}
			t.Rows[i].Fault = "most lines have " + problem.Plural(width, "word", "words") + " and this one does not; put quotes around a name with spaces"
		}
	}
	t.Width = max(width, 1)
	return t, nil
}

func unquoteAll(words []string) []string {
	for i, word := range words {
		words[i] = textfile.Unquote(word)
	}
	return words
}
