package cell

import "strings"

// cellBreaks start a new cell in some spreadsheet, quoted or not: one that splits
// on semicolons sees no quotes in the middle of what it takes for a cell.
const cellBreaks = ";\t\r\n"

// Guarded puts an apostrophe wherever a spreadsheet could start to run the text
// as a formula.
func Guarded(cell string) string {
	return atFormulas(cell, func(part string) string { return "'" + part })
}

// Unguarded takes off the apostrophes that Guarded puts on.
func Unguarded(cell string) string {
	return atFormulas(cell, func(part string) string { return strings.TrimPrefix(part, "'") })
}

// atFormulas changes each part of the cell that begins like a formula.
func atFormulas(cell string, change func(part string) string) string {
	if !strings.ContainsAny(cell, cellBreaks) && !startsFormula(cell) {
		return cell
	}
	var changed strings.Builder
	for cell != "" {
		part := cell
		if end := strings.IndexAny(cell, cellBreaks); end >= 0 {
			part = cell[:end+1]
		}
		if cell = cell[len(part):]; startsFormula(part) {
			part = change(part)
		}
		changed.WriteString(part)
	}
	return changed.String()
}

// startsFormula looks past apostrophes, so that text with its own keeps them.
func startsFormula(text string) bool {
	return strings.IndexAny(strings.TrimLeft(text, `'" `), "=+-@\t\r\n＝＋－＠") == 0
}
