package dex

import (
	_ "embed"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"sync"
)

// Saved games name built-in entries by position: rows must never move or go.
//
//go:embed species.csv
var speciesTable string

var (
	national = sync.OnceValue(func() *Dex { return must(New(parseSpeciesTable())) })

	entryByFoldedName = sync.OnceValue(func() map[string]int {
		entries := make(map[string]int, national().Len())
		for entry, s := range national().All() {
			entries[Fold(s.Name)] = entry
		}
		return entries
	})
)

// Kanto is the built-in Pokédex of the first 151 species.
func Kanto() *Dex { return regions[0].Dex() }

// National is the built-in Pokédex of all 1,025 species.
func National() *Dex { return national() }

// Lookup finds a built-in species by name, compared as Fold does.
func Lookup(name string) (Species, bool) {
	entry, found := entryByFoldedName()[Fold(name)]
	if !found {
		return Species{}, false
	}
	return national().At(entry), true
}

func parseSpeciesTable() []Species {
	rows := must(csv.NewReader(strings.NewReader(speciesTable)).ReadAll())[1:]
	species := make([]Species, len(rows))
	for i, row := range rows {
		s := Species{
			Number:      must(strconv.Atoi(row[0])),
			Name:        row[1],
			Types:       strings.Fields(row[2] + " " + row[3]),
			CaptureRate: must(strconv.Atoi(row[5])),
			BaseHP:      must(strconv.Atoi(row[6])),
			Color:       Color(row[7]),
			Shape:       Shape(row[8]),
		}
		s.CatchPercent = PercentFromRate(s.CaptureRate)
		if row[4] != "" {
			s.CatchPercent = must(strconv.Atoi(row[4]))
		}
		species[i] = s
	}
	return species
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(fmt.Errorf("the built-in species table is damaged: %w", err))
	}
	return value
}
