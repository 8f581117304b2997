package dex

import (
	"cmp"
	_ "embed"
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Saved games name built-in entries by position: rows must never move or go.
//
//go:embed species.csv
var speciesTable string

// Each row is the species of the same row in species.csv: in English, then in eight more languages where its name differs.
//
//go:embed species_names.csv
var speciesNamesTable string

var (
	table    = sync.OnceValue(parseSpeciesTable)
	national = sync.OnceValue(func() *Dex { return newBuiltIn(table()) })

	speciesNames = sync.OnceValue(func() [][]string { return readTable(speciesNamesTable) })
	typeNames    = sync.OnceValue(func() [][]string { return readTable(typeNamesTable) })

	entryByEnglishName = sync.OnceValue(func() map[string]int { return indexNames(1) })
	entryByAnyName     = sync.OnceValue(func() map[string]int { return indexNames(languages) })
)

const languages = 9

// indexNames maps the folded names in the first so many languages. Where two share a name, the earlier language has it.
func indexNames(count int) map[string]int {
	rows, entries := speciesNames()[1:], map[string]int{}
	for language := count - 1; language >= 0; language-- {
		for entry, names := range rows {
			entries[Fold(names[language])] = entry
		}
	}
	delete(entries, "")
	return entries
}

// Kanto is the built-in Pokédex of the first 151 species.
func Kanto() *Dex { return regions[0].Dex() }

// National is the built-in Pokédex of all 1,025 species.
func National() *Dex { return national() }

// Lookup finds a built-in species by its name in any language, compared as Fold does.
// It comes without EvolvesFrom, which means nothing outside a Pokédex.
func Lookup(name string) (Species, bool) {
	entry, found := entryByAnyName()[string(appendFolded(make([]byte, 0, MaxNameLength), name))]
	if !found {
		return Species{}, false
	}
	s := national().At(entry)
	s.EvolvesFrom = 0
	return s, true
}

// NationalEntry finds the built-in species of the same name in [National]: in any
// language, and also when its sex is spelled out or is given as the form.
func (s Species) NationalEntry() (entry int, found bool) { return s.entryIn(entryByAnyName()) }

func (s Species) entryIn(entries map[string]int) (entry int, found bool) {
	folded := appendFolded(make([]byte, 0, MaxNameLength), s.Name) // on the stack, since this is asked of every entry
	if entry, found = entries[string(folded)]; found || len(folded) == 0 {
		return entry, found
	}
	name := string(appendFolded(folded, s.Form))
	for _, sex := range []string{"female", "male"} {
		if stem, spelled := strings.CutSuffix(name, sex); spelled {
			name = stem + sex[:1]
			break
		}
	}
	entry, found = entries[name]
	return entry, found
}

func parseSpeciesTable() []Species {
	rows := readTable(speciesTable)[1:]
	number := func(cell string) int { return must(strconv.Atoi(cmp.Or(cell, "0"))) }
	species := make([]Species, len(rows))
	for i, row := range rows {
		s := Species{
			Number: number(row[0]), Name: row[1], Types: strings.Fields(row[2] + " " + row[3]), CaptureRate: number(row[5]),
			BaseHP: number(row[6]), Color: Color(row[7]), Shape: Shape(row[8]), EvolvesFrom: number(row[9]),
		}
		s.CatchPercent = cmp.Or(number(row[4]), PercentFromRate(s.CaptureRate))
		if row[10] != "" {
			s.Legend = new(true)
		}
		species[i] = s
	}
	return species
}

func newBuiltIn(species []Species) *Dex {
	d := must(New(species))
	d.builtIn = true
	return d
}

func readTable(text string) [][]string { return must(csv.NewReader(strings.NewReader(text)).ReadAll()) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("the built-in species table is damaged: %w", err))
	}
	return value
}

// Region is the built-in species of one generation.
type Region struct {
	ID, Name    string // such as "johto" and "Johto"
	First, Last int    // their numbers in the National Pokédex
	Dex         func() *Dex
}

func newRegion(name string, first, last int) Region {
	return Region{strings.ToLower(name), name, first, last, sync.OnceValue(func() *Dex {
		species := slices.Clone(table()[first-1 : last])
		for i := range species {
			species[i].EvolvesFrom = 0 // a place in the whole table; New finds the stage again by name
		}
		return newBuiltIn(species)
	})}
}

var regions = []Region{
	newRegion("Kanto", 1, 151), newRegion("Johto", 152, 251), newRegion("Hoenn", 252, 386),
	newRegion("Sinnoh", 387, 493), newRegion("Unova", 494, 649), newRegion("Kalos", 650, 721),
	newRegion("Alola", 722, 809), newRegion("Galar", 810, 905), newRegion("Paldea", 906, 1025),
}

// Regions lists the nine regions, oldest first.
func Regions() []Region { return slices.Clone(regions) }

// IsBuiltIn reports whether an id is that of a region, or "national".
func IsBuiltIn(id string) bool {
	return id == "national" || slices.ContainsFunc(regions, func(r Region) bool { return r.ID == id })
}
