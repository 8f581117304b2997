package art

import "cmp"

// A source says where a crest, tail or wing comes from.
type source int

const (
	plain source = iota // no type: an ordinary tail, and no crest or wing
	firstType
	secondType
)

// An outfit shares out a body's places among the creature's types.
type outfit struct{ crest, tail, wing source }

// Every outfit shows both types on the bodies that it is meant for.
var (
	tailOutfits = []outfit{
		{crest: firstType, tail: secondType},
		{crest: secondType, tail: firstType},
	}
	wingOutfits = []outfit{
		{crest: firstType, wing: secondType},
		{crest: secondType, wing: firstType},
	}
	flierOutfits = []outfit{
		{crest: firstType, wing: secondType},
		{tail: firstType, wing: secondType},
	}
	allOutfits = []outfit{
		{crest: firstType, tail: secondType},
		{crest: firstType, tail: secondType},
		{crest: secondType, tail: firstType},
		{crest: firstType, wing: secondType},
		{crest: firstType, wing: secondType},
		{tail: secondType, wing: firstType},
	}
)

// attire is the parts that an outfit comes to.
type attire struct{ crest, tail, wing part }

func (l Look) dress(p plan, b body) attire {
	first, second := pick(l, firstTypeTrait, features), pick(l, secondTypeTrait, features)
	sources := [...]attire{plain: {}, firstType: l.attireOf(first), secondType: l.attireOf(second)}
	o := pick(l, outfitTrait, outfitsFor(b, second))
	return attire{
		crest: sources[o.crest].crest,
		tail:  cmp.Or(sources[o.tail].tail, pick(l, tailTrait, p.tails)),
		wing:  sources[o.wing].wing,
	}
}

func (l Look) attireOf(f feature) attire {
	return attire{pick(l, crestTrait, f.crests), pick(l, tailTrait, f.tails), pick(l, wingTrait, f.wings)}
}

func outfitsFor(b body, second feature) []outfit {
	switch {
	case len(b.shoulders) == 0:
		return tailOutfits
	case len(b.tails) == 0:
		return wingOutfits
	case second.flies:
		return flierOutfits
	default:
		return allOutfits
	}
}
