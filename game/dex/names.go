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

// Ranks gives each of the texts its place in the language's alphabetical order, blind to case, accents and punctuation.
func (n Names) Ranks(texts []string) []int32 {
	tag, _ := n.tag.SetTypeForKey("ka", "shifted") // fails only on a malformed key
	collator, keys := collate.New(tag, collate.Loose), make([]string, len(texts))
	var buffer collate.Buffer
	for i, text := range texts {
		buffer.Reset()
		keys[i] = string(collator.KeyFromString(&buffer, text))
	}
	sorted, ranks := slices.Sorted(slices.Values(keys)), make([]int32, len(texts))
	for i, key := range keys {
		rank, _ := slices.BinarySearch(sorted, key)
		ranks[i] = int32(rank)
	}
	return ranks
}

// NameRanks are the Ranks of the entries' names, as their reader sees them. The result is shared and must not be changed.
func (d *Dex) NameRanks(reader Names) []int32 {
	ranks, _ := d.nameRanks.LoadOrStore(reader, sync.OnceValue(func() []int32 {
		names := make([]string, d.Len())
		for entry, s := range d.All() {
			if names[entry] = s.Label(); d.builtIn {
				names[entry] = reader.Species(s.Number - 1)
			}
		}
		return reader.Ranks(names)
	}))
	return ranks.(func() []int32)()
}
