package dexfile

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

const classicWords = 4 // number, name, type and catch %

// isClassic reports whether the text is records of words, whatever delimiter
// also turns up in it.
func isClassic(text string, delimiter byte) bool {
	rows := firstRows(text, delimiter)
	if _, fields := bestHeader(rows); fields >= 2 {
		return false
	}
	if delimiter == '\t' && 4*countIf(rows, func(r row) bool { return r.filled() > classicWords }) > len(rows) {
		return false
	}
	lines := firstLines(text)
	hasCount := len(lines) > 0 && isCountLine(lines[0])
	// Titles, a header and the count line come before the first record.
	first := slices.IndexFunc(lines, startsLikeRecord)
	if first < 0 {
		return hasCount && delimiter == noDelimiter
	}
	records := lines[first:]
	hasMoreNumbers := func(words []string) bool {
		return len(words) > classicWords && isNumber(words[len(words)-2]) && isNumber(words[len(words)-1])
	}
	if most(records, hasMoreNumbers) {
		return false
	}
	if hasCount {
		return delimiter == noDelimiter || most(records, startsLikeRecord)
	}
	whole := countIf(records, func(words []string) bool {
		return startsLikeRecord(words) && len(words) >= classicWords && startsWithDigit(words[len(words)-1])
	})
	if delimiter != noDelimiter && 2*whole < len(lines) {
		return false
	}
	return 3*whole >= len(records) && !hasOtherHeader(lines[:first])
}

func startsLikeRecord(words []string) bool {
	return len(words) > 1 && isNumber(words[0]) && strings.IndexAny(words[1], delimiters) != 0
}

// hasOtherHeader spots a header whose last column is not the catch rate.
func hasOtherHeader(titles [][]string) bool {
	return slices.ContainsFunc(titles, func(words []string) bool {
		return countFields(words) > 1 && !slices.ContainsFunc(words, func(word string) bool {
			return meaningOf(word).field == FieldCatch
		})
	})
}

func readClassic(text string) (*table, error) {
	t := &table{format: "Classic text", header: []string{"Number", "Name", "Type", "Catch rate"}, width: classicWords}
	begun := false
	for number, line := range filledLines(text) {
		if isComment(line) {
			continue
		}
		words := splitWords(line)
		if begun = begun || startsLikeRecord(words); !begun && !t.hasCount && isCountLine(words) {
			t.setCount(words[0])
			t.rows = nil // they were titles after all
		} else if len(t.rows) > 0 || !isTitle(words, t.hasCount) {
			if err := t.add(classicRow(number, line, words)); err != nil {
				return nil, err
			}
		}
	}
	t.findSecondTypes()
	return t, nil
}

// isTitle tells a title or a header from a first record with a slip in it.
func isTitle(words []string, afterCount bool) bool {
	if afterCount {
		return countFields(words) > 1 && !isNumber(words[0])
	}
	return !isNumber(words[0]) && (len(words) < classicWords-1 || !isNumber(words[len(words)-1]))
}

func classicRow(number int, line string, words []string) row {
	bad := func(fault string) row { return row{line: number, cells: []string{line}, fault: fault} }
	if len(words) > 1 && words[0] == "#" {
		words = words[1:]
	}
	if last := len(words) - 1; last > 0 && words[last] == "%" {
		words = append(words[:last-1], words[last-1]+"%")
	}
	if len(words) < classicWords {
		return bad("a record needs a number, a name, a type and a catch %")
	}
	last := len(words) - 1
	name, kind := words[1:last-1], words[last-1]
	if parts := tabbedParts(line); len(parts) == classicWords && parts[0] == words[0] && parts[3] == words[last] {
		name, kind = parts[1:2], parts[2]
	}
	for i := 1; i < len(name); i++ {
		if isNumber(name[i]) && (isNumber(name[i-1]) || isStandardType(name[i-1])) {
			return bad("this seems to be more than one record")
		}
	}
	if len(name) == 1 && !isStandardType(kind) && !isQuoted(kind) && isBuiltIn(name[0]+kind) && !isBuiltIn(name[0]) {
		return bad("the record has no type")
	}
	return row{
		line:    number,
		cells:   []string{words[0], strings.Join(name, " "), unquote(kind), words[last]},
		oneType: isQuoted(kind),
	}
}

// findSecondTypes settles whether "Baby Dragon Fire" has a name of two words or
// two types, by the built-in names and by the habit of the file.
func (t *table) findSecondTypes() {
	split := func(r row) (name, kind string, ambiguous bool) {
		space := strings.LastIndexByte(r.cell(1), ' ')
		if len(r.cells) < classicWords || space < 0 || !isStandardType(r.cells[1][space+1:]) || isNumber(r.cell(2)) {
			return "", "", false
		}
		return r.cells[1][:space], r.cells[1][space+1:], true
	}
	doubts := countIf(t.rows, func(r row) bool { _, _, ambiguous := split(r); return ambiguous })
	isHabit := doubts > 1 && 4*doubts >= len(t.rows)
	for _, r := range t.rows {
		if r.fault != "" || len(r.cells) < classicWords {
			continue
		}
		if name, kind, ambiguous := split(r); ambiguous {
			doubt := Problem{Line: r.line, Found: r.cells[1] + " " + r.cells[2], Cause: "read as a name and one type; write two types as Grass/Poison"}
			if isHabit || isBuiltIn(name) {
				r.cells[1], r.cells[2] = name, kind+"/"+r.cells[2]
				doubt.Cause = "read as a name and two types; put quotes around a name that ends in a type"
			}
			t.warnings.add(doubt)
		}
		r.cells[1] = unquote(r.cells[1])
	}
}

func isBuiltIn(name string) bool {
	_, found := dex.Lookup(name)
	return found
}

func tabbedParts(line string) []string {
	if !strings.Contains(line, "\t") {
		return nil
	}
	var parts []string
	for part := range strings.SplitSeq(line, "\t") {
		if part = trim(part); part != "" && len(parts) <= classicWords {
			parts = append(parts, part)
		}
	}
	return parts
}
