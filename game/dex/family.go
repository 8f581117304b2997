package dex

import (
	"cmp"
	"slices"
)

// relatives is an entry's place in its family.
type relatives struct {
	first, stage int32 // the family's first stage, and which stage this is
	stages       int32 // of the whole family; kept by the first stage only
}

// IsLegend reports whether the species is a legend.
func (s Species) IsLegend() bool { return s.Legend != nil && *s.Legend }

// HasFamilies reports whether any entry evolves.
func (d *Dex) HasFamilies() bool { return d.hasFamilies }

// HasLegends reports whether any entry is a legend.
func (d *Dex) HasLegends() bool { return d.In(Anywhere).Ordinary().Len() < d.Len() }

// EarlierStage returns the entry that this one evolves from, if there is one.
func (d *Dex) EarlierStage(entry int) (earlier int, found bool) {
	from := int(d.records.rows[entry].evolvesFrom)
	return max(from, 0) - 1, from > 0
}

// LaterStages lists the entries that this one evolves straight into, in Pokédex
// order. The result is shared and must not be changed.
func (d *Dex) LaterStages(entry int) []int { return slices.Clip(d.later[entry]) }

// FirstStage returns the entry that this one's family starts from, which may be itself.
func (d *Dex) FirstStage(entry int) int { return int(d.relatives[entry].first) }

// Stage says that the entry is the nth stage, counted from 1, of so many in its
// family's longest line.
func (d *Dex) Stage(entry int) (nth, of int) {
	k := d.relatives[entry]
	return int(k.stage), int(d.relatives[k.first].stages)
}

// Family lists the entry and all its relatives, stage by stage.
func (d *Dex) Family(entry int) []int {
	family := []int{d.FirstStage(entry)}
	for i := 0; i < len(family); i++ {
		family = append(family, d.LaterStages(family[i])...)
	}
	return family
}

// indexFamilies needs records whose earlier stages exist and form no loop.
func (d *Dex) indexFamilies() {
	d.relatives, d.later = make([]relatives, d.Len()), make([][]int, d.Len())
	for entry := range d.Len() {
		if earlier, found := d.EarlierStage(entry); found {
			d.later[earlier], d.hasFamilies = append(d.later[earlier], entry), true
		}
	}
	for first := range d.Len() {
		if _, found := d.EarlierStage(first); found {
			continue
		}
		d.relatives[first].first = int32(first)
		for _, entry := range d.Family(first) {
			k := &d.relatives[entry]
			k.first, k.stage = int32(first), 1
			if earlier, found := d.EarlierStage(entry); found {
				k.stage += d.relatives[earlier].stage
			}
			d.relatives[first].stages = k.stage
		}
	}
}

// An invented species that is at least this hard to catch is a legend.
const legendRate = 3

// Complete works out the earlier stages and legends that new species leave unsaid, by their names in
// any language. [New] does so by English names alone, so that a stored Pokédex stays as it was.
func Complete(species []Species) { completeFamilies(species, entryByAnyName()) }

// IsLegendByDefault reports whether the species is a legend when it does not say.
func (s Species) IsLegendByDefault() bool {
	row, builtIn := s.NationalEntry()
	return builtIn && table()[row].IsLegend() || !builtIn && s.CaptureRate <= legendRate
}

// HasUsualEarlierStage reports whether the built-in species of this name evolves from another.
func (s Species) HasUsualEarlierStage() bool {
	row, builtIn := s.NationalEntry()
	return builtIn && table()[row].EvolvesFrom > 0
}

// completeFamilies keeps the earlier stages that hold, and then works out the
// stages and legends that are left unsaid.
func completeFamilies(species []Species, names map[string]int) {
	related, builtIns := make(unionFind, len(species)), table()
	rows, firstEntry := make([]int, len(species)), map[builtInForm]int{} // both count from 1
	for entry := range species {
		s := &species[entry]
		if from := s.EvolvesFrom; from == NoEarlierStage && !s.HasUsualEarlierStage() ||
			from != NoEarlierStage && (from < 1 || from > len(species) || !related.join(entry, from-1)) {
			s.EvolvesFrom = 0
		}
		row, builtIn := s.entryIn(names)
		if builtIn {
			if rows[entry] = row + 1; firstEntry[builtInForm{row + 1, s.Form}] == 0 {
				firstEntry[builtInForm{row + 1, s.Form}] = entry + 1
				firstEntry[builtInForm{row + 1, anyForm}] = cmp.Or(firstEntry[builtInForm{row + 1, anyForm}], entry+1)
			}
		}
		switch isRare := s.CaptureRate <= legendRate; {
		case s.Legend != nil:
		case builtIn && builtIns[row].IsLegend(), !builtIn && isRare:
			s.Legend = new(true)
		case isRare && s.isUnknownInEnglish():
			s.Legend = new(false) // or New would take it for an invented legend
		}
	}
	for entry, row := range rows {
		s := &species[entry]
		if row == 0 || s.EvolvesFrom != 0 || builtIns[row-1].EvolvesFrom == 0 {
			continue
		}
		// The same form comes first, so that a regional form evolves within its region.
		for _, form := range [...]string{s.Form, "", anyForm} {
			if earlier := firstEntry[builtInForm{builtIns[row-1].EvolvesFrom, form}]; earlier > 0 {
				if related.join(entry, earlier-1) {
					s.EvolvesFrom = earlier
				}
				break
			}
		}
	}
}

func (s Species) isUnknownInEnglish() bool {
	_, known := s.entryIn(entryByEnglishName())
	return !known
}

// builtInForm is a row of the built-in table, in one form or in anyForm.
type builtInForm struct {
	row  int
	form string
}

const anyForm = "\x00" // which no form can be called

// A unionFind knows which entries are related so far, so that a loop
// is noticed without walking a family, however long.
// It holds each entry's parent, counted from 1, and 0 for a root.
type unionFind []int

func (f unionFind) root(entry int) int {
	if f[entry] == 0 {
		return entry
	}
	f[entry] = f.root(f[entry]-1) + 1
	return f[entry] - 1
}

// join relates two entries, and reports false if they were related already.
func (f unionFind) join(a, b int) bool {
	if a, b = f.root(a), f.root(b); a != b {
		f[a] = b + 1
	}
	return a != b
}
