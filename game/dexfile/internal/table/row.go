package table

import "github.com/tallgrass/tallgrass/game/dexfile/internal/tally"

// Row is one record of a file.
type Row struct {
	Line    int
	Cells   []string
	Fault   string // why the format could not split the row, which is then its only cell
	Section string // what other rows and files call this one, in Pokémon Essentials
	OneType bool   // the type cell was quoted, and is not to be split

	cellLines                []int  // for formats that give each cell a line
	merged                   []bool // by column
	followsGap, isUnderlined bool
}

// Cell is a column's text, and empty for a column that the row lacks.
func (r Row) Cell(column int) string {
	if column < 0 || column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// LineOf is the line on which a cell stands.
func (r Row) LineOf(column int) int {
	if column >= 0 && column < len(r.cellLines) && r.cellLines[column] > 0 {
		return r.cellLines[column]
	}
	return r.Line
}

// SetLineOf records that a cell stands on a line of its own.
func (r *Row) SetLineOf(column, line int) { r.cellLines = setAt(r.cellLines, column, line) }

// IsMerged reports whether a cell is one with the cell above it.
func (r Row) IsMerged(column int) bool {
	return column >= 0 && column < len(r.merged) && r.merged[column]
}

// Filled counts the cells that are not empty.
func (r Row) Filled() int { return tally.Count(r.Cells, func(cell string) bool { return cell != "" }) }

func setAt[T any](list []T, index int, value T) []T {
	if missing := index + 1 - len(list); missing > 0 {
		list = append(list, make([]T, missing)...)
	}
	list[index] = value
	return list
}
