package cell

import "strings"

// Guarded puts an apostrophe before text that a spreadsheet would run
// as a formula.
func Guarded(cell string) string {
	if needsGuard(cell) {
		return "'" + cell
	}
	return cell
}

// Unguarded takes off the apostrophe that Guarded puts on.
func Unguarded(cell string) string {
	if needsGuard(cell) {
		return strings.TrimPrefix(cell, "'")
	}
	return cell
}

// needsGuard looks past apostrophes, so that text with its own keeps them.
func needsGuard(cell string) bool {
	return strings.IndexAny(strings.TrimLeft(cell, "' "), "=+-@\t\r\n＝＋－＠") == 0
}
