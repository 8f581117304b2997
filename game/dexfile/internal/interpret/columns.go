package interpret

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// NoColumn is the column of a field that the file does not give.
const NoColumn = -1

// layout gives each field's column. A field that is absent is still open, and
// one at NoColumn is settled as having none.
type layout map[field.Key]int

func (l layout) column(key field.Key) int {
	if column, settled := l[key]; settled {
		return column
	}
	return NoColumn
}

func (l layout) has(key field.Key) bool { return l.column(key) != NoColumn }

func (l layout) fieldAt(column int) field.Key {
	for key, at := range l {
		if at == column {
			return key
		}
	}
	return ""
}

// moreLegends lists columns such as "Mythical" beside "Legendary". A yes in any of them counts.
func (l layout) moreLegends(t *table.Table) []int {
	var columns []int
	for column, header := range t.Header {
		if m := field.MeaningOf(header); m.Key == field.Legend && m.Rank >= field.Usual && l.has(field.Legend) && l.fieldAt(column) == "" {
			columns = append(columns, column)
		}
	}
	return columns
}

func (l layout) describe(t *table.Table) []Column {
	columns := make([]Column, t.Width)
	for i := range columns {
		columns[i] = Column{Header: t.Label(i), Field: l.fieldAt(i)}
	}
	for _, column := range l.moreLegends(t) {
		if column < t.Width {
			columns[column].Field = field.Legend
		}
	}
	for _, r := range t.Rows {
		for i, text := range r.Cells {
			if r.Fault == "" && columns[i].Sample == "" && text != "" {
				columns[i].Sample = cell.Shorten(text)
			}
		}
	}
	return columns
}

// chooser settles a table's layout.
type chooser struct {
	table    *table.Table
	layout   layout
	profiles []profile
}

// chooseColumns heeds the user first, then the headers, then the cells.
// Corrections that make no sense give an error and the layout without them.
func chooseColumns(t *table.Table, corrections map[field.Key]int) (layout, error) {
	c := chooser{table: t, layout: layout{}, profiles: profileColumns(t)}
	err := checkCorrections(t, corrections)
	if err == nil {
		maps.Copy(c.layout, corrections)
	}
	c.chooseByHeader(field.Name)
	c.guessName()
	c.compareWithBuiltIn()
	c.chooseRates()
	for f := range field.All() {
		c.chooseByHeader(f.Key)
	}
	c.guessTheRest()
	return c.layout, err
}

func checkCorrections(t *table.Table, corrections map[field.Key]int) error {
	fieldByColumn := map[int]field.Key{}
	for _, key := range slices.Sorted(maps.Keys(corrections)) {
		column := corrections[key]
		_, known := field.Of(key)
		other, taken := fieldByColumn[column]
		switch {
		case !known:
			return fmt.Errorf("%q is not something that a column can become", cell.Shorten(string(key)))
		case column == NoColumn:
			continue
		case column < 0 || column >= t.Width:
			return fmt.Errorf("“%s” is set to column %d, but the file has %s", key.Label(), column+1, problem.Plural(t.Width, "column", "columns"))
		case taken:
			return fmt.Errorf("“%s” is chosen for both “%s” and “%s”", t.Label(column), other.Label(), key.Label())
		}
		fieldByColumn[column] = key
	}
	return nil
}

// free lists the unused columns that pass the test, from left to right.
func (c *chooser) free(test func(profile) bool) []profile {
	var found []profile
	for _, p := range c.profiles {
		if c.layout.fieldAt(p.column) == "" && test(p) {
			found = append(found, p)
		}
	}
	return found
}

// take gives an open field the first candidate, and reports whether it did.
func (c *chooser) take(key field.Key, candidates []profile) bool {
	if _, settled := c.layout[key]; settled || len(candidates) == 0 {
		return false
	}
	c.layout[key] = candidates[0].column
	return true
}

func (c *chooser) chooseByHeader(key field.Key) {
	candidates := c.headed(key)
	c.take(key, candidates)
	// Two columns that are both headed "Type".
	if key == field.Type1 && len(c.headed(field.Type2)) == 0 {
		c.take(field.Type2, c.free(func(p profile) bool {
			return p.Key == field.Type1 && p.column == c.layout.column(field.Type1)+1 && p.isText()
		}))
	}
}

// headed lists the free columns whose headers name the field, best first.
func (c *chooser) headed(key field.Key) []profile {
	candidates := c.free(func(p profile) bool { return p.Key == key && p.canBe(key) })
	slices.SortStableFunc(candidates, func(a, b profile) int {
		switch {
		case key == field.Number:
			return cmp.Or(preferTrue(a.agreesOnNumber, b.agreesOnNumber), cmp.Compare(b.Rank, a.Rank), preferTrue(b.countsRows, a.countsRows))
		case key == field.Name && max(a.Rank, b.Rank) < field.Usual:
			return cmp.Or(cmp.Compare(b.builtInNames, a.builtInNames), cmp.Compare(b.Rank, a.Rank), preferTrue(a.isLatin(), b.isLatin()))
		}
		return cmp.Or(preferTrue(len(a.cells) > 0, len(b.cells) > 0), cmp.Compare(b.Rank, a.Rank))
	})
	return candidates
}

// chooseRates uses both columns of a file that has a catch % and a capture rate.
func (c *chooser) chooseRates() {
	candidates := c.headed(field.Catch)
	if _, settled := c.layout[field.Catch]; !settled && len(candidates) > 1 {
		c.take(field.Catch, slices.DeleteFunc(candidates, func(p profile) bool { return !p.isPercent() || p.Rank == field.Faint }))
	}
	if catch := c.layout.column(field.Catch); catch != NoColumn && c.profiles[catch].isPercent() {
		c.take(field.CaptureRate, slices.DeleteFunc(c.headed(field.Catch), func(p profile) bool { return p.isPercent() || p.Rank == field.Faint }))
	}
}

func preferTrue(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
