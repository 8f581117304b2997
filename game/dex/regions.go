package dex

import (
	"slices"
	"sync"
)

// Region is the built-in species of one generation.
type Region struct {
	ID, Name    string // such as "johto" and "Johto"
	First, Last int    // their numbers in the National Pokédex
}

var regions = []Region{
	{"kanto", "Kanto", 1, 151},
	{"johto", "Johto", 152, 251},
	{"hoenn", "Hoenn", 252, 386},
	{"sinnoh", "Sinnoh", 387, 493},
	{"unova", "Unova", 494, 649},
	{"kalos", "Kalos", 650, 721},
	{"alola", "Alola", 722, 809},
	{"galar", "Galar", 810, 905},
	{"paldea", "Paldea", 906, 1025},
}

var regionalDexes = func() map[Region]func() *Dex {
	dexes := map[Region]func() *Dex{}
	for _, r := range regions {
		dexes[r] = sync.OnceValue(func() *Dex { return excerpt(r.First-1, r.Last) })
	}
	return dexes
}()

// Regions lists the nine regions, oldest first.
func Regions() []Region { return slices.Clone(regions) }

// Dex is the built-in Pokédex of one of the Regions.
func (r Region) Dex() *Dex { return regionalDexes[r]() }
