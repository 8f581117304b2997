package art

import "github.com/tallgrass/tallgrass/game/dex"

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
