// Package delimited reads CSV with any delimiter, tables with spaces and plain lists,
// and writes CSV.
package delimited

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

var formatByDelimiter = map[byte]message.Message{
	',':         message.New("file.format.commas"),
	';':         message.New("file.format.semicolons"),
	'\t':        message.New("file.format.tabs"),
	'|':         message.New("file.format.bars"),
	NoDelimiter: message.New("file.format.list"),
}

// Read takes any text: with no delimiter, it is a list of one column.
func Read(text string, header table.Header) (*table.Table, error) {
	delimiter := FindDelimiter(text)
	if delimiter == NoDelimiter && isSpacedTable(text) {
		return readSpacedTable(text, header)
	}
	t := &table.Table{Format: formatByDelimiter[delimiter], MayOverrun: true}
	s := newSplitter(text, delimiter)
	if separatorLine.MatchString(text) {
		s.next()
	}
	for r, found := s.next(); found; r, found = s.next() {
		if s.swallowed != "" {
			t.WarnAt(r.Line, s.swallowed, message.New("file.csv.row-in-quotes"))
		}
		if err := t.Add(r); err != nil {
			return nil, err
		}
	}
	if delimiter == NoDelimiter {
		dropBullets(t)
	} else {
		standUpLoneRow(t)
	}
	t.FindHeader(header)
	if t.HasCount {
		t.Format = message.New("file.format.classic-as", message.Nested("Format", t.Format))
	}
	return t, nil
}

var bullet = regexp.MustCompile(`^[-*•–]\s+`)

// dropBullets leaves the names of a list such as "- Mossling".
func dropBullets(t *table.Table) {
	if table.Most(t.Sample(), func(r table.Row) bool { return bullet.MatchString(r.Cells[0]) }) {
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
		return table.LooksLikeName(text) && !table.IsKnownType(text) && table.MeaningOf(text).Field == ""
	}
	if len(row.Cells) < fewest || table.Count(row.Cells, isName) < len(row.Cells) {
		return
	}
	t.Format, t.Width, t.Rows = formatByDelimiter[NoDelimiter], 1, nil
	for name := range slices.Chunk(row.Cells, 1) {
		t.Rows = append(t.Rows, table.Row{Line: row.Line, Cells: name})
	}
}

// isSpacedTable tells columns with only spaces between them from a list of names.
func isSpacedTable(text string) bool {
	lines := table.FirstLines(text)
	return table.Most(lines, func(words []string) bool { return len(words) > 1 && table.Count(words, table.IsNumber) > 0 })
}

func readSpacedTable(text string, header table.Header) (*table.Table, error) {
	t := &table.Table{Format: message.New("file.format.spaces")}
	for number, line := range table.FilledLines(text) {
		words := table.SplitWords(line)
		for i, word := range words {
			words[i] = table.Unquote(word)
		}
		if err := t.Add(table.Row{Line: number, Cells: words}); err != nil {
			return nil, err
		}
	}
	t.FindHeader(header)
	width, _ := usualWidth(t.Rows)
	for i, r := range t.Rows {
		if width == 2 && len(r.Cells) > 2 && table.Count(r.Cells[1:], table.IsNumber) == 0 && table.IsNumber(r.Cells[0]) {
			t.Rows[i].Cells = []string{r.Cells[0], strings.Join(r.Cells[1:], " ")}
		} else if len(r.Cells) != width {
			t.Rows[i].Cells = []string{strings.Join(r.Cells, " ")}
			t.Rows[i].Fault = new(message.New("file.csv.word-count", message.Count(width)))
		}
	}
	t.Width = max(width, 1)
	return t, nil
}

const (
	// NoDelimiter leaves each line as one cell.
	NoDelimiter = '\n'
	// Delimiters are tried in order, so that in a tie the one less usual inside text wins.
	Delimiters = "\t;,|"
)

// separatorLine is how a file tells Excel its delimiter.
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([\t;,|])"?[\t;,| ]{0,1000}\n`)

// FindDelimiter picks the delimiter that gives the best header, or else the
// most rows of one width.
func FindDelimiter(text string) byte {
	if match := separatorLine.FindStringSubmatch(text); match != nil {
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
		r.Cells = r.Cells[:min(len(r.Cells), table.MaxColumns)]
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
