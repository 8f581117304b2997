// Package classic reads and writes the classic text file: a count line, then a
// number, a name, a type and a catch % for each record.
package classic

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

const recordWords = 4

// Read reads the records. A line that is not one becomes a row with a fault.
func Read(text string, _ table.Choices) (*table.Table, error) {
	t := &table.Table{Format: "Classic text", Header: []string{"Number", "Name", "Type", "Catch rate"}, Width: recordWords}
	begun := false
	for number, line := range textfile.FilledLines(text) {
		if cell.IsComment(line) {
			continue
		}
		words := textfile.SplitWords(line)
		if begun = begun || startsLikeRecord(words); !begun && !t.HasCount && table.IsCountLine(words) {
			t.SetCount(words[0])
			t.Rows, t.Warnings = nil, problem.Warnings{} // they were titles after all
		} else if len(t.Rows) > 0 || !isTitle(words, t.HasCount) {
			if err := t.Add(recordRow(number, line, words)); err != nil {
				return nil, err
			}
		} else if mayBeRecord(words) {
			t.Warnings.Add(problem.Problem{Line: number, Found: line, Cause: "this was taken for a title, and was skipped; a record starts with its number"})
		}
	}
	findSecondTypes(t)
	return t, nil
}

// isTitle tells a title or a header from a first record with a slip in it.
func isTitle(words []string, afterCount bool) bool {
	if afterCount {
		return field.CountNamed(words) > 1 && !cell.IsNumber(words[0])
	}
	return !cell.IsNumber(words[0]) && (len(words) < recordWords-1 || !cell.IsNumber(words[len(words)-1]))
}

// mayBeRecord spots a title that could be a first record with several slips.
func mayBeRecord(words []string) bool {
	return field.CountNamed(words) < 2 && (len(words) >= recordWords-1 || cell.StartsWithDigit(words[0]) || slices.ContainsFunc(words, cell.IsKnownType))
}

func recordRow(number int, line string, words []string) table.Row {
	bad := func(fault string) table.Row { return table.Row{Line: number, Cells: []string{line}, Fault: fault} }
	if len(words) > 1 && words[0] == "#" {
		words = words[1:]
	}
	if last := len(words) - 1; last > 0 && words[last] == "%" {
		words = append(words[:last-1], words[last-1]+"%")
	}
	if len(words) < recordWords {
		return bad("a record needs a number, a name, a type and a catch %")
	}
	last := len(words) - 1
	name, kind := words[1:last-1], words[last-1]
	if parts := tabbedParts(line); len(parts) == recordWords && parts[0] == words[0] && parts[3] == words[last] {
		name, kind = parts[1:2], parts[2]
	}
	for i := 1; i < len(name); i++ {
		if cell.IsNumber(name[i]) && (cell.IsNumber(name[i-1]) || cell.IsStandardType(name[i-1])) {
			return bad("this seems to be more than one record")
		}
	}
	if len(name) == 1 && !cell.IsStandardType(kind) && !textfile.IsQuoted(kind) && cell.IsBuiltIn(name[0]+kind) && !cell.IsBuiltIn(name[0]) {
		return bad("the record has no type")
	}
	return table.Row{
		Line:    number,
		Cells:   []string{words[0], strings.Join(name, " "), textfile.Unquote(kind), words[last]},
		OneType: textfile.IsQuoted(kind),
	}
}

// findSecondTypes settles whether "Baby Dragon Fire" has a name of two words or
// two types, by the built-in names and by the habit of the file.
func findSecondTypes(t *table.Table) {
	split := func(r table.Row) (name, kind string, ambiguous bool) {
		space := strings.LastIndexByte(r.Cell(1), ' ')
		if len(r.Cells) < recordWords || space < 0 || !cell.IsStandardType(r.Cells[1][space+1:]) || cell.IsNumber(r.Cell(2)) {
			return "", "", false
		}
		return r.Cells[1][:space], r.Cells[1][space+1:], true
	}
	doubts := tally.Count(t.Rows, func(r table.Row) bool { _, _, ambiguous := split(r); return ambiguous })
	isHabit := doubts > 1 && 4*doubts >= len(t.Rows)
	for _, r := range t.Rows {
		if r.Fault != "" || len(r.Cells) < recordWords {
			continue
		}
		if name, kind, ambiguous := split(r); ambiguous {
			doubt := problem.Problem{Line: r.Line, Found: r.Cells[1] + " " + r.Cells[2], Cause: "read as a name and one type; write two types as Grass/Poison"}
			if isHabit || cell.IsBuiltIn(name) {
				r.Cells[1], r.Cells[2] = name, kind+"/"+r.Cells[2]
				doubt.Cause = "read as a name and two types; put quotes around a name that ends in a type"
			}
			t.Warnings.Add(doubt)
		}
		r.Cells[1] = textfile.Unquote(r.Cells[1])
	}
}

func tabbedParts(line string) []string {
	if !strings.Contains(line, "\t") {
		return nil
	}
	var parts []string
	for part := range strings.SplitSeq(line, "\t") {
		if part = cell.Trim(part); part != "" && len(parts) <= recordWords {
			parts = append(parts, part)
		}
	}
	return parts
}
