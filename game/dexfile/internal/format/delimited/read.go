// Package delimited reads CSV with any delimiter, tables with spaces and plain lists,
// and writes CSV.
package delimited

import (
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
func Read(text string) (*table.Table, error) {
	delimiter := FindDelimiter(text)
	if delimiter == NoDelimiter && isSpacedTable(text) {
		return readSpacedTable(text)
	}
	t := &table.Table{Format: formatByDelimiter[delimiter], MayOverrun: true}
	s := splitter{rest: text, delimiter: delimiter}
	if separatorLine.MatchString(text[:min(len(text), textfile.SniffedBytes)]) {
		s.next()
	}
	for r, found := s.next(); found; r, found = s.next() {
		if err := t.Add(r); err != nil {
			return nil, err
		}
	}
	t.FindHeader()
	if t.HasCount {
		t.Format = "Classic text as " + t.Format
	}
	return t, nil
}
