package art

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
)

// A kind is a sort of creature that one could name: a mouse, a crab, a ghost.
// What a kind leaves open, the family's hash chooses.
type kind struct {
	name    string
	shape   dex.Shape // an invented species of this shape may get the kind
	bodies  []body    // from the youngest to the most grown
	head    head
	tail    part     // if none, a type provides it
	implied []string // types that need no mark on it: a bird plainly flies
	gentle  bool     // it grows up without a frown
}

var (
	flier        = []string{"flying"}
	insect       = []string{"bug"}
	flyingInsect = []string{"bug", "flying"}
)

var kinds = slices.Concat(mammalKinds, scalyKinds, birdKinds, bugKinds, seaKinds, plantKinds, folkKinds, thingKinds)

func kindIndex(name string) int {
	return slices.IndexFunc(kinds, func(k kind) bool { return k.name == name })
}

// kindsOfShape lists the positions of the kinds that a shape may get.
func kindsOfShape(shape dex.Shape) []int {
	var found []int
	for i, k := range kinds {
		if k.shape == shape {
			found = append(found, i)
		}
	}
	return found
}

// A body stands on the origin, facing the viewer or the left. Its parts are
// listed from back to front.
type body struct {
	footprint float64 // half the shadow's width, if unusual
	zoom      float64 // to fill the frame or to stay in it; 0 stands for 1
	shoulders []spot  // where a type's wings go
	tails     []spot
	behind    part
	torso     path
	flank     spot // the middle of the markings
	belly     part // cut to the torso
	over      part
	necks     []spot // the middle of each head
	face      *skull // instead of torso and necks, for a body that is all head
	front     part
}

// backed is the body with something more behind it.
func (b body) backed(p part) body {
	b.behind = p + b.behind
	return b
}

// wearing is the body with something more on its torso.
func (b body) wearing(p part) body {
	b.over += p
	return b
}

// holding is the body with something more in front of it.
func (b body) holding(p part) body {
	b.front += p
	return b
}

// tailed is the body with a place for a type's tail.
func (b body) tailed(at spot) body {
	b.tails = []spot{at}
	return b
}

// winged is the body with wings of its own, which leave no room for a type's.
func (b body) winged(wings part) body {
	b.shoulders = nil
	return b.backed(wings)
}

// A head is what a kind wears above the neck, from back to front. The mane is
// measured from the middle of the skull, the hat from its top, and the mask and
// mouth from between the eyes.
type head struct {
	mane     part
	ears     part // the right one
	skull    skull
	mask     part // cut to the skull
	hat      part // instead of a type's crest
	eyes     *eye
	mouth    part
	invented bool // no real creature's, so the family's hash chooses ears and a mask too
}
