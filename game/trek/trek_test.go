package trek

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
)

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 0)) }

func anyHP(species dex.Species) int { return 20 + species.BaseHP }

// bruteForce tries every path, ball and outcome. It keeps the caught cells
// themselves and scores them at the end, and so shares no step with the solver.
func bruteForce(p *Puzzle, row, lane int, bag Bag, caught []cell) float64 {
	if row == len(p.cells) {
		score := 0
		for _, c := range caught {
			score += c.points
		}
		for i, bonus := range p.bonuses {
			if len(slices.DeleteFunc(slices.Clone(caught), func(c cell) bool { return !c.counts[i] })) >= bonus.Catches {
				score += bonus.Points
			}
		}
		return float64(score)
	}
	best := 0.0
	for next := max(lane-1, 0); next <= min(lane+1, Lanes-1); next++ {
		for kind := range bag {
			if left, c := bag, p.cells[row][next]; left[kind] > 0 {
				left[kind]--
				hit, miss := bruteForce(p, row+1, next, left, append(slices.Clip(caught), c)), bruteForce(p, row+1, next, left, caught)
				best = max(best, c.chances[kind]*hit+(1-c.chances[kind])*miss)
			}
		}
	}
	return best
}

func TestTheSolverEqualsBruteForceOnSmallMaps(t *testing.T) {
	t.Parallel()
	for seed := range 20 {
		dice := seeded(seed)
		p, from := &Puzzle{cells: make([][Lanes]cell, 4), bonuses: bonusSizes}, Position{Lane: StartLane, Bag: []Bag{{1, 1, 1, 1}, {2, 1, 0, 1}, {0, 2, 2, 0}}[seed%3]}
		for row := range p.cells {
			for lane := range Lanes {
				p.cells[row][lane] = cell{
					points:  5 + dice.IntN(56),
					chances: [BallKinds]float64{dice.Float64(), dice.Float64(), dice.Float64(), 1},
					counts:  [MaxBonuses]bool{dice.IntN(3) == 0, dice.IntN(2) == 0, dice.IntN(3) > 0},
				}
			}
		}
		if got, want := p.Solve(from).Worth(from), bruteForce(p, 0, from.Lane, from.Bag, nil); math.Abs(got-want) > 1e-9 {
			t.Errorf("seed %d: got %v, want %v", seed, got, want)
		}
	}
}

// mostOnAPath walks every path.
func mostOnAPath(m *Map, d *dex.Dex, bonus Bonus, row, from int) (most int) {
	for lane := range Lanes {
		if row < Rows && Reachable(from, lane, 1) {
			count := mostOnAPath(m, d, bonus, row+1, lane)
			if bonus.Counts(d.At(m.Spots[row][lane].Entry)) {
				count++
			}
			most = max(most, count)
		}
	}
	return most
}

func TestEveryDealKeepsTheRules(t *testing.T) {
	t.Parallel()
	for seed, region := range slices.Repeat(dex.Regions(), 4) {
		d := region.Dex()
		m := dealer{d, anyHP, seeded(seed)}.deal()
		if !m.Valid(d) || m.Special.Multiplier() < 6 || m.Special == capture.Master {
			t.Fatalf("%s: %+v", region.ID, m)
		}
		var counts [MaxBonuses]int
		for _, row := range m.Spots {
			for _, spot := range row {
				chance := spot.Odds(d, capture.Poke).Catch().Float()
				if isEasiest := spot.HP == 1 && spot.Status == capture.Asleep; chance > mostChance || chance < leastChance && !isEasiest {
					t.Errorf("%s: %+v has a chance of %v", region.ID, spot, chance)
				}
				for i, counted := range m.cellOf(d.At(spot.Entry)).counts {
					if counted {
						counts[i]++
					}
				}
			}
		}
		types := []string{m.Bonuses[0].Type, m.Bonuses[1].Type, m.Bonuses[2].Type}
		if counts != [MaxBonuses]int{4, 5, 6} || len(slices.Compact(slices.Sorted(slices.Values(types)))) != MaxBonuses {
			t.Errorf("%s: %v of %v", region.ID, counts, types)
		}
		for _, bonus := range m.Bonuses {
			if mostOnAPath(m, d, bonus, 0, StartLane) < bonus.Catches {
				t.Errorf("%s: no path has %+v", region.ID, bonus)
			}
		}
	}
}

func TestAPokedexWithFewerTypesHasFewerBonuses(t *testing.T) {
	t.Parallel()
	for want, types := range map[int][][]string{1: {{"Grass"}}, 2: {{"Grass", "Bug"}}, 3: {{"Grass"}, {"Bug"}, {"Fire"}}} {
		var species []dex.Species
		for i, its := range types {
			species = append(species, dex.Species{Name: fmt.Sprint("Mossling ", i), Types: its})
		}
		d, err := dex.New(species)
		if err != nil {
			t.Fatal(err)
		}
		m := Deal(d, Deals, anyHP, seeded(want))
		if got := len(slices.DeleteFunc(slices.Clone(m.Bonuses[:]), func(b Bonus) bool { return b == Bonus{} })); got != want || !m.Valid(d) {
			t.Errorf("%v: %d bonuses, valid: %t", types, got, m.Valid(d))
		}
	}
}

func TestDifficultyOrdersTheSameFiveDeals(t *testing.T) {
	t.Parallel()
	var eases []float64
	for difficulty := range Deals {
		eases = append(eases, Deal(dex.Kanto(), difficulty+1, anyHP, seeded(1)).Puzzle(dex.Kanto()).ease())
	}
	slices.Reverse(eases)
	if !slices.IsSorted(eases) || len(slices.Compact(eases)) != Deals || eases[Deals-1] > 1 {
		t.Errorf("from the hardest, looking one row ahead gets %v of par", eases)
	}
}

func TestLookingOneRowAheadIsNotEnough(t *testing.T) {
	t.Parallel()
	const maps = 40
	var par, ease float64
	for seed := range maps {
		p := Deal(dex.Kanto(), Deals, anyHP, seeded(seed)).Puzzle(dex.Kanto())
		par, ease = par+p.Solve(Start()).Worth(Start())/maps, ease+p.ease()/maps
	}
	if t.Logf("par is %.0f, and one row ahead gets %.0f%% of it", par, 100*ease); ease > 0.85 {
		t.Error("that is too much")
	}
}
