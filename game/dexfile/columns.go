package dexfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// layout gives each field's column. A field that is absent is still open, and
// one at NoColumn is settled as having none.
type layout map[Field]int

func (l layout) column(field Field) int {
	if column, settled := l[field]; settled {
		return column
	}
	return NoColumn
}

func (l layout) has(field Field) bool { return l.column(field) != NoColumn }

func (l layout) fieldAt(column int) Field {
	for field, at := range l {
		if at == column {
			return field
		}
	}
	return ""
}

func (l layout) describe(t *table) []Column {
	columns := make([]Column, t.width)
	for i := range columns {
		columns[i] = Column{Header: t.label(i), Field: l.fieldAt(i)}
	}
	for _, r := range t.rows {
		for i, cell := range r.cells {
			if r.fault == "" && columns[i].Sample == "" && cell != "" {
				columns[i].Sample = shorten(cell)
			}
		}
	}
	return columns
}

// chooser settles a table's layout.
type chooser struct {
	table    *table
	layout   layout
	profiles []profile
}

// chooseColumns heeds the user first, then the headers, then the cells.
// Corrections that make no sense give an error and the layout without them.
func chooseColumns(t *table, corrections map[Field]int) (layout, error) {
	c := chooser{table: t, layout: layout{}, profiles: profileColumns(t)}
	err := checkCorrections(t, corrections)
	if err == nil {
		maps.Copy(c.layout, corrections)
	}
	c.chooseByHeader(FieldName)
	c.guessName()
	c.compareWithBuiltIn()
	c.chooseRates()
	for _, field := range Fields() {
		c.chooseByHeader(field)
	}
	c.guessTheRest()
	return c.layout, err
}

func checkCorrections(t *table, corrections map[Field]int) error {
	fieldByColumn := map[int]Field{}
	for _, field := range slices.Sorted(maps.Keys(corrections)) {
		column := corrections[field]
		other, taken := fieldByColumn[column]
		switch {
		case !slices.Contains(Fields(), field):
			return fmt.Errorf("%q is not something that a column can become", shorten(string(field)))
		case column == NoColumn:
			continue
		case column < 0 || column >= t.width:
			return fmt.Errorf("“%s” is set to column %d, but the file has %s", field.Name(), column+1, plural(t.width, "column", "columns"))
		case taken:
			return fmt.Errorf("“%s” is chosen for both “%s” and “%s”", t.label(column), other.Name(), field.Name())
		}
		fieldByColumn[column] = field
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
func (c *chooser) take(field Field, candidates []profile) bool {
	if _, settled := c.layout[field]; settled || len(candidates) == 0 {
		return false
	}
	c.layout[field] = candidates[0].column
	return true
}

func (c *chooser) chooseByHeader(field Field) {
	candidates := c.headed(field)
	c.take(field, candidates)
	// Two columns that are both headed "Type".
	if field == FieldType1 && len(c.headed(FieldType2)) == 0 {
		c.take(FieldType2, c.free(func(p profile) bool {
			return p.field == FieldType1 && p.column == c.layout.column(FieldType1)+1 && p.isText()
		}))
	}
}

// headed lists the free columns whose headers name the field, best first.
func (c *chooser) headed(field Field) []profile {
	candidates := c.free(func(p profile) bool { return p.field == field && p.canBe(field) })
	slices.SortStableFunc(candidates, func(a, b profile) int {
		switch {
		case field == FieldNumber:
			return cmp.Or(preferTrue(a.agreesOnNumber, b.agreesOnNumber), cmp.Compare(b.rank, a.rank), preferTrue(b.countsRows, a.countsRows))
		case field == FieldName && max(a.rank, b.rank) < usual:
			return cmp.Or(cmp.Compare(b.builtInNames, a.builtInNames), cmp.Compare(b.rank, a.rank), preferTrue(a.isLatin(), b.isLatin()))
		}
		return cmp.Or(preferTrue(len(a.cells) > 0, len(b.cells) > 0), cmp.Compare(b.rank, a.rank))
	})
	return candidates
}

// chooseRates uses both columns of a file that has a catch % and a capture rate.
func (c *chooser) chooseRates() {
	candidates := c.headed(FieldCatch)
	if _, settled := c.layout[FieldCatch]; !settled && len(candidates) > 1 {
		c.take(FieldCatch, slices.DeleteFunc(candidates, func(p profile) bool { return !p.isPercent() || p.rank == faint }))
	}
	if catch := c.layout.column(FieldCatch); catch != NoColumn && c.profiles[catch].isPercent() {
		c.take(FieldCaptureRate, slices.DeleteFunc(c.headed(FieldCatch), func(p profile) bool { return p.isPercent() || p.rank == faint }))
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
