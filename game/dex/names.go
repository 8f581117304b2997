package dex

import (
	"cmp"
	"slices"

	"golang.org/x/text/language"

	"github.com/tallgrass/tallgrass/game/message"
)

// Names are those of the built-in species and types in one language. The zero Names are English.
type Names struct{ speciesColumn, typeColumn int }

// NamesIn is English for a language that the tables lack.
func NamesIn(tag language.Tag) Names {
	base, _ := tag.Base()
	script, _ := tag.Script()
	column := func(header []string) int {
		return max(0, slices.IndexFunc(header, func(name string) bool { return name == base.String() || name == base.String()+"-"+script.String() }))
	}
	return Names{column(speciesNames()[0]), column(typeNames()[0])}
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
