package score

import (
	"math"
	"testing"
)

func TestPoints(t *testing.T) {
	for percent, want := range map[int]int{0: 100, 2: 100, 3: 100, 8: 38, 16: 19, 24: 13, 40: 8, 100: 3} {
		if got := Points(percent); got != want {
			t.Errorf("%d%% is worth %d, want %d", percent, got, want)
		}
	}
}

// bruteForce walks every meeting, ball and result to the end, and remembers nothing.
func bruteForce(percents []int, bonus [Kinds]int, bag Bag, score float64) float64 {
	if bag == (Bag{}) {
		return score
	}
	sum := 0.0
	for _, percent := range percents {
		best := 0.0
		for kind, count := range bag {
			if count == 0 {
				continue
			}
			chance, points := math.Min(float64(percent+bonus[kind])/100, 1), math.Floor(300/math.Max(float64(percent), 3)+0.5)
			rest := bag.Without(kind)
			best = max(best, chance*bruteForce(percents, bonus, rest, score+points)+(1-chance)*bruteForce(percents, bonus, rest, score))
		}
		sum += best
	}
	return sum / float64(len(percents))
}

func TestTheSolverEqualsBruteForceOnSmallBags(t *testing.T) {
	for _, percents := range [][]int{{50}, {0, 100}, {3, 16, 16, 70}, {1, 40, 85}} {
		safari := Safari{Bonus: [Kinds]int{0, 20, 40}}
		for _, percent := range percents {
			safari.Entries[percent]++
		}
		solution := Solve(safari)
		for _, bag := range []Bag{{}, {1, 0, 0}, {0, 0, 4}, {1, 1, 1}, {0, 3, 1}, {2, 1, 2}, {1, 2, 2}} {
			if got, want := solution.Worth(bag), bruteForce(percents, safari.Bonus, bag, 0); math.Abs(got-want) > 1e-9 {
				t.Errorf("%v on %v is worth %v, want %v", bag, percents, got, want)
			}
		}
	}
}

func BenchmarkSolveWithEveryPercent(b *testing.B) {
	safari := Safari{Bonus: [Kinds]int{0, 20, 40}}
	for percent := range safari.Entries {
		safari.Entries[percent] = 1
	}
	for b.Loop() {
		Solve(safari)
	}
}
