package table

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/message"
)

// SniffedRows is how many rows are looked at to tell how a file is laid out.
const SniffedRows = 60

// FindHeader takes the count line, titles and header off the top of the rows,
// and leaves out other tables below.
func (t *Table) FindHeader(asked Header) {
	t.HasHeader = HeaderNo
	top := t.Rows[:min(len(t.Rows), SniffedRows)]
	start, fields := BestHeader(top)
	hasHeader := fields >= 2 && asked == HeaderAuto
	if !hasHeader {
		start = firstFullRow(top)
		hasHeader = start < len(top) && (asked == HeaderYes || asked == HeaderAuto && t.guessHeader(top[start], top[start+1:]))
	}
	for i, title := range top[:start] {
		switch {
		case !t.HasCount && IsCountLine(title.Cells) && (i == 0 || !hasHeader):
			t.SetCount(title.Cells[0])
		case !hasHeader && t.TakeSlipInCount(title.Line, title.Cells):
		case title.Filled() > 2 || !hasHeader && StartsWithDigit(title.Cell(0)):
			t.WarnOfRow(title, message.New("file.row.above-table"))
		}
	}
	if t.Rows = t.Rows[start:]; !hasHeader {
		return
	}
	t.HasHeader, t.Header, t.Rows = HeaderYes, t.Rows[0].Cells, t.Rows[1:]
	t.allowForRowNames()
	t.dropOtherTables()
}

// BestHeader finds the row that names the most fields.
func BestHeader(rows []Row) (index, fields int) {
	for i, r := range rows {
		if len(r.Cells) < 2 {
			continue
		}
		numbers := Count(withoutIndex(r.Cells), IsNumber)
		if numbers > 0 && i > 0 {
			continue
		}
		// Years or levels can head columns too.
		if named := CountNamed(r.Cells); named > fields && (named > 2*numbers || named > 2 && slices.ContainsFunc(r.Cells, isNameHeader)) {
			index, fields = i, named
		}
	}
	return index, fields
}

func isNameHeader(text string) bool {
	m := MeaningOf(text)
	return m.Field == Name && m.Rank >= Usual
}

// withoutIndex drops the 0 over a column of row numbers, from a row that is plainly a header.
func withoutIndex(cells []string) []string {
	if len(cells) > 1 && cells[0] == "0" && slices.ContainsFunc(cells, isNameHeader) {
		return cells[1:]
	}
	return cells
}

// guessHeader warns when it takes a row in which it knows no word, since that may be a broken entry.
func (t *Table) guessHeader(first Row, rest []Row) bool {
	isHeader := numbersColumns(first.Cells) || looksLikeHeader(first, rest) || isTitleOfList(first, rest)
	if isHeader && !slices.ContainsFunc(first.Cells, func(text string) bool { return MeaningOf(text).Rank > Faint }) {
		t.WarnOfRow(first, message.New("file.row.guessed-header"))
	}
	return isHeader
}

// numbersColumns spots the "0,1,2" that pandas writes for a table without a header.
func numbersColumns(cells []string) bool {
	if len(cells) > 0 && cells[0] == "" {
		cells = cells[1:]
	}
	for i, text := range cells {
		if text != strconv.Itoa(i) {
			return false
		}
	}
	return len(cells) > 1
}

// firstFullRow passes over titles, which fill one cell of a wider table.
func firstFullRow(rows []Row) int {
	isWide := func(r Row) bool { return r.Filled() > 1 && !IsComment(r.Cells[0]) }
	if 3*Count(rows, isWide) >= len(rows) {
		return max(0, slices.IndexFunc(rows, isWide))
	}
	if IsCountLine(rows[0].Cells) {
		return 1
	}
	return 0
}

// looksLikeHeader judges a first row in which at most one word is known.
func looksLikeHeader(first Row, rest []Row) bool {
	if slices.ContainsFunc(withoutIndex(first.Cells), isValue) {
		return false
	}
	for column, text := range first.Cells {
		isData := func(r Row) bool { return IsNumber(r.Cell(column)) || IsStandardType(r.Cell(column)) }
		if MeaningOf(text).Field == Name || !IsBlank(text) && Most(rest, isData) {
			return true
		}
	}
	return false
}

// isValue spots a cell that no header would hold.
func isValue(text string) bool {
	return IsNumber(text) || IsBuiltIn(text) || IsStandardType(text)
}

// allowForRowNames mends R's tables, whose first column has no header.
func (t *Table) allowForRowNames() {
	name := slices.IndexFunc(t.Header, func(header string) bool { return MeaningOf(header).Field == Name })
	shifted := func(r Row) bool {
		return len(r.Cells) == len(t.Header)+1 && IsNumber(r.Cell(name)) && !IsNumber(r.Cell(name+1))
	}
	if name >= 0 && Most(t.Sample(), shifted) {
		t.Header = slices.Insert(t.Header, 0, "")
	}
}

// IsCountLine reports whether the cells are one whole number, as on a classic file's first line.
func IsCountLine(cells []string) bool {
	if len(cells) != 1 {
		return false
	}
	_, err := strconv.Atoi(WithoutGrouping(cells[0]))
	return err == nil
}

// SetCount records what the count line says.
func (t *Table) SetCount(text string) {
	t.HasCount = true
	t.Count, _ = strconv.Atoi(WithoutGrouping(text))
}

// SlipInCount is the Count of a file whose count line is mistyped.
const SlipInCount = -1

// mistypedCount has letters that look like digits, or one other character among them.
var mistypedCount = regexp.MustCompile(`^[\doOlI]*\D?[\doOlI]*$`)

// TakeSlipInCount takes a line such as "3o" above the records for their count, and reports whether it did.
func (t *Table) TakeSlipInCount(line int, cells []string) bool {
	if t.HasCount || len(cells) != 1 || !HasDigit(cells[0]) || !mistypedCount.MatchString(cells[0]) {
		return false
	}
	t.HasCount, t.Count = true, SlipInCount
	t.WarnAt(line, cells[0], message.New("file.classic.count-typo"))
	return true
}

// IsListOfNames tells a column of invented names from a letter or a page of prose.
func IsListOfNames(rows []Row) bool {
	const sentenceWords = 6
	names := Count(rows, func(r Row) bool { return len(r.Cells) == 1 && LooksLikeName(Clean(r.Cells[0])) })
	hasSentence := slices.ContainsFunc(rows, func(r Row) bool { return strings.Count(r.Cell(0), " ") >= sentenceWords })
	return names > 1 && 5*names >= 4*len(rows) && !hasSentence
}

// isTitleOfList spots "My creatures" above their names.
func isTitleOfList(first Row, rest []Row) bool {
	title := Clean(first.Cell(0))
	isInvented := !Most(rest, func(r Row) bool { return IsBuiltIn(r.Cell(0)) })
	isTitle := strings.HasSuffix(title, ":") || isInvented && strings.Contains(title, " ") && !LooksLikeName(title)
	return len(first.Cells) == 1 && isTitle && !strings.HasSuffix(title, ",") && IsListOfNames(rest)
}

// dropOtherTables leaves out the tables that notes have below the Pokédex. A table
// with the Pokédex's own header goes on with it.
func (t *Table) dropOtherTables() {
	if len(t.Rows) == 0 {
		return
	}
	const mostJudged = 500 // rows; judging one is slow
	own, isNumbered, judged := t.Meanings(), IsNumber(t.Rows[0].Cell(0)), 0
	kept, inOther, afterGap := t.Rows[:1], false, false
	for i := 1; i < len(t.Rows); i++ {
		r := t.Rows[i]
		startsBlock := (afterGap || r.followsGap) && r.Filled() > 1
		afterGap = (afterGap || r.followsGap) && !startsBlock // a title may stand between
		if startsBlock && judged < mostJudged && !slices.ContainsFunc(r.Cells, isValue) {
			judged++
			if headsAlike(r, own) {
				inOther = false
				continue
			}
			if headsOtherTable(r, t.Rows[i+1:], isNumbered) {
				inOther = true
				t.WarnOfRow(r, message.New("file.row.other-table"))
			}
		}
		if !inOther {
			kept = append(kept, r)
		}
	}
	t.Rows = kept
}

// headsAlike reports whether a row names the Pokédex's own fields, in their columns.
func headsAlike(r Row, own []Meaning) bool {
	for column, m := range meaningsOf(r.Cells) {
		if own[column].Field != "" && m.Field != own[column].Field {
			return false
		}
	}
	return CountNamed(r.Cells) > 1
}

// headsOtherTable judges a row of words after a gap. isNumbered says that the
// Pokédex's rows start with a number.
func headsOtherTable(r Row, below []Row, isNumbered bool) bool {
	if len(below) == 0 || below[0].followsGap {
		return false
	}
	next := below[0]
	isUnnumbered := func(r Row) bool { return isWords(r.Cell(0)) && !HasDigit(r.Cell(0)) }
	// "TBD" in place of both numbers is no new table.
	breaksNumbering := isNumbered && isUnnumbered(r) && isUnnumbered(next) && r.Cell(0) != next.Cell(0)
	return r.isUnderlined && !next.isUnderlined || CountNamed(r.Cells) > 1 || breaksNumbering
}
