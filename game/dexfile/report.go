package dexfile

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/tallgrass/tallgrass/game/dex"
)

// Report is what Read made of a file.
type Report struct {
	Format       string   // for players, such as "CSV with semicolons, Windows-1252"
	Columns      []Column // given despite errors, so that the user can correct them
	Scale        Scale    // ScaleAuto when the file has no catch column
	ScaleGuessed bool
	Species      []dex.Species // the good rows, in the file's order
	Warnings     []Problem
	Errors       []Problem // the first 50
	ErrorCount   int       // all of them
	Skippable    bool      // the errors are all about single rows, and good rows remain
}

// OK reports that there are no errors, and so that dex.New accepts the species.
func (r Report) OK() bool { return r.ErrorCount == 0 && len(r.Errors) == 0 }

// Column is one column of the file and what it became.
type Column struct {
	Header string // as written, or "Column 3"
	Sample string // a first value, shortened
	Field  Field  // empty when unused
}

// Problem is an error or a warning.
type Problem struct {
	Line   int    // 0 when it is about the whole file
	Column string // the column's header, if it is about one cell
	Found  string // the text at fault, shortened
	Cause  string
}

// String is a full sentence, such as:
// Line 147, column “Catch rate”, “3q3”: this is not a number.
func (p Problem) String() string {
	var place []string
	if p.Line > 0 {
		place = append(place, fmt.Sprintf("line %d", p.Line))
	}
	if number, unnamed := strings.CutPrefix(p.Column, unnamedColumn); unnamed {
		place = append(place, "column "+number)
	} else if p.Column != "" {
		place = append(place, "column “"+p.Column+"”")
	}
	if p.Found != "" {
		place = append(place, "“"+p.Found+"”")
	}
	sentence := []rune(p.Cause + ".")
	if len(place) > 0 {
		sentence = []rune(strings.Join(place, ", ") + ": " + p.Cause + ".")
	}
	sentence[0] = unicode.ToUpper(sentence[0])
	return string(sentence)
}

const unnamedColumn = "Column "

// shorten makes a file's text fit to be quoted in a message.
func shorten(text string) string {
	const shown = 40
	short := []rune(fmt.Sprintf("%.*s", shown+1, text))
	if len(short) > shown {
		short[shown] = '…'
	}
	return clean(string(short))
}
