package dex

import "slices"

// An invented species that is at least this hard to catch is a legend.
const legendRate = 3

// completeFamilies keeps the earlier stages that hold, and then works out the
// stages and legends that are left unsaid.
func completeFamilies(species []Species) {
	trees := newForest(len(species))
	for entry := range species {
		s := &species[entry]
		if s.EvolvesFrom != NoEarlierStage && (s.EvolvesFrom < 1 || s.EvolvesFrom > len(species) || !trees.join(entry, s.EvolvesFrom-1)) {
			s.EvolvesFrom = 0
		}
	}

	rows, namesakes := matchTable(species)
	for entry := range species {
		s := &species[entry]
		row, builtIn := rows[entry]
		if s.Legend == nil && (builtIn && table()[row].IsLegend() || !builtIn && s.CaptureRate <= legendRate) {
			s.Legend = new(true)
		}
		if s.EvolvesFrom > 0 {
			continue
		}
		earlier, found := namesakes.find(table()[row].EvolvesFrom-1, s.Form)
		if !builtIn || !found {
			s.EvolvesFrom = 0
		} else if s.EvolvesFrom == 0 && trees.join(entry, earlier) {
			s.EvolvesFrom = earlier + 1
		}
	}
}

// A namesake is a row of the built-in table, in one form or in any.
type namesake struct {
	row     int
	form    string
	anyForm bool
}

// namesakes holds the first entry that is each namesake.
type namesakes map[namesake]int

// matchTable finds the built-in table's row for each entry that has one.
func matchTable(species []Species) (rowByEntry map[int]int, entries namesakes) {
	rowByEntry, entries = map[int]int{}, namesakes{}
	for entry, s := range slices.Backward(species) {
		if row, found := s.NationalEntry(); found {
			rowByEntry[entry] = row
			entries[namesake{row: row, form: s.Form}] = entry
			entries[namesake{row: row, anyForm: true}] = entry
		}
	}
	return rowByEntry, entries
}

// find prefers the same form, so that a regional form evolves within its region,
// and then the plain one.
func (n namesakes) find(row int, form string) (entry int, found bool) {
	for _, wanted := range []namesake{{row: row, form: form}, {row: row}, {row: row, anyForm: true}} {
		if entry, found = n[wanted]; found {
			return entry, true
		}
	}
	return 0, false
}

// A forest knows which entries are related so far (union-find), so that a loop
// is noticed without walking a family, however long.
type forest []int

func newForest(entries int) forest {
	f := make(forest, entries)
	for entry := range f {
		f[entry] = entry
	}
	return f
}

func (f forest) root(entry int) int {
	for f[entry] != entry {
		f[entry] = f[f[entry]]
		entry = f[entry]
	}
	return entry
}

// join relates two entries, and reports false if they were related already.
func (f forest) join(a, b int) bool {
	a, b = f.root(a), f.root(b)
	f[a] = b
	return a != b
}
