// Package delimited reads CSV with any delimiter, tables with spaces and plain lists,
// and writes CSV.
package delimited

import (
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

var formatByDelimiter = map[byte]string{
	',':         "CSV with commas",
	';':         "CSV with semicolons",
	'\t':        "CSV with tabs",
	'|':         "Table with bars",
	NoDelimiter: "List",
}

// Read takes any text: with no delimiter, it is a list of one column.
func Read(text string, asked table.Choices) (*table.Table, error) {
	delimiter := FindDelimiter(text)
	if delimiter == NoDelimiter && isSpacedTable(text) {
		return readSpacedTable(text, asked.Header)
	}
	t := &table.Table{Format: formatByDelimiter[delimiter], MayOverrun: true}
	s := newSplitter(text, delimiter)
	if separatorLine.MatchString(text[:min(len(text), textfile.SniffedBytes)]) {
		s.next()
	}
	for r, found := s.next(); found; r, found = s.next() {
		if s.swallowed != "" {
			t.Warnings.Add(problem.Problem{Line: r.Line, Found: s.swallowed, Cause: "this looks like a row, but stands inside quotes and was read as part of a cell"})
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
	t.FindHeader(asked.Header)
	if t.HasCount {
		t.Format = "Classic text as " + t.Format
	}
	return t, nil
}
