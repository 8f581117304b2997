// Package tally counts the items that pass a test, which is how the reader weighs evidence.
package tally

// Count is how many items of the list pass the test.
func Count[T any](list []T, test func(T) bool) int {
	count := 0
	for _, item := range list {
		if test(item) {
			count++
		}
	}
	return count
}

// Most reports whether more than half of the list passes the test.
func Most[T any](list []T, test func(T) bool) bool { return 2*Count(list, test) > len(list) }
