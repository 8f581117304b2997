package dex

import (
	"cmp"
	"errors"
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/tallgrass/tallgrass/game/message"
)

// Dex is a Pokédex. It never changes, so any number of games may share one.
// The zero Dex has no entries, and cannot be played.
// Numbers need not be unique, so an entry is known by its position, from 0.
type Dex struct {
	records     records
	types       []TypeGroup
	places      map[Habitat]*Population
	relatives   []relatives // by entry
	later       [][]int     // by entry
	hasFamilies bool
	builtIn     bool

	// By entry, and made on first use.
	searchIndex func() []searchRow
	nameRanks   sync.Map // from Names to a func() []int32
}

// TypeGroup is a type and the entries that have it, in Pokédex order.
type TypeGroup struct {
	Name    string
	Entries []int
}

// New checks the species and makes a Pokédex of them, in the order given.
// Types that differ only in case become one.
//
// What a species leaves unsaid is worked out: its earlier stage and whether it
// is a legend from the built-in species of its name, and its habitat from its
// type. An earlier stage that is missing, or that would close a loop, is dropped.
// Making a Pokédex of another's species therefore changes nothing.
func New(species []Species) (*Dex, error) {
	if len(species) == 0 {
		return nil, message.New("dex.no-entries")
	}
	if len(species) > MaxEntries {
		return nil, message.New("dex.too-many-entries", message.Number("Max", MaxEntries), message.Number("Entries", len(species)))
	}
	species = slices.Clone(species)
	d := &Dex{places: map[Habitat]*Population{Anywhere: {}}}
	for _, habitat := range habitats {
		d.places[habitat] = &Population{}
	}
	d.searchIndex = sync.OnceValue(d.indexForSearch)
	groupByType := map[string]int{}
	for entry := range species {
		s := &species[entry]
		if cause, isBad := errors.AsType[message.Message](s.Validate()); isBad {
			return nil, message.New("dex.bad-entry", message.Number("Entry", entry+1), message.Nested("Cause", cause))
		}
		s.Types = d.fileUnderTypes(entry, s.Types, groupByType)
		s.Home = s.Habitat()
	}
	completeFamilies(species, entryByEnglishName())
	for entry, s := range species {
		d.places[Anywhere].add(entry, s)
		d.places[s.Home].add(entry, s)
	}
	d.records = newRecords(species)
	d.indexFamilies()
	slices.SortFunc(d.types, func(a, b TypeGroup) int { return cmp.Compare(a.Name, b.Name) })
	return d, nil
}

// fileUnderTypes adds the entry to its types' groups and returns their names.
func (d *Dex) fileUnderTypes(entry int, written []string, groupByType map[string]int) []string {
	names := make([]string, 0, len(written))
	for _, name := range written {
		key := strings.ToLower(name)
		index, found := groupByType[key]
		if !found {
			index = len(d.types)
			groupByType[key] = index
			d.types = append(d.types, TypeGroup{Name: clone(TypeName(name))})
		}
		if group := &d.types[index]; !slices.Contains(names, group.Name) {
			names = append(names, group.Name)
			group.Entries = append(group.Entries, entry)
		}
	}
	return names
}

// Len counts the entries.
func (d *Dex) Len() int { return len(d.records.rows) }

// Has reports whether the Pokédex has an entry at this position.
func (d *Dex) Has(entry int) bool { return entry >= 0 && entry < d.Len() }

// At returns an entry. Its Types and Legend are shared and must not be changed.
func (d *Dex) At(entry int) Species { return d.records.at(entry) }

// AdventureRate is that of At's species, and several times quicker in a walk over many entries.
func (d *Dex) AdventureRate(entry int) int { return adventureRate(int(d.records.rows[entry].rate)) }

// All yields every entry with its position.
func (d *Dex) All() iter.Seq2[int, Species] {
	return func(yield func(int, Species) bool) {
		for entry := range d.Len() {
			if !yield(entry, d.At(entry)) {
				return
			}
		}
	}
}

// Species returns the entries in a new slice. Their Types and Legend are shared, as with At.
func (d *Dex) Species() []Species {
	species := make([]Species, d.Len())
	for entry := range species {
		species[entry] = d.At(entry)
	}
	return species
}

// Types lists the types by name. The result is shared and must not be changed.
func (d *Dex) Types() []TypeGroup { return d.types }

// In returns what lives in a habitat; for an unknown one, nothing.
func (d *Dex) In(habitat Habitat) *Population { return cmp.Or(d.places[habitat], &nobody) }

var nobody Population
