package pokedex

import (
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/views/ui"
)

// SortEntries orders entries by a key, and those with the same key as the Pokédex does.
// It sorts one number for each, which is many times quicker than comparing entries.
func SortEntries(entries []int, key func(entry int) int, descending bool) {
	const entryBits = 16
	const _ uint16 = dex.MaxEntries // an entry fits
	direction, keyed := ui.Choose[int64](descending, -1, 1), make([]int64, len(entries))
	for i, entry := range entries {
		keyed[i] = direction*int64(key(entry))<<entryBits | int64(entry)
	}
	slices.Sort(keyed)
	for i := range entries {
		entries[i] = int(uint16(keyed[i]))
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
	types, ranks, rank := d.Types(), make([]int, d.Len()), 0
	for place, group := range types {
		if group.Name != types[rank].Name {
			rank = place
		}
		for _, entry := range group.Entries {
			if d.At(entry).Types[0] == group.Name {
				ranks[entry] = rank
			}
		}
	}
	return func(entry int) int { return ranks[entry] }
}
