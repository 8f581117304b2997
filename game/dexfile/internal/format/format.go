// Package format tells a file's format by its content, and reads the file into a table.
// Each format is a package below this one, and a row here.
package format

import (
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
	read    func(Content) (*table.Table, error)
}

// The first format that matches reads the file. Text that none matches is delimited.
var (
	binaryFormats = []format[[]byte]{
		{xlsx.Matches, xlsx.Read},
	}
	textFormats = []format[string]{
		{essentials.Matches, essentials.Read},
		{json.Matches, json.Read},
		{classic.Matches, classic.Read},
	}
)

// Read turns a file into a table, or says why it holds none.
func Read(data []byte) (*table.Table, error) {
	for _, f := range binaryFormats {
		if f.matches(data) {
			return f.read(data)
		}
	}
	if kind, isForeign := foreignKind(data); isForeign {
		return nil, problem.NotAPokedex(kind)
	}
	text, encoding, err := textfile.Decode(data)
	if err != nil {
		return nil, err
	}
	t, err := readText(text)
	if err != nil {
		return nil, err
	}
	t.Encoding = encoding
	return t, nil
}

var unicodeLineEnds = strings.NewReplacer("\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

func readText(text string) (*table.Table, error) {
	// In JSON, which can be one line, these characters belong to a string.
	if !strings.Contains(text, "\n") && !json.Matches(text) {
		text = unicodeLineEnds.Replace(text)
	}
	if text = textfile.WithoutFence(text); cell.Trim(text) == "" {
		return nil, problem.ErrEmpty
	}
	for _, f := range textFormats {
		if f.matches(text) {
			return f.read(text)
		}
	}
	return delimited.Read(text)
}
