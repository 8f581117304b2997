package dex

import (
	"bytes"
	"cmp"
	"slices"
)

// CompareNames orders two entries by name, blind to case, accents and punctuation.
func (d *Dex) CompareNames(a, b int) int { return cmp.Compare(d.NameRank(a), d.NameRank(b)) }

// NameRank counts the entries that CompareNames puts before this one.
func (d *Dex) NameRank(entry int) int { return int(d.nameRanks()[entry]) }

func (d *Dex) rankNames() []int32 {
	labels, order := make([][]byte, d.Len()), make([]int32, d.Len())
	var label []byte
	for entry, s := range d.All() {
		label = folding.appendLabel(label[:0], &s)
		labels[entry], order[entry] = bytes.Clone(label), int32(entry)
	}
	slices.SortFunc(order, func(a, b int32) int { return bytes.Compare(labels[a], labels[b]) })
	ranks, rank := make([]int32, d.Len()), 0
	for place, entry := range order {
		if !bytes.Equal(labels[entry], labels[order[rank]]) {
			rank = place
		}
		ranks[entry] = int32(rank)
	}
	return ranks
}
