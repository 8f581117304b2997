// Package score solves a Safari exactly: what each bag of balls is worth to
// someone who always throws the best one.
package score

import (
	"math"
	"slices"
)

// Kinds is how many kinds of ball there are.
const Kinds = 3

const maxPercent = 100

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
	Full    Bag
}

// Solution knows the worth of the full bag and of every smaller one.
type Solution struct {
	safari Safari
	worth  []float64
}

// Solve works from the empty bag up, so each bag finds the smaller ones done.
func Solve(safari Safari) *Solution {
	s := &Solution{safari: safari}
	s.worth = make([]float64, s.index(safari.Full)+1)
	for i := 1; i < len(s.worth); i++ {
		bag, sum, entries := s.bagAt(i), 0.0, 0
		for percent, count := range safari.Entries {
			if count > 0 {
				best, _ := s.Range(bag, percent)
				sum += float64(count) * best
				entries += count
			}
		}
		s.worth[i] = sum / float64(entries)
	}
	return s
}

// Worth is the score that best play expects from a bag.
func (s *Solution) Worth(bag Bag) float64 { return s.worth[s.index(bag)] }

// Value is the score to expect from throwing a ball of the bag at this meeting,
// and playing best from then on.
func (s *Solution) Value(bag Bag, kind, catchPercent int) float64 {
	chance := min(catchPercent+s.safari.Bonus[kind], maxPercent)
	return float64(chance*Points(catchPercent))/maxPercent + s.Worth(bag.Without(kind))
}

// Range is the best and the worst Value among the balls of a bag that is not empty.
func (s *Solution) Range(bag Bag, catchPercent int) (best, worst float64) {
	best, worst = math.Inf(-1), math.Inf(1)
	for kind, count := range bag {
		if count > 0 {
			value := s.Value(bag, kind, catchPercent)
			best, worst = max(best, value), min(worst, value)
		}
	}
	return best, worst
}

// index reads a bag as a number whose digits are its counts.
func (s *Solution) index(bag Bag) (index int) {
	for kind, count := range bag {
		index = index*(s.safari.Full[kind]+1) + count
	}
	return index
}

func (s *Solution) bagAt(index int) (bag Bag) {
	for kind, full := range slices.Backward(s.safari.Full[:]) {
		index, bag[kind] = index/(full+1), index%(full+1)
	}
	return bag
}
