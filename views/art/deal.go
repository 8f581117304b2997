package art

import (
	"cmp"
	"crypto/sha256"

	"github.com/tallgrass/tallgrass/game/dex"
)

// salt deals the traits. Any value works; this one suits the first 151 species.
const salt = "1 "

// LookOf gives an entry its look. Its colour and types are its own, its size
// comes from its stage, and its face and markings from a hash of its family's name.
func LookOf(d *dex.Dex, entry int) Look {
	s, family := d.At(entry), lineageOf(d, entry)
	own, shared := hashOf(s.Label()), hashOf(family.founder.Name)

	var l Look
	for t := firstFamilyTrait; t < traitCount; t++ {
		l.set(t, int(shared[t]))
	}
	l.set(poseTrait, int(own[poseTrait]))
	l.set(firstTypeTrait, featureIndex(s.Types[0]))
	l.set(secondTypeTrait, featureIndex(s.Types[len(s.Types)-1]))
	l.set(growthTrait, int(family.growth()))
	if s.IsLegend() {
		l.set(legendTrait, 1)
	}

	// What the data leaves open goes by the founder's type.
	usual := features[featureIndex(family.founder.Types[0])]
	familyColor := cmp.Or(family.founder.Color, dealt(usual.colors, shared[colorTrait]))
	l.set(accentColorTrait, paletteIndex(familyColor))
	l.set(colorTrait, paletteIndex(cmp.Or(s.Color, familyColor)))

	l.kind = kindOf(s, family.founder, dealt(usual.shapes, shared[shapeByte]), shared[kindByte])
	return l
}

// kindOf goes by a label wherever there is one, and deals only to invented species.
func kindOf(s, founder dex.Species, usual dex.Shape, luck byte) int {
	if own, found := labelOf(s); found {
		return own.kind
	}
	shape := cmp.Or(s.Shape, founder.Shape, usual)
	if inherited, found := labelOf(founder); found && shape == founder.Shape {
		return inherited.kind
	}
	return dealt(kindsOfShape(shape), luck)
}

// The bytes of a family's hash that deal no trait.
const (
	shapeByte = traitCount + iota
	kindByte
)

func hashOf(name string) [sha256.Size]byte { return sha256.Sum256([]byte(salt + name)) }

func dealt[Row any](rows []Row, luck byte) Row { return rows[int(luck)%len(rows)] }
