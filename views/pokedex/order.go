package pokedex

import (
	"math"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/views/ui"
)

// SortEntries orders entries by a key, and leaves those with the same key in their order.
// It is a radix sort, which at 50,000 entries takes a tenth of the time of comparing them.
func SortEntries(entries []int, key func(entry int) int, descending bool) {
	if len(entries) == 0 {
		return
	}
	const digitBits, digits = 8, 1 << 8
	type keyed struct{ entry, key int32 }
	direction, from, to := ui.Choose(descending, -1, 1), make([]keyed, len(entries)), make([]keyed, len(entries))
	least, most := math.MaxInt, math.MinInt
	for i, entry := range entries {
		k := direction * key(entry) // numbers and counts are at most a billion
		from[i], least, most = keyed{int32(entry), int32(k)}, min(least, k), max(most, k)
	}
	for shift := 0; (most-least)>>shift > 0; shift += digitBits {
		digit := func(k keyed) int { return (int(k.key) - least) >> shift & (digits - 1) }
		var starts [digits + 1]int
		for _, k := range from {
			starts[digit(k)+1]++
		}
		for d := range digits {
			starts[d+1] += starts[d]
		}
		for _, k := range from {
			to[starts[digit(k)]] = k
			starts[digit(k)]++
		}
		from, to = to, from
	}
	for i, k := range from {
		entries[i] = int(k.entry)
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
