package dexfile

import (
	"regexp"
	"strings"
)

const (
	noDelimiter = '\n'
	delimiters  = "\t;,|" // in a tie, the one that is less usual inside text wins
	sniffedRows = 60
)

var formatByDelimiter = map[byte]string{
	',':         "CSV with commas",
	';':         "CSV with semicolons",
	'\t':        "CSV with tabs",
	'|':         "Table with bars",
	noDelimiter: "List",
}

// separatorLine is how a file tells Excel its delimiter.
var separatorLine = regexp.MustCompile(`^(?i)"?sep=([\t;,|])"?[\t;,| ]*\n`)

// findDelimiter picks the delimiter that gives the best header, or else the
// most rows of one width.
func findDelimiter(text string) byte {
	if match := separatorLine.FindStringSubmatch(text[:min(len(text), sniffedBytes)]); match != nil {
		return match[1][0]
	}
	best, bestScore := byte(noDelimiter), 0
	for _, delimiter := range []byte(delimiters) {
		rows := firstRows(text, delimiter)
		_, fields := bestHeader(rows)
		width, alike := usualWidth(rows)
		if fields < 2 && 3*alike < len(rows) {
			continue
		}
		// Commas in a description can also make rows alike, but seldom as many cells.
		score := alike*4 + min(width, 4)
		if fields >= 2 {
			score += fields * sniffedRows * 5
		}
		if alike > 0 && score > bestScore {
			best, bestScore = delimiter, score
		}
	}
	return best
}

func firstRows(text string, delimiter byte) []row {
	const enough = 256 << 10
	var t table
	s := splitter{rest: text[:min(len(text), enough)], delimiter: delimiter}
	for r, found := s.next(); found && len(t.rows) < sniffedRows; r, found = s.next() {
		width := len(r.cells)
		r.cells = r.cells[:min(width, maxColumns)]
		kept := len(t.rows)
		if t.add(r) == nil && len(t.rows) > kept {
			// Empty cells at the end are evidence too.
			t.rows[kept].cells = append(t.rows[kept].cells, make([]string, len(r.cells)-len(t.rows[kept].cells))...)
		}
	}
	return t.rows
}

// usualWidth is the commonest width above one, and how many rows have it.
func usualWidth(rows []row) (width, count int) {
	counts := map[int]int{}
	for _, r := range rows {
		if n := len(r.cells); n > 1 {
			if counts[n]++; counts[n] > count {
				width, count = n, counts[n]
			}
		}
	}
	return width, count
}

func readDelimited(text string, delimiter byte) (*table, error) {
	if delimiter == noDelimiter && isSpacedTable(text) {
		return readSpacedTable(text)
	}
	t := &table{format: formatByDelimiter[delimiter], mayOverrun: true}
	s := splitter{rest: text, delimiter: delimiter}
	if separatorLine.MatchString(text[:min(len(text), sniffedBytes)]) {
		s.next()
	}
	for r, found := s.next(); found; r, found = s.next() {
		if err := t.add(r); err != nil {
			return nil, err
		}
	}
	t.findHeader()
	if t.hasCount {
		t.format = "Classic text as " + t.format
	}
	return t, nil
}

// isSpacedTable tells columns with only spaces between them from a list of names.
func isSpacedTable(text string) bool {
	lines := firstLines(text)
	return most(lines, func(words []string) bool { return len(words) > 1 && countIf(words, isNumber) > 0 })
}

func readSpacedTable(text string) (*table, error) {
	t := &table{format: "Table with spaces"}
	for number, line := range filledLines(text) {
		if err := t.add(row{line: number, cells: unquoteAll(splitWords(line))}); err != nil {
			return nil, err
		}
	}
	t.findHeader()
	width, _ := usualWidth(t.rows)
	for i, r := range t.rows {
		if width == 2 && len(r.cells) > 2 && countIf(r.cells[1:], isNumber) == 0 && isNumber(r.cells[0]) {
			t.rows[i].cells = []string{r.cells[0], strings.Join(r.cells[1:], " ")}
		} else if len(r.cells) != width {
			t.rows[i].cells = []string{strings.Join(r.cells, " ")}
			t.rows[i].fault = "most lines have " + plural(width, "word", "words") + " and this one does not; put quotes around a name with spaces"
		}
	}
	t.width = max(width, 1)
	return t, nil
}
