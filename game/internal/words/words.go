// Package words is the little English grammar that the rules' sentences need.
package words

import (
	"strconv"
	"strings"
)

// A puts "a" or "an" before a name from the rule tables.
func A(name string) string {
	if strings.IndexAny(name, "AEIOUaeiou") == 0 {
		return "an " + name
	}
	return "a " + name
}

// Count writes "a Cow" for one and "3 Cows" for any other number.
func Count(n int, name string) string {
	if n == 1 {
		return A(name)
	}
	return strconv.Itoa(n) + " " + name + "s"
}

// Capital starts a phrase of the rules' own, which is ASCII, with a capital letter.
func Capital(phrase string) string {
	first := min(1, len(phrase))
	return strings.ToUpper(phrase[:first]) + phrase[first:]
}
