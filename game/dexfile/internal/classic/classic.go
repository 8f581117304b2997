// Package classic reads and writes the classic text file: a count line, then a
// number, a name, a type and a catch % for each record.
package classic

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/delimited"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

const recordWords = 4

// Matches reports whether the text is records of words, whatever delimiter
// also turns up in it.
func Matches(text string) bool {
	lines := table.FirstLines(text)
	hasCount := len(lines) > 0 && table.IsCountLine(lines[0])
	// Titles, a header and the count line come before the first record.
	first := slices.IndexFunc(lines, startsLikeRecord)
	if first < 0 && !hasCount {
		return false
	}
	delimiter := delimited.FindDelimiter(text)
	if isDelimitedTable(text, delimiter) {
		return false
	}
	if first < 0 {
		return delimiter == delimited.NoDelimiter
	}
	records := lines[first:]
	hasMoreNumbers := func(words []string) bool {
		return len(words) > recordWords && table.IsNumber(words[len(words)-2]) && table.IsNumber(words[len(words)-1])
	}
	if table.Most(records, hasMoreNumbers) {
		return false
	}
	if hasCount {
		return delimiter == delimited.NoDelimiter || table.Most(records, startsLikeRecord)
	}
	whole := table.Count(records, func(words []string) bool {
		return startsLikeRecord(words) && len(words) >= recordWords && table.StartsWithDigit(words[len(words)-1])
	})
	if delimiter != delimited.NoDelimiter && 2*whole < len(lines) {
		return false
	}
	return 3*whole >= len(records) && !hasOtherHeader(lines[:first])
}

// isDelimitedTable spots a header between the delimiters, or more tabbed columns than a record has.
func isDelimitedTable(text string, delimiter byte) bool {
	rows := delimited.FirstRows(text, delimiter)
	if _, fields := table.BestHeader(rows); fields >= 2 {
		return true
	}
	return delimiter == '\t' && 4*table.Count(rows, func(r table.Row) bool { return r.Filled() > recordWords }) > len(rows)
}

func startsLikeRecord(words []string) bool {
	return len(words) > 1 && table.IsNumber(words[0]) && strings.IndexAny(words[1], delimited.Delimiters) != 0
}

// hasOtherHeader spots a header whose last column is not the catch rate.
func hasOtherHeader(titles [][]string) bool {
	return slices.ContainsFunc(titles, func(words []string) bool {
		return table.CountNamed(words) > 1 && !slices.ContainsFunc(words, func(word string) bool {
			return table.MeaningOf(word).Field == table.Catch
		})
	})
}

// Read reads the records. A line that is not one becomes a row with a fault.
func Read(text string) (*table.Table, error) {
	t := &table.Table{Format: message.New("file.format.classic"), Header: []string{"Number", "Name", "Type", "Catch rate"}, HeaderImplied: true, Width: recordWords}
	begun := false
	for number, line := range table.FilledLines(text) {
		if table.IsComment(line) {
			continue
		}
		words := table.SplitWords(line)
		switch begun = begun || startsLikeRecord(words); {
		case !begun && !t.HasCount && table.IsCountLine(words):
			t.SetCount(words[0])
			t.Rows, t.Warnings = nil, table.Warnings{} // they were titles after all
		case len(t.Rows) == 0 && t.TakeSlipInCount(number, words):
		case len(t.Rows) > 0 || !isTitle(words, t.HasCount):
			if err := t.Add(recordRow(number, line, words)); err != nil {
				return nil, err
			}
		case mayBeRecord(words):
			t.WarnAt(number, line, message.New("file.classic.title"))
		}
	}
	findSecondTypes(t)
	return t, nil
}

// isTitle tells a title or a header from a first record with a slip in it.
func isTitle(words []string, afterCount bool) bool {
	if afterCount {
		return table.CountNamed(words) > 1 && !table.IsNumber(words[0])
	}
	return !table.IsNumber(words[0]) && (len(words) < recordWords-1 || !table.IsNumber(words[len(words)-1]))
}

// mayBeRecord spots a title that could be a first record with several slips.
func mayBeRecord(words []string) bool {
	return table.CountNamed(words) < 2 && (len(words) >= recordWords-1 || table.StartsWithDigit(words[0]) || slices.ContainsFunc(words, table.IsKnownType))
}

func recordRow(number int, line string, words []string) table.Row {
	bad := func(fault message.Message) table.Row {
		return table.Row{Line: number, Cells: []string{line}, Fault: &fault}
	}
	if len(words) > 1 && words[0] == "#" {
		words = words[1:]
	}
	if last := len(words) - 1; last > 0 && words[last] == "%" {
		words = append(words[:last-1], words[last-1]+"%")
	}
	if len(words) < recordWords {
		return bad(message.New("file.classic.short"))
	}
	last := len(words) - 1
	name, kind := words[1:last-1], words[last-1]
	if parts := tabbedParts(line); len(parts) == recordWords && parts[0] == words[0] && parts[3] == words[last] {
		name, kind = parts[1:2], parts[2]
	}
	for i := 1; i < len(name); i++ {
		if table.IsNumber(name[i]) && (table.IsNumber(name[i-1]) || table.IsStandardType(name[i-1])) {
			return bad(message.New("file.classic.several"))
		}
	}
	if len(name) == 1 && !table.IsStandardType(kind) && !table.IsQuoted(kind) && table.IsBuiltIn(name[0]+kind) && !table.IsBuiltIn(name[0]) {
		return bad(message.New("file.classic.no-type"))
	}
	return table.Row{Line: number, Cells: []string{words[0], strings.Join(name, " "), kind, words[last]}}
}

// findSecondTypes settles whether "Baby Dragon Fire" has a name of two words or
// two types, by the built-in names and by the habit of the file.
func findSecondTypes(t *table.Table) {
	split := func(r table.Row) (name, kind string, ambiguous bool) {
		space := strings.LastIndexByte(r.Cell(1), ' ')
		if len(r.Cells) < recordWords || space < 0 || !table.IsStandardType(r.Cells[1][space+1:]) || table.IsNumber(r.Cell(2)) {
			return "", "", false
		}
		return r.Cells[1][:space], r.Cells[1][space+1:], true
	}
	doubts := table.Count(t.Rows, func(r table.Row) bool { _, _, ambiguous := split(r); return ambiguous })
	isHabit := doubts > 1 && 4*doubts >= len(t.Rows)
	for _, r := range t.Rows {
		if r.Fault != nil || len(r.Cells) < recordWords {
			continue
		}
		if name, kind, ambiguous := split(r); ambiguous {
			doubt := table.Problem{Line: r.Line, Found: r.Cells[1] + " " + r.Cells[2], Cause: message.New("file.classic.one-type")}
			if isHabit || table.IsBuiltIn(name) {
				r.Cells[1], r.Cells[2] = name, kind+"/"+table.Unquote(r.Cells[2])
				doubt.Cause = message.New("file.classic.two-types")
			}
			t.WarnOf(doubt)
		}
		r.Cells[1] = table.Unquote(r.Cells[1])
	}
}

func tabbedParts(line string) (parts []string) {
	if !strings.Contains(line, "\t") {
		return nil
	}
	for part := range strings.SplitSeq(line, "\t") {
		if part = table.Trim(part); part != "" && len(parts) <= recordWords {
			parts = append(parts, part)
		}
	}
	return parts
}

// Write writes a classic file, which keeps only each entry's number,
// name, first type and catch %.
func Write(w io.Writer, d *dex.Dex) error {
	out := bufio.NewWriter(w) // holds on to the first error until Flush
	_, _ = fmt.Fprintln(out, d.Len())
	for _, s := range d.All() {
		_, _ = fmt.Fprintln(out, s.Number, asWord(s.Name, false), asWord(s.Types[0], true), s.CatchPercent)
	}
	return out.Flush()
}

// asWord quotes text that would not read back as one word.
func asWord(text string, isType bool) string {
	if table.Unescaped(text) != text || isType && table.IsBlank(text) {
		text = table.Escaped(text)
	}
	if isType && !table.IsOneType(text) || strings.ContainsAny(text, ` "'[]{}`+table.TypeSeparators) || strings.ContainsFunc(text, table.IsInvisible) || table.IsNumber(text) {
		return table.Quote(text)
	}
	return text
}
