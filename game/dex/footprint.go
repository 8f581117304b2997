package dex

import "unsafe"

// Footprint is about how many bytes of memory the Pokédex takes, for those who keep many.
// It counts the indexes before they are made, and so never changes.
func (d *Dex) Footprint() int {
	const smallParts, perTraits = 2 << 10, 64
	bytes := smallParts + len(d.records.text) + bytesOf(d.records.rows) + bytesOf(d.records.traits) + len(d.records.traits)*perTraits +
		bytesOf(d.kin) + bytesOf(d.later) + bytesOf(d.types) + d.Len()*int(unsafe.Sizeof(letters{})+unsafe.Sizeof(int32(0)))
	for _, group := range d.types {
		bytes += len(group.Name) + bytesOf(group.Entries)
	}
	for _, population := range d.places {
		bytes += bytesOf(population.members.words) + bytesOf(population.ordinary.words) + bytesOf(population.entries) + bytesOf(population.cumulative)
	}
	return bytes
}

// bytesOf is the room that a slice's own elements take.
func bytesOf[T any](s []T) int { return cap(s) * int(unsafe.Sizeof(*new(T))) }
