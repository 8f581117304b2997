// Package format tells a file's format by its content, and reads the file into a table.
// Each format is a package below this one, and a row here.
package format

import (
	"cmp"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/format/classic"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/format/delimited"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/format/essentials"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/format/json"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/format/xlsx"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

// format reads files from their bytes, or from their decoded text.
type format[Content []byte | string] struct {
	matches func(Content) bool
	read    func(Content, table.Choices) (*table.Table, error)
}

// The first format that matches reads the file. Text that none matches is delimited.
var (
	binaryFormats = []format[[]byte]{
		{xlsx.Matches, xlsx.Read},
	}
	textFormats = []format[string]{
		{essentials.Matches, essentials.Read},
		{json.Matches, json.Read},
		{isYAML, refuseYAML},
		{classic.Matches, classic.Read},
	}
)

// Read turns a file into a table, or says why it holds none. Even then there is a
// table, with the encoding or the sheets that the user could choose instead.
func Read(data []byte, asked table.Choices) (*table.Table, error) {
	for _, f := range binaryFormats {
		if f.matches(data) {
			t, err := f.read(data, asked)
			return cmp.Or(t, &table.Table{}), err
		}
	}
	if kind, isForeign := foreignKind(data); isForeign {
		return &table.Table{}, problem.NotAPokedex(kind)
	}
	text, encoding, err := textfile.Decode(data, asked.Encoding)
	if err != nil {
		return &table.Table{}, err
	}
	t, err := readText(text, asked)
	if err != nil {
		return &table.Table{Encoding: encoding}, err
	}
	if t.Encoding = encoding; asked.Sheet != "" {
		t.Warnings.Addf("only a workbook has sheets, so the choice of one was ignored")
	}
	return t, nil
}

var unicodeLineEnds = strings.NewReplacer("\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

func readText(text string, asked table.Choices) (*table.Table, error) {
	// In JSON, which can be one line, these characters belong to a string.
	if !strings.Contains(text, "\n") && !json.Matches(text) {
		text = unicodeLineEnds.Replace(text)
	}
	if text = textfile.WithoutFence(text); cell.Trim(text) == "" {
		return nil, problem.ErrEmpty
	}
	for _, f := range textFormats {
		if f.matches(text) {
			return f.read(text, asked)
		}
	}
	return delimited.Read(text, asked)
}
