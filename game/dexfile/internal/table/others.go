package table

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
)

// dropOtherTables leaves out the tables that notes have below the Pokédex. A table
// with the Pokédex's own header goes on with it.
func (t *Table) dropOtherTables() {
	if len(t.Rows) == 0 {
		return
	}
	const mostJudged = 500 // rows; judging one is slow
	own, isNumbered, judged := t.Meanings(), cell.IsNumber(t.Rows[0].Cell(0)), 0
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
				t.warnOf(r, "another table starts here, and was not read")
			}
		}
		if !inOther {
			kept = append(kept, r)
		}
	}
	t.Rows = kept
}

// headsAlike reports whether a row names the Pokédex's own fields, in their columns.
func headsAlike(r Row, own []field.Meaning) bool {
	for column, m := range field.MeaningsOf(r.Cells) {
		if own[column].Key != "" && m.Key != own[column].Key {
			return false
		}
	}
	return field.CountNamed(r.Cells) > 1
}

// headsOtherTable judges a row of words after a gap. isNumbered says that the
// Pokédex's rows start with a number.
func headsOtherTable(r Row, below []Row, isNumbered bool) bool {
	if len(below) == 0 || below[0].followsGap {
		return false
	}
	next := below[0]
	isUnnumbered := func(r Row) bool { return isWords(r.Cell(0)) && !strings.ContainsAny(r.Cell(0), "0123456789") }
	// "TBD" in place of both numbers is no new table.
	breaksNumbering := isNumbered && isUnnumbered(r) && isUnnumbered(next) && r.Cell(0) != next.Cell(0)
	return r.isUnderlined && !next.isUnderlined || field.CountNamed(r.Cells) > 1 || breaksNumbering
}
