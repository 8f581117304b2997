// Package score solves a Safari exactly: what each bag of balls is worth to
// someone who always throws the best one.
package score

// Kinds is how many kinds of ball there are.
const Kinds = 3

const maxPercent, maxBalls = 100, 10

// Points is what a catch is worth: 300 ÷ catch %, rounded half up, and at most 100.
func Points(catchPercent int) int {
	percent := max(catchPercent, 3)
	return (2*300 + percent) / (2 * percent)
}

// Bag counts the balls of each kind.
type Bag [Kinds]int

// Without is the bag after a ball of one kind is thrown.
func (b Bag) Without(kind int) Bag {
	b[kind]--
	return b
}

// Safari is all that the solution depends on.
type Safari struct {
	Entries [maxPercent + 1]int // how many have each catch %
	Bonus   [Kinds]int          // what each kind of ball adds to that
}

// Solution knows the worth of every bag with up to ten balls of each kind.
type Solution struct {
	safari Safari
	worth  [maxBalls + 1][maxBalls + 1][maxBalls + 1]float64
}

// Solve works from the empty bag up, so each bag finds the smaller ones done.
func Solve(safari Safari) *Solution {
	const counts = maxBalls + 1
	s := &Solution{safari: safari}
	for i := range counts * counts * counts {
		bag, sum, entries := Bag{i / counts / counts, i / counts % counts, i % counts}, 0.0, 0
		for percent, count := range safari.Entries {
			best := 0.0
			for kind := range bag {
				if count > 0 && bag[kind] > 0 {
					best = max(best, s.Value(bag, kind, percent))
				}
			}
			sum, entries = sum+float64(count)*best, entries+count
		}
		s.worth[bag[0]][bag[1]][bag[2]] = sum / float64(entries)
	}
	return s
}

// Worth is the score that best play expects from a bag.
func (s *Solution) Worth(bag Bag) float64 { return s.worth[bag[0]][bag[1]][bag[2]] }

// Value is the score to expect from throwing a ball of the bag at this meeting,
// and playing best from then on.
func (s *Solution) Value(bag Bag, kind, catchPercent int) float64 {
	chance := min(catchPercent+s.safari.Bonus[kind], maxPercent)
	return float64(chance*Points(catchPercent))/maxPercent + s.Worth(bag.Without(kind))
}
