// Package seeded makes a package's property tests repeatable.
package seeded

import (
	"flag"
	"testing"
)

// Main runs the tests with a fixed seed, which -rapid.seed overrides.
func Main(m *testing.M) {
	if err := flag.Set("rapid.seed", "151"); err != nil {
		panic(err)
	}
	m.Run()
}
