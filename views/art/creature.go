package art

import (
	"cmp"
	"fmt"
)

// The origin is on the ground, between the creature's feet.
const creatureFrame = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-64 -119 128 128">` +
	`<ellipse rx="%g" ry="6" opacity=".16"/>` +
	`<g fill="none" stroke="%s" stroke-width="%g" stroke-linecap="round" stroke-linejoin="round">%s</g></svg>`

// SVG draws the creature on a transparent square.
func (l Look) SVG() []byte {
	p := pick(l, shapeTrait, plans)
	b := pick(l, bodyTrait, p.bodies)
	worn := l.dress(p, b)
	marking := pick(l, markingTrait, markings)

	figure := placeAll(b.shoulders, worn.wing) + placeAll(b.tails, worn.tail) + b.behind +
		shaded("t", b.torso, b.flank.place(marking)+b.belly) + b.over +
		l.heads(p, b, worn.crest) + b.front

	svg := fmt.Sprintf(creatureFrame, cmp.Or(b.footprint, 30), ink, outlineWeight, figure)
	painter := pick(l, colorTrait, palettes).painter(int(l.traits[shadeTrait]), int(l.traits[accentTrait]))
	return []byte(painter.Replace(svg))
}

// A pose varies how a head sits on its neck.
type pose struct{ tilt, size float64 }

var poses = []pose{{0, 1}, {-7, 1}, {6, 1}, {0, 1.08}, {-5, 1.07}, {4, .94}, {-3, .94}}

func (l Look) heads(p plan, b body, crest part) part {
	if b.face != nil {
		return l.head(p, b, *b.face, crest)
	}
	posed := pick(l, poseTrait, poses)
	var all part
	for i, neck := range b.necks {
		neck.turn += posed.tilt
		neck.scale = cmp.Or(neck.scale, 1) * posed.size
		all += neck.place(l.sibling(i).head(p, b, pick(l, skullTrait, p.skulls), crest))
	}
	return all
}

// sibling is the look of the nth of several heads, each in a mood of its own.
func (l Look) sibling(n int) Look {
	l.set(eyesTrait, int(l.traits[eyesTrait])+n)
	l.set(mouthTrait, int(l.traits[mouthTrait])+n)
	return l
}

func (l Look) head(p plan, b body, s skull, crest part) part {
	e := pick(l, eyesTrait, eyes)
	face := e.draw() + spot{x: s.snout}.place(pick(l, mouthTrait, p.mouths))
	coloring := s.face.place(pick(l, maskTrait, masks))
	if b.face != nil {
		coloring = b.flank.place(pick(l, markingTrait, markings)) + b.belly + coloring
	}
	id := fmt.Sprint("h", l.traits[eyesTrait]) // no two heads have the same eyes
	return s.top.place(mirrored(s.ear.place(pick(l, earsTrait, p.ears)))) +
		shaded(id, s.outline, coloring) + s.top.place(crest) + s.face.place(face)
}
