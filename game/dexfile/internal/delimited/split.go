package delimited

import (
	"strings"
	"sync"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// splitter cuts delimited text into rows. It stands in for encoding/csv, which
// after one unclosed quote either gives up or swallows the rows that follow.
type splitter struct {
	rest      string
	delimiter byte
	line      int
	cells     []string
	lastWidth int
	isStrict  func() bool
	swallowed string // a numbered line inside a cell of the last row
}

func newSplitter(text string, delimiter byte) *splitter {
	return &splitter{rest: text, delimiter: delimiter, isStrict: sync.OnceValue(func() bool { return isWellQuoted(text, delimiter) })}
}

// isWellQuoted reports whether every quote stands where RFC 4180 allows one.
func isWellQuoted(text string, delimiter byte) bool {
	// A doubled quote closes and opens again at once.
	isEdge := func(at int) bool {
		return at < 0 || at == len(text) || text[at] == delimiter || text[at] == '\n' || text[at] == '"'
	}
	inQuotes := false
	for at := range len(text) {
		if text[at] != '"' {
			continue
		}
		if inQuotes && !isEdge(at+1) || !inQuotes && !isEdge(at-1) {
			return false
		}
		inQuotes = !inQuotes
	}
	return !inQuotes
}

// next returns a row that is good until the next call. Of a row that is too
// wide, it keeps just enough to show that it is.
func (s *splitter) next() (r table.Row, found bool) {
	if s.rest == "" {
		return table.Row{}, false
	}
	s.line++
	r.Line, s.cells, s.swallowed = s.line, s.cells[:0], ""
	for {
		cell, quoted := s.quotedCell()
		if !quoted {
			cell = s.plainCell()
		}
		if len(s.cells) <= table.MaxColumns {
			s.cells = append(s.cells, cell)
		} else if cell != "" {
			s.cells[table.MaxColumns] = cell
		}
		if s.rest == "" {
			break
		}
		end := s.rest[0]
		if s.rest = s.rest[1:]; end == '\n' {
			break
		}
	}
	if len(s.cells) > 1 {
		s.lastWidth = len(s.cells)
	}
	r.Cells = s.cells
	return r, true
}

func (s *splitter) plainCell() string {
	end := 0
	for !s.endsCell(s.rest[end:]) {
		end++
	}
	cell := s.rest[:end]
	s.rest = s.rest[end:]
	// Excel users write ="007" to keep the zeros.
	if len(cell) > len(`=""`) && strings.HasPrefix(cell, `="`) && strings.HasSuffix(cell, `"`) {
		return cell[2 : len(cell)-1]
	}
	return cell
}

func (s *splitter) endsCell(text string) bool {
	return text == "" || text[0] == s.delimiter || text[0] == '\n'
}

// quotedCell takes a cell in quotes. A quote that never closes is left to be
// read as an ordinary character.
func (s *splitter) quotedCell() (cell string, quoted bool) {
	body, opens := strings.CutPrefix(strings.TrimLeft(s.rest, " "), `"`)
	if !opens {
		return "", false
	}
	hasStrayQuote := false
	for at := 0; ; at++ {
		skipped := strings.IndexByte(body[at:], '"')
		if skipped < 0 {
			return "", false
		}
		at += skipped
		after := strings.TrimLeft(body[at+1:], " ")
		switch {
		case strings.HasPrefix(body[at+1:], `"`):
			at++
		case s.endsCell(after):
			cell = body[:at]
			breaks := strings.Count(cell, "\n")
			if breaks > 0 && (hasStrayQuote || !s.isOneCell(cell)) {
				return "", false
			}
			s.rest, s.line = after, s.line+breaks
			return strings.ReplaceAll(cell, `""`, `"`), true
		case s.opensCell(body[:at]):
			return "", false
		default:
			hasStrayQuote = true
		}
	}
}

// opensCell reports whether a quote after this text is the start of another cell.
func (s *splitter) opensCell(before string) bool {
	before = strings.TrimRight(before, " ")
	return before != "" && s.endsCell(before[len(before)-1:])
}

// isOneCell tells a cell of several lines from rows between two stray quotes.
// A file that parses strictly has no stray quotes.
func (s *splitter) isOneCell(text string) bool {
	if s.lastWidth < 3 {
		return true
	}
	numbered := len(s.cells) > 0 && table.IsNumber(table.Trim(s.cells[0]))
	_, later, _ := strings.Cut(text, "\n")
	for line := range strings.Lines(later) {
		first, _, _ := strings.Cut(line, string(s.delimiter))
		delimiters := strings.Count(line, string(s.delimiter))
		if numbered && table.IsNumber(first) && delimiters >= len(s.cells) || !numbered && delimiters == s.lastWidth-1 {
			if numbered && s.isStrict() {
				s.swallowed = line
			}
			return s.isStrict()
		}
	}
	return true
}
