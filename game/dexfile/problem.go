package dexfile

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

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
	if number, unnamed := strings.CutPrefix(p.Column, table.UnnamedColumn); unnamed {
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

// Sentences writes each problem out. The result is never nil.
func Sentences(problems []Problem) []string {
	texts := make([]string, len(problems))
	for i, problem := range problems {
		texts[i] = problem.String()
	}
	return texts
}

func newProblems(found []problem.Problem) []Problem {
	var problems []Problem
	for _, p := range found {
		problems = append(problems, Problem(p))
	}
	return problems
}
