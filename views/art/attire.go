package art

import "slices"

// attire is how a creature's types show on it.
type attire struct {
	crest, tail     part
	wing, innerWing part
}

// wings covers the shoulders. A second one on the same side takes the inner wing.
func (a attire) wings(shoulders []spot) part {
	var all part
	for nth, shoulder := range shoulders {
		if nth > 0 && !shoulder.flip {
			all += shoulder.place(a.innerWing)
		} else {
			all += shoulder.place(a.wing)
		}
	}
	return all
}

// dress shows the first type on the head, and the second on the back or else
// as the tail. A lone type spreads to the back once the creature is grown.
func (l Look) dress(k kind, b body) attire {
	shown := slices.DeleteFunc(
		[]feature{pick(l, firstTypeTrait, features), pick(l, secondTypeTrait, features)},
		func(f feature) bool { return f.typeName == "normal" || slices.Contains(k.evident, f.typeName) },
	)
	if len(shown) == 0 {
		return attire{crest: l.plainCrest(k), tail: k.tail}
	}
	first, second := shown[0], shown[len(shown)-1]
	secondUnseen := first.typeName != second.typeName || k.head.hat != ""
	worn := attire{crest: l.crest(first), tail: k.tail}
	if secondUnseen || l.growth() >= halfGrown {
		worn.wing, worn.innerWing = l.wing(second), l.wing(first)
	}
	if k.tail == "" || secondUnseen && len(b.shoulders) == 0 {
		worn.tail = pick(l, tailTrait, second.tails)
	}
	return worn
}

func (l Look) crest(f feature) part {
	return spot{scale: l.growth().between(.85, 1.15)}.place(pick(l, crestTrait, f.crests))
}

func (l Look) wing(f feature) part {
	return spot{scale: l.growth().between(.65, 1.1)}.place(pick(l, wingTrait, f.wings))
}

// plainCrest is the tuft or plume that age brings when no type has more to show.
func (l Look) plainCrest(k kind) part {
	if l.growth() < halfGrown && !k.head.fanciful || slices.Contains(k.evident, "bug") {
		return ""
	}
	return l.crest(pick(l, secondTypeTrait, features))
}
