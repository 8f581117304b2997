package interpret

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// NoColumn is the column of a field that the file does not give.
const NoColumn = -1

// layout gives each field's column. A field that is absent is still open, and
// one at NoColumn is settled as having none.
type layout map[table.Field]int

func (l layout) column(field table.Field) int {
	if column, settled := l[field]; settled {
		return column
	}
	return NoColumn
}

func (l layout) has(field table.Field) bool { return l.column(field) != NoColumn }

func (l layout) fieldAt(column int) table.Field {
	for field, at := range l {
		if at == column {
			return field
		}
	}
	return ""
}

// more lists a field's further columns: "Mythical" beside "Legendary", where a yes in any
// counts, and "Evolution 2" beside "Evolution".
func (l layout) more(t *table.Table, field table.Field) (columns []int) {
	for column, m := range t.Meanings()[:t.Width] {
		isFurther := field == table.Legend && m.Rank >= table.Usual || field == table.EvolvesInto && table.HasDigit(t.HeaderOf(column))
		if m.Field == field && isFurther && l.has(field) && l.fieldAt(column) == "" {
			columns = append(columns, column)
		}
	}
	return columns
}

func (l layout) describe(t *table.Table) []table.Column {
	columns := make([]table.Column, t.Width)
	for i := range columns {
		columns[i] = t.Column(i)
		columns[i].Field = l.fieldAt(i)
		if first := slices.IndexFunc(t.Rows, func(r table.Row) bool { return r.Fault == nil && r.Cell(i) != "" }); first >= 0 {
			columns[i].Sample = table.Shorten(t.Rows[first].Cells[i])
		}
	}
	for _, field := range []table.Field{table.Legend, table.EvolvesInto} {
		for _, column := range l.more(t, field) {
			columns[column].Field = field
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
func chooseColumns(t *table.Table, corrections map[table.Field]int) (layout, error) {
	c := chooser{table: t, layout: layout{}, profiles: profileColumns(t)}
	err := checkCorrections(t, corrections)
	if err == nil {
		maps.Copy(c.layout, corrections)
	}
	c.chooseByHeader(table.Name)
	c.guessName()
	c.compareWithBuiltIn()
	c.chooseRates()
	for _, field := range table.Fields {
		c.chooseByHeader(field)
	}
	c.guessTheRest()
	for _, p := range c.free(func(p profile) bool { return p.Rank >= table.Usual && !p.canBe(p.Field) }) {
		if _, isCorrected := corrections[p.Field]; !isCorrected {
			t.Warn(message.New("file.column.misfit", message.Nested("Column", t.Column(p.column).Label()), message.Nested("Field", p.Field.Label())))
		}
	}
	return c.layout, err
}

func checkCorrections(t *table.Table, corrections map[table.Field]int) error {
	fieldByColumn := map[int]table.Field{}
	for _, field := range slices.Sorted(maps.Keys(corrections)) {
		column := corrections[field]
		other, taken := fieldByColumn[column]
		switch {
		case !slices.Contains(table.Fields, field):
			return message.New("file.unknown-field", message.Text("Field", table.Shorten(string(field))))
		case column == NoColumn:
			continue
		case column < 0 || column >= t.Width:
			return message.New("file.column.missing", message.Nested("Field", field.Label()), message.Number("Number", column+1), message.Count(t.Width))
		case taken:
			return message.New("file.column.chosen-twice", message.Nested("Column", t.Column(column).Label()),
				message.Nested("First", other.Label()), message.Nested("Second", field.Label()))
		}
		fieldByColumn[column] = field
	}
	return nil
}

// free lists the unused columns that pass the test, from left to right.
func (c *chooser) free(test func(profile) bool) []profile {
	return slices.DeleteFunc(slices.Clone(c.profiles), func(p profile) bool { return c.layout.fieldAt(p.column) != "" || !test(p) })
}

// take gives an open field the first candidate, and reports whether it did.
func (c *chooser) take(field table.Field, candidates []profile) bool {
	if _, settled := c.layout[field]; settled || len(candidates) == 0 {
		return false
	}
	c.layout[field] = candidates[0].column
	return true
}

func (c *chooser) chooseByHeader(field table.Field) {
	c.take(field, c.headed(field))
	// Two columns that are both headed "Type".
	if field == table.Type1 && len(c.headed(table.Type2)) == 0 {
		c.take(table.Type2, c.free(func(p profile) bool {
			return p.Field == table.Type1 && p.column == c.layout.column(table.Type1)+1 && p.isText() && !p.isYesOrNo()
		}))
	}
}

// headed lists the free columns whose headers name the field, best first.
func (c *chooser) headed(field table.Field) []profile {
	candidates := c.free(func(p profile) bool { return p.Field == field && p.canBe(field) })
	slices.SortStableFunc(candidates, func(a, b profile) int {
		switch {
		case field == table.Number:
			return cmp.Or(preferTrue(a.agreesOnNumber, b.agreesOnNumber), cmp.Compare(b.Rank, a.Rank), preferTrue(b.countsRows, a.countsRows))
		case field == table.Name && max(a.Rank, b.Rank) < table.Usual:
			return cmp.Or(cmp.Compare(b.builtInNames, a.builtInNames), cmp.Compare(b.Rank, a.Rank), preferTrue(a.isLatin(), b.isLatin()))
		case field == table.Type1 && a.Rank == b.Rank && !strings.EqualFold(a.header, b.header): // "Type" may head a category, beside "Element"
			return cmp.Or(preferTrue(a.holdsStandardTypes(), b.holdsStandardTypes()), preferTrue(len(a.cells) > 0, len(b.cells) > 0))
		}
		return cmp.Or(preferTrue(len(a.cells) > 0, len(b.cells) > 0), cmp.Compare(b.Rank, a.Rank))
	})
	return candidates
}

// chooseRates uses both columns of a file that has a catch % and a capture rate.
func (c *chooser) chooseRates() {
	candidates := c.headed(table.Catch)
	if _, settled := c.layout[table.Catch]; !settled && len(candidates) > 1 {
		c.take(table.Catch, slices.DeleteFunc(candidates, func(p profile) bool { return !p.isPercent() || p.Rank == table.Faint }))
	}
	if catch := c.layout.column(table.Catch); catch != NoColumn && c.profiles[catch].isPercent() {
		c.take(table.CaptureRate, slices.DeleteFunc(c.headed(table.Catch), func(p profile) bool { return p.isPercent() || p.Rank == table.Faint }))
	}
}

// preferTrue sorts true before false.
func preferTrue(a, b bool) int { return oneIf(b) - oneIf(a) }

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
