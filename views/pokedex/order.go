package pokedex

import (
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/views/ui"
)

// SortEntries orders entries by a key, and leaves those with the same key in their order.
// It sorts plain integers, the key above the position, which is several times as fast as a stable sort.
func SortEntries(entries []int, key func(entry int) int, descending bool) {
	direction, unsorted := ui.Choose(descending, -1, 1), slices.Clone(entries)
	keys := make([]int64, len(entries))
	for i, entry := range entries {
		keys[i] = int64(direction*key(entry))<<32 | int64(i) // numbers and counts are at most a billion
	}
	slices.Sort(keys)
	for i, k := range keys {
		entries[i] = unsorted[uint32(k)]
	}
}

// sortKey is nil for a column that there is not.
func sortKey(g game.Game, tallyOf []game.Tally, column string) func(entry int) int {
	switch column {
	case "number":
		return func(entry int) int { return g.Dex.At(entry).Number }
	case "name":
		return g.Dex.NameRank
	case "type":
		return firstTypeRank(g.Dex)
	case "habitat":
		habitats := slices.Sorted(slices.Values(dex.Habitats()))
		return func(entry int) int { return slices.Index(habitats, g.Dex.At(entry).Home) }
	case "odds":
		return func(entry int) int { return g.CatchFigure(g.Dex.At(entry)) }
	case "seen":
		return func(entry int) int { return tallyOf[entry].Seen }
	case "caught":
		return func(entry int) int { return tallyOf[entry].Caught }
	}
	return nil
}

func firstTypeRank(d *dex.Dex) func(entry int) int {
	const unranked = 0
	ranks, rank, name := make([]int, d.Len()), unranked, ""
	for _, group := range d.Types() {
		if group.Name != name {
			rank, name = rank+1, group.Name
		}
		for _, entry := range group.Entries {
			if ranks[entry] == unranked || d.At(entry).Types[0] == group.Name {
				ranks[entry] = rank
			}
		}
	}
	return func(entry int) int { return ranks[entry] }
}
