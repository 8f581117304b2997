package art

import (
	"cmp"
	"fmt"
)

// The origin is on the ground, between the creature's feet.
const creatureFrame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-64 -119 128 128">` +
	`<g fill="none" stroke="%s" stroke-width="%g" stroke-linecap="round" stroke-linejoin="round">%s</g></svg>`

// How much of the frame a creature fills.
const (
	smallestSize, largestSize     = .74, .97
	smallestLegend, largestLegend = .98, 1.03
)

// SVG draws the creature on a transparent square.
func (l Look) SVG() []byte {
	k := kinds[l.kind]
	b := l.growth().body(k.bodies)
	picture := part(fmt.Sprintf(`<g transform="scale(%.3g)">%s</g>`, l.size()*cmp.Or(b.zoom, 1), l.figure(k, b)))
	if l.is(legendTrait) {
		picture = aura(pick(l, firstTypeTrait, features).sky) + picture
	}
	if l.is(shinyTrait) {
		picture += sparkles
	}
	return []byte(l.painter().Replace(fmt.Sprintf(creatureFrame, ink, outlineWeight, picture)))
}

func (l Look) growth() growth { return growth(l.traits[growthTrait]) }

func (l Look) size() float64 {
	if l.is(legendTrait) {
		return l.growth().between(smallestLegend, largestLegend)
	}
	return l.growth().between(smallestSize, largestSize)
}

func (l Look) figure(k kind, b body) part {
	marks := l.typeMarks(k, b)
	coloring := b.flank.place(pick(l, markingTrait, markings)) + b.belly

	figure := groundShadow(cmp.Or(b.footprint, 30)) + marks.wings(b.shoulders) + placeAll(b.tails, marks.tail) + b.behind
	if b.face != nil {
		return figure + l.head(k, *b.face, coloring, marks.crest, 0) + b.front
	}
	return figure + shaded("t", b.torso, coloring) + b.over + l.heads(k, b.necks, marks.crest) + b.front
}

// A pose is how far a head is tilted.
var poses = []float64{0, -7, 6, -4, 3, -2, 5}

func (l Look) heads(k kind, necks []spot, crest part) part {
	s := k.head.skull
	if s.outline == "" {
		s = pick(l, skullTrait, inventedSkulls)
	}
	var all part
	for nth, neck := range necks {
		neck.turn += pick(l, poseTrait, poses)
		neck.scale = cmp.Or(neck.scale, 1) * l.growth().between(1.1, .94) // the young have large heads
		all += neck.place(l.head(k, s, "", crest, nth))
	}
	return all
}

// head draws the nth of a creature's heads, each in a mood of its own.
func (l Look) head(k kind, s skull, coloring, crest part, nth int) part {
	l.set(mouthTrait, int(l.traits[mouthTrait])+nth)
	h := k.head
	if h.invented {
		h.ears, h.mask = pick(l, earsTrait, inventedEars), pick(l, maskTrait, masks)
	}
	face := l.drawEyes(k, s, fmt.Sprint("e", nth)) + spot{x: s.snout}.place(cmp.Or(h.mouth, pick(l, mouthTrait, mouths)))
	return h.mane + s.top.place(mirrored(s.ear.place(h.ears))) +
		shaded(fmt.Sprint("h", nth), s.outline, coloring+s.face.place(h.mask)) +
		s.top.place(cmp.Or(h.hat, crest)) + s.face.place(face)
}

func (l Look) drawEyes(k kind, s skull, id string) part {
	e := pick(l, eyesTrait, eyes)
	if k.head.eyes != nil {
		e = *k.head.eyes
	}
	e.spread += s.eyeGap
	if l.growth() >= adult && !k.gentle {
		return e.frown(id)
	}
	return e.draw()
}
