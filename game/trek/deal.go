package trek

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
)

// Deals is how many maps are dealt to choose one.
const Deals = 5

const (
	spare = 2  // how many more of its type a map holds than a bonus needs
	tries = 50 // for a creature or a type that suits; a small Pokédex may have none

	// The chances with a Poké Ball that HP and status are dealt for.
	leastChance, mostChance = 0.30, 0.85
)

// Deal deals several maps and returns one by its difficulty, from 1 for the easiest to Deals for the
// hardest. A map is the harder, the worse a player does on it who looks only one row ahead.
func Deal(d *dex.Dex, difficulty int, maxHP func(dex.Species) int, dice *rand.Rand) *Map {
	type rated struct {
		*Map
		ease float64
	}
	maps := make([]rated, Deals)
	for i := range maps {
		m := dealer{d, maxHP, dice}.deal()
		maps[i] = rated{m, m.Puzzle(d).ease()}
	}
	slices.SortStableFunc(maps, func(a, b rated) int { return cmp.Compare(b.ease, a.ease) })
	return maps[difficulty-1].Map
}

type dealer struct {
	dex   *dex.Dex
	maxHP func(dex.Species) int
	dice  *rand.Rand
}

func (d dealer) deal() *Map {
	m := &Map{Special: specials[d.dice.IntN(len(specials))]}
	groups := d.bonusTypes()
	for i, group := range groups {
		m.Bonuses[i] = bonusSizes[i]
		m.Bonuses[i].Type = group.Name
	}
	entries := d.creatures(m, groups)
	for shuffled := false; !shuffled || !m.hasAPathToEachBonus(d.dex); shuffled = true {
		for place, i := range d.dice.Perm(len(entries)) {
			m.Spots[place/Lanes][place%Lanes].Entry = entries[i]
		}
	}
	for row := range Rows {
		for lane := range Lanes {
			m.Spots[row][lane] = d.spot(m.Spots[row][lane].Entry)
		}
	}
	return m
}

// bonusTypes prefers types that have enough different creatures for their bonus, and that not nearly all have.
func (d dealer) bonusTypes() (groups []dex.TypeGroup) {
	left := slices.Clone(d.dex.Types())
	for _, bonus := range bonusSizes[:min(MaxBonuses, len(left))] {
		i := leastBad(func() int { return d.dice.IntN(len(left)) }, func(i int) int {
			return max(0, bonus.Catches+spare-len(left[i].Entries)) + max(0, len(left[i].Entries)-d.dex.Len()*3/4)
		})
		groups = append(groups, left[i])
		left = slices.Delete(left, i, i+1)
	}
	return groups
}

// creatures draws those of the bonuses' types, and then others. Where the Pokédex
// allows, none comes twice and none is one more of a type that has all it needs.
func (d dealer) creatures(m *Map, groups []dex.TypeGroup) (entries []int) {
	var counts [MaxBonuses]int
	add := func(draw func() int) {
		entry := leastBad(draw, func(entry int) (faults int) {
			for i, counted := range m.cellOf(d.dex.At(entry)).counts {
				if counted && counts[i] >= m.Bonuses[i].Catches+spare {
					faults += 2
				}
			}
			if slices.Contains(entries, entry) {
				faults++
			}
			return faults
		})
		for i, counted := range m.cellOf(d.dex.At(entry)).counts {
			if counted {
				counts[i]++
			}
		}
		entries = append(entries, entry)
	}
	for i, group := range groups {
		for counts[i] < m.Bonuses[i].Catches+spare {
			add(func() int { return group.Entries[d.dice.IntN(len(group.Entries))] })
		}
	}
	for len(entries) < Rows*Lanes {
		add(func() int { return d.dice.IntN(d.dex.Len()) })
	}
	return entries
}

// leastBad draws until a draw has no faults, or else returns the one with the fewest.
func leastBad(draw func() int, faults func(int) int) int {
	best := draw()
	for i, fewest := 0, faults(best); i < tries && fewest > 0; i++ {
		if next := draw(); faults(next) < fewest {
			best, fewest = next, faults(next)
		}
	}
	return best
}

func (m *Map) hasAPathToEachBonus(d *dex.Dex) bool {
	for _, bonus := range m.Bonuses {
		var most [Lanes]int // of the type, on a path from each lane of a row to the end
		for _, row := range slices.Backward(m.Spots[:]) {
			ahead := most
			for lane, spot := range row {
				if most[lane] = slices.Max(ahead[max(lane-1, 0):min(lane+2, Lanes)]); bonus.Counts(d.At(spot.Entry)) {
					most[lane]++
				}
			}
		}
		if slices.Max(most[:]) < bonus.Catches {
			return false
		}
	}
	return true
}

// spot gives a creature HP and a status. One that is too rare for leastChance is as easy as it can be.
func (d dealer) spot(entry int) Spot {
	maxHP, statuses := d.maxHP(d.dex.At(entry)), capture.Statuses()
	var fitting []Spot
	for _, status := range []capture.Status{capture.Healthy, statuses[d.dice.IntN(len(statuses))], capture.Asleep} {
		for tenths := range 11 {
			s := Spot{Entry: entry, MaxHP: maxHP, HP: max(1, maxHP*tenths/10), Status: status}
			if chance := s.Odds(d.dex, capture.Poke).Catch().Float(); chance >= leastChance && chance <= mostChance {
				fitting = append(fitting, s)
			}
		}
	}
	if len(fitting) == 0 {
		return Spot{Entry: entry, MaxHP: maxHP, HP: 1, Status: capture.Asleep}
	}
	return fitting[d.dice.IntN(len(fitting))]
}
