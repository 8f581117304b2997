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
	own, numbers := t.Meanings(), slices.IndexFunc(t.Rows[0].Cells, cell.IsNumber)
	kept, inOther, afterGap := t.Rows[:1], false, false
	for i := 1; i < len(t.Rows); i++ {
		r := t.Rows[i]
		startsBlock := (afterGap || r.followsGap) && r.Filled() > 1
		afterGap = (afterGap || r.followsGap) && !startsBlock // a title may stand between
		if startsBlock && !slices.ContainsFunc(r.Cells, isValue) {
			if headsAlike(r, own) {
				inOther = false
				continue
			}
			if headsOtherTable(r, t.Rows[i+1:], numbers) {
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

// headsOtherTable judges a row of words after a gap. numbers is a column in
// which the Pokédex has them, or negative.
func headsOtherTable(r Row, below []Row, numbers int) bool {
	if len(below) == 0 || below[0].followsGap {
		return false
	}
	hasWords := func(r Row) bool {
		return isWords(r.Cell(numbers)) && !strings.ContainsAny(r.Cell(numbers), "0123456789")
	}
	return r.isUnderlined && !below[0].isUnderlined || field.CountNamed(r.Cells) > 1 || numbers == 0 && hasWords(r) && hasWords(below[0])
}
