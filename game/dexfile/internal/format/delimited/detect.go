package delimited

import (
	"regexp"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

const (
	// NoDelimiter leaves each line as one cell.
	NoDelimiter = '\n'
	// Delimiters are tried in order, so that in a tie the one less usual inside text wins.
	Delimiters = "\t;,|"
)

// separatorLine is how a file tells Excel its delimiter.
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([\t;,|])"?[\t;,| ]*\n`)

// FindDelimiter picks the delimiter that gives the best header, or else the
// most rows of one width.
func FindDelimiter(text string) byte {
	if match := separatorLine.FindStringSubmatch(text[:min(len(text), textfile.SniffedBytes)]); match != nil {
		return match[1][0]
	}
	best, bestScore := byte(NoDelimiter), 0
	for _, delimiter := range []byte(Delimiters) {
		rows := FirstRows(text, delimiter)
		_, fields := table.BestHeader(rows)
		width, alike := usualWidth(rows)
		if fields < 2 && 3*alike < len(rows) {
			continue
		}
		// Commas in a description can also make rows alike, but seldom as many cells.
		score := alike*4 + min(width, 4)
		if fields >= 2 {
			score += fields * table.SniffedRows * 5
		}
		if alike > 0 && score > bestScore {
			best, bestScore = delimiter, score
		}
	}
	return best
}

// FirstRows is the top of the text as this delimiter would split it.
func FirstRows(text string, delimiter byte) []table.Row {
	const enough = 256 << 10
	var t table.Table
	s := newSplitter(text[:min(len(text), enough)], delimiter)
	for r, found := s.next(); found && len(t.Rows) < table.SniffedRows; r, found = s.next() {
		width := len(r.Cells)
		r.Cells = r.Cells[:min(width, table.MaxColumns)]
		kept := len(t.Rows)
		if t.Add(r) == nil && len(t.Rows) > kept {
			// Empty cells at the end are evidence too.
			t.Rows[kept].Cells = append(t.Rows[kept].Cells, make([]string, len(r.Cells)-len(t.Rows[kept].Cells))...)
		}
	}
	return t.Rows
}

// usualWidth is the commonest width above one, and how many rows have it.
func usualWidth(rows []table.Row) (width, count int) {
	counts := map[int]int{}
	for _, r := range rows {
		if n := len(r.Cells); n > 1 {
			if counts[n]++; counts[n] > count {
				width, count = n, counts[n]
			}
		}
	}
	return width, count
}
