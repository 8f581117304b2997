package dex

import (
	"cmp"
	"slices"
	"sync"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/tallgrass/tallgrass/game/message"
)

// Names are those of the built-in species and types in one language. The zero Names are English.
type Names struct {
	tag                       language.Tag
	speciesColumn, typeColumn int
}

// NamesIn is English for a language that the tables lack.
func NamesIn(tag language.Tag) Names {
	base, _ := tag.Base()
	script, _ := tag.Script()
	column := func(header []string) int {
		return max(0, slices.IndexFunc(header, func(name string) bool { return name == base.String() || name == base.String()+"-"+script.String() }))
	}
	return Names{tag, column(speciesNames()[0]), column(typeNames()[0])}
}

// Species is the name of an entry of [National].
func (n Names) Species(entry int) string {
	names := speciesNames()[1+entry]
	return cmp.Or(names[n.speciesColumn], names[0])
}

// Type translates one of the eighteen types from English. Any other stays as it was written.
func (n Names) Type(name string) string {
	for _, names := range typeNames()[1:] {
		if names[0] == name {
			return names[n.typeColumn]
		}
	}
	return name
}

// Name is an entry as players see it: in their language if the Pokédex is built in, and else as its maker wrote it.
func (d *Dex) Name(entry int) message.Message {
	if d.builtIn {
		return message.Of(message.Value{Kind: message.SpeciesKind, Number: int(d.records.rows[entry].number) - 1})
	}
	return message.Verbatim(d.At(entry).Label())
}

// SortKeys makes a function whose results sort in the language's alphabetical order, blind to case, accents and punctuation.
func (n Names) SortKeys() func(name string) string {
	const maxKey = 3 * MaxNameLength // enough for any alphabet; a name made of ligatures would take ten times as much
	if n.tag == language.Japanese {  // x/text's own table for it scrambles names with a long vowel, and the general one knows kana
		n.tag = language.Und
	}
	tag, _ := n.tag.SetTypeForKey("ka", "shifted") // fails only on a malformed key
	collator, buffer := collate.New(tag, collate.Loose), new(collate.Buffer)
	return func(name string) string {
		buffer.Reset()
		key := collator.KeyFromString(buffer, name)
		return string(key[:min(len(key), maxKey)])
	}
}

// NameRanks gives each entry its place among the names that a reader sees. The result is shared and must not be changed.
func (d *Dex) NameRanks(reader Names) []int32 {
	ranks, _ := d.nameRanks.LoadOrStore(reader, sync.OnceValue(func() []int32 {
		keyOf, keys := reader.SortKeys(), make([]string, d.Len())
		for entry, s := range d.All() {
			name := s.Label()
			if d.builtIn {
				name = reader.Species(s.Number - 1)
			}
			keys[entry] = keyOf(name)
		}
		sorted, ranks := slices.Sorted(slices.Values(keys)), make([]int32, len(keys))
		for entry, key := range keys {
			rank, _ := slices.BinarySearch(sorted, key)
			ranks[entry] = int32(rank)
		}
		return ranks
	}))
	return ranks.(func() []int32)()
}
