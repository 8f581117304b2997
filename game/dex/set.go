package dex

import (
	"encoding/base64"
	"encoding/binary"
	"iter"
	"math/bits"
	"slices"

	"github.com/tallgrass/tallgrass/game/message"
)

const wordBits = 64

// Set is an immutable set of entries, at one bit each. The zero Set is empty.
type Set struct{ words []uint64 }

// Has reports whether the entry is in the set.
func (s Set) Has(entry int) bool {
	return entry >= 0 && s.word(entry/wordBits)>>(entry%wordBits)&1 == 1
}

// With returns the set with the entry added.
func (s Set) With(entry int) Set {
	grown := Set{slices.Clone(s.words)}
	grown.add(entry)
	return grown
}

// Len counts the entries.
func (s Set) Len() int { return s.CountWithout(Set{}) }

// CountWithout counts the entries that are not in other.
func (s Set) CountWithout(other Set) int {
	count := 0
	for i, word := range s.words {
		count += bits.OnesCount64(word &^ other.word(i))
	}
	return count
}

// All yields the entries in order.
func (s Set) All() iter.Seq[int] { return s.Without(Set{}) }

// Without yields, in order, the entries that are not in other.
func (s Set) Without(other Set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s.words {
			for word &^= other.word(i); word != 0; word &= word - 1 {
				if !yield(i*wordBits + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// Equal reports whether both sets hold the same entries.
func (s Set) Equal(other Set) bool {
	return s.CountWithout(other) == 0 && other.CountWithout(s) == 0
}

// MarshalText writes the bits in base64, entry 0 in the first byte's lowest bit.
func (s Set) MarshalText() ([]byte, error) {
	raw, err := binary.Append(nil, binary.LittleEndian, s.words)
	return base64.StdEncoding.AppendEncode(nil, raw), err
}

// UnmarshalText reads what MarshalText wrote.
func (s *Set) UnmarshalText(text []byte) error {
	raw, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil || len(raw)%8 != 0 || len(raw)*8 > MaxEntries+wordBits {
		return message.New("dex.damaged-set")
	}
	s.words = make([]uint64, len(raw)/8)
	_, err = binary.Decode(raw, binary.LittleEndian, s.words)
	return err
}

func (s Set) word(i int) uint64 {
	if i >= len(s.words) {
		return 0
	}
	return s.words[i]
}

// add is for sets that nobody else holds yet.
func (s *Set) add(entry int) {
	for len(s.words) <= entry/wordBits {
		s.words = append(s.words, 0)
	}
	s.words[entry/wordBits] |= 1 << (entry % wordBits)
}
