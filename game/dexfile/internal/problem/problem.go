// Package problem holds what the reader has to say about a file: warnings and refusals.
package problem

import "fmt"

// Problem is an error or a warning. Returned as an error, it refuses the whole
// file and names the line at fault.
type Problem struct {
	Line   int    // 0 when it is about the whole file
	Column string // the column's label, if it is about one cell
	Found  string // the text at fault
	Cause  string
}

func (p Problem) Error() string { return p.Cause }

// Plural writes a count with its noun: "1 entry", "2 entries".
func Plural(count int, one, many string) string {
	if count == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", count, many)
}
