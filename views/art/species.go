package art

import (
	"cmp"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"github.com/tallgrass/tallgrass/game/dex"
)

// salt goes into the hash that chooses traits. Any value works; this one suits the first 151 species.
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
	familyColor := cmp.Or(family.founder.Color, choose(usual.colors, shared[colorTrait]))
	l.set(accentColorTrait, paletteIndex(familyColor))
	l.set(colorTrait, paletteIndex(cmp.Or(s.Color, familyColor)))

	l.kind = kindOf(s, family.founder, choose(usual.shapes, shared[shapeByte]), shared[kindByte])
	return l
}

// kindOf goes by a label wherever there is one, and chooses by hash only for invented species.
func kindOf(s, founder dex.Species, usual dex.Shape, hash byte) int {
	if own, found := labelOf(s); found {
		return own.kind
	}
	shape := cmp.Or(s.Shape, founder.Shape, usual)
	if inherited, found := labelOf(founder); found && shape == founder.Shape {
		return inherited.kind
	}
	return choose(kindsOfShape(shape), hash)
}

// The bytes of a family's hash that choose no trait.
const (
	shapeByte = traitCount + iota
	kindByte
)

func hashOf(name string) [sha256.Size]byte { return sha256.Sum256([]byte(salt + name)) }

func choose[Row any](rows []Row, hash byte) Row { return rows[int(hash)%len(rows)] }

// A growth is how far a creature has come towards the grandest of its family.
type growth int

const (
	newborn   growth = 0
	young     growth = 2  // the first of two stages
	halfGrown growth = 5  // the second of three
	adult     growth = 6  // one that never evolves
	elder     growth = 9  // the second of two
	fullGrown growth = 10 // the last of three or more
)

// between is as far from one size to another as the creature has grown.
func (g growth) between(smallest, largest float64) float64 {
	return smallest + (largest-smallest)*float64(g)/float64(fullGrown)
}

// body chooses among a kind's bodies.
func (g growth) body(bodies []body) body {
	return bodies[min(int(g)*len(bodies)/int(fullGrown), len(bodies)-1)]
}

// A lineage is where an entry stands in its family.
type lineage struct {
	founder       dex.Species
	stage, stages int
	bornGrown     bool
	legend        bool
}

// lineageOf also counts the built-in stages that the Pokédex leaves out, so that
// Pikachu looks the same with Pichu as without.
func lineageOf(d *dex.Dex, entry int) lineage {
	l := lineage{founder: d.At(d.FirstStage(entry)), legend: d.At(entry).IsLegend()}
	l.stage, l.stages = d.Stage(entry)
	if first, builtIn := l.founder.NationalEntry(); builtIn {
		national := dex.National()
		nth, of := national.Stage(first)
		l.founder = national.At(national.FirstStage(first))
		l.stage, l.stages = l.stage+nth-1, max(l.stages+nth-1, of)
		l.bornGrown = labels()[national.FirstStage(first)].bornGrown
	}
	return l
}

func (l lineage) growth() growth {
	first, last := newborn, fullGrown
	switch {
	case l.stages == 1 && l.legend:
		return fullGrown
	case l.stages == 1:
		return adult
	case l.bornGrown:
		first = adult
	case l.stages == 2:
		first, last = young, elder
	}
	return first + (last-first)*growth(l.stage-1)/growth(l.stages-1)
}

//go:embed labels.txt
var labelsText string

// A label says what a built-in species is drawn as.
type label struct {
	kind      int
	bornGrown bool
}

// labels holds one for each entry of the National Pokédex.
var labels = sync.OnceValue(func() []label {
	all, err := parseLabels(labelsText)
	if err != nil {
		panic(fmt.Errorf("the built-in labels are damaged: %w", err))
	}
	return all
})

func labelOf(s dex.Species) (label, bool) {
	entry, builtIn := s.NationalEntry()
	if !builtIn {
		return label{}, false
	}
	return labels()[entry], true
}

func parseLabels(text string) ([]label, error) {
	given := map[int]label{}
	for line := range strings.Lines(text) {
		kindName, names, found := strings.Cut(line, ":")
		if !found || strings.HasPrefix(line, "#") {
			continue
		}
		for name := range strings.SplitSeq(names, ",") {
			entry, known := dex.Species{Name: name}.NationalEntry()
			if _, repeated := given[entry]; repeated || !known || kindIndex(kindName) < 0 {
				return nil, fmt.Errorf("%q as a %s is unknown or repeated", name, kindName)
			}
			given[entry] = label{kind: kindIndex(kindName), bornGrown: strings.Contains(name, "+")}
		}
	}
	return inheritLabels(given)
}

// inheritLabels gives a species with no label that of the stage before it.
func inheritLabels(given map[int]label) ([]label, error) {
	national := dex.National()
	all := make([]label, national.Len())
	for entry, s := range national.All() {
		from := entry
		l, found := given[from]
		for !found {
			if from, found = national.EarlierStage(from); !found {
				return nil, fmt.Errorf("%s has no kind", s.Name)
			}
			l, found = given[from]
		}
		all[entry] = l
	}
	return all, nil
}
