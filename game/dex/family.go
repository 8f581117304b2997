package dex

import "slices"

// kin is an entry's place in its family.
type kin struct {
	founder int
	stage   int
	stages  int // of the whole family; kept by the founder only
	later   []int
}

// IsLegend reports whether the species is a legend.
func (s Species) IsLegend() bool { return s.Legend != nil && *s.Legend }

// HasFamilies reports whether any entry evolves.
func (d *Dex) HasFamilies() bool {
	return slices.ContainsFunc(d.kin, func(k kin) bool { return len(k.later) > 0 })
}

// HasLegends reports whether any entry is a legend.
func (d *Dex) HasLegends() bool { return slices.ContainsFunc(d.species, Species.IsLegend) }

// EarlierStage returns the entry that this one evolves from, if there is one.
func (d *Dex) EarlierStage(entry int) (earlier int, found bool) {
	from := d.species[entry].EvolvesFrom
	return max(from, 0) - 1, from > 0
}

// LaterStages lists the entries that this one evolves straight into, in Pokédex
// order. The result is shared and must not be changed.
func (d *Dex) LaterStages(entry int) []int { return d.kin[entry].later }

// FirstStage returns the entry that this one's family starts from, which may be itself.
func (d *Dex) FirstStage(entry int) int { return d.kin[entry].founder }

// Stage says that the entry is the nth stage, counted from 1, of so many in its
// family's longest line.
func (d *Dex) Stage(entry int) (nth, of int) {
	k := d.kin[entry]
	return k.stage, d.kin[k.founder].stages
}

// Family lists the entry and all its relatives, stage by stage.
func (d *Dex) Family(entry int) []int { return descendants(d.kin, d.FirstStage(entry)) }

func descendants(all []kin, founder int) []int {
	family := []int{founder}
	for i := 0; i < len(family); i++ {
		family = append(family, all[family[i]].later...)
	}
	return family
}

// traceKin needs species whose earlier stages exist and form no loop.
func traceKin(species []Species) []kin {
	all := make([]kin, len(species))
	for entry, s := range species {
		if s.EvolvesFrom > 0 {
			earlier := &all[s.EvolvesFrom-1]
			earlier.later = append(earlier.later, entry)
		}
	}
	for founder, s := range species {
		if s.EvolvesFrom > 0 {
			continue
		}
		for _, entry := range descendants(all, founder) {
			k := &all[entry]
			k.founder, k.stage = founder, 1
			if entry != founder {
				k.stage += all[species[entry].EvolvesFrom-1].stage
			}
			all[founder].stages = k.stage
		}
	}
	return all
}
