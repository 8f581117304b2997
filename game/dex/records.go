package dex

import (
	"strings"
	"unsafe"
)

// records holds a Pokédex's species in a sixth of the room that a []Species takes. It
// copies their text, which may be cut from a whole file and would keep that in memory.
type records struct {
	rows   []record
	text   string // each row's name, form, description and picture, end to end
	traits []traits
}

// record's fields are as narrow as Validate allows.
type record struct {
	number, evolvesFrom              int32
	traits, textStart                uint32
	name, form, description, picture uint16 // lengths in the text
	baseHP                           uint16
	percent, rate                    uint8
}

// traits is what many species have in common.
type traits struct {
	types  []string
	color  Color
	shape  Shape
	home   Habitat
	legend *bool
}

// traitsKey tells traits apart by their values.
type traitsKey struct {
	types              [2]string
	color              Color
	shape              Shape
	home               Habitat
	legend, saysLegend bool
}

func newRecords(species []Species) records {
	var text strings.Builder
	size := 0
	for _, s := range species {
		size += len(s.Name) + len(s.Form) + len(s.Description) + len(s.Picture)
	}
	text.Grow(size)
	write := func(s string) uint16 {
		text.WriteString(s)
		return uint16(len(s))
	}

	r, known := records{rows: make([]record, len(species))}, map[traitsKey]uint32{}
	for entry, s := range species {
		key := traitsKey{color: s.Color, shape: s.Shape, home: s.Home, legend: s.IsLegend(), saysLegend: s.Legend != nil}
		copy(key.types[:], s.Types)
		index, found := known[key]
		if !found {
			index = uint32(len(r.traits))
			known[key] = index
			r.traits = append(r.traits, traits{s.Types, clone(s.Color), clone(s.Shape), clone(s.Home), s.Legend})
		}
		row := record{
			number: int32(s.Number), evolvesFrom: int32(s.EvolvesFrom), traits: index, textStart: uint32(text.Len()),
			baseHP: uint16(s.BaseHP), percent: uint8(s.CatchPercent), rate: uint8(s.CaptureRate),
		}
		row.name, row.form, row.description, row.picture = write(s.Name), write(s.Form), write(s.Description), write(string(s.Picture))
		r.rows[entry] = row
	}
	r.text = text.String()
	return r
}

func clone[S ~string](s S) S { return S(strings.Clone(string(s))) }

// at allocates nothing.
func (r *records) at(entry int) Species {
	row := &r.rows[entry]
	t := &r.traits[row.traits]
	form := row.textStart + uint32(row.name)
	description := form + uint32(row.form)
	picture := description + uint32(row.description)
	return Species{
		Number: int(row.number), Name: r.text[row.textStart:form], Form: r.text[form:description], Types: t.types,
		CatchPercent: int(row.percent), CaptureRate: int(row.rate), BaseHP: int(row.baseHP), Color: t.color, Shape: t.shape,
		EvolvesFrom: int(row.evolvesFrom), Legend: t.legend, Home: t.home,
		Description: r.text[description:picture], Picture: PictureID(r.text[picture : picture+uint32(row.picture)]),
	}
}

// Footprint is about how many bytes of memory the Pokédex takes, for those who keep many.
// It counts the indexes before they are made, and so never changes.
func (d *Dex) Footprint() int {
	const smallParts, perTraits = 2 << 10, 64
	const perEntry = 40 + 2*4 + 8 // its searchRow, its rank by name in two languages, and its place among later stages
	bytes := smallParts + len(d.records.text) + bytesOf(d.records.rows) + bytesOf(d.records.traits) + len(d.records.traits)*perTraits +
		bytesOf(d.relatives) + bytesOf(d.later) + bytesOf(d.types) + d.Len()*perEntry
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
