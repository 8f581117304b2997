package trek

import (
	"cmp"
	"iter"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
)

// Position is all of a Trek's past that bears on its future.
type Position struct {
	Row, Lane int // the row that comes next, and the lane that the trainer is in
	Bag       Bag
	Catches   [MaxBonuses]int // towards each bonus, up to what it needs
}

// Start is where every Trek begins.
func Start() Position { return Position{Lane: StartLane, Bag: StartingBag} }

// Choice is a step: a lane, and the kind of ball to throw there.
type Choice struct{ Lane, Kind int }

// Choices yields the steps that can be made.
func (p Position) Choices() iter.Seq[Choice] {
	return func(yield func(Choice) bool) {
		for lane := range Lanes {
			for kind, left := range p.Bag {
				if left > 0 && Reachable(p.Lane, lane, 1) && !yield(Choice{lane, kind}) {
					return
				}
			}
		}
	}
}

// Puzzle is a map reduced to its numbers.
type Puzzle struct {
	cells   [][Lanes]cell
	bonuses [MaxBonuses]Bonus
}

type cell struct {
	points  int
	chances [BallKinds]float64
	counts  [MaxBonuses]bool
}

// Puzzle works out the map's numbers.
func (m *Map) Puzzle(d *dex.Dex) *Puzzle {
	p := &Puzzle{cells: make([][Lanes]cell, Rows), bonuses: m.Bonuses}
	for row := range m.Spots {
		for lane, spot := range m.Spots[row] {
			c := &p.cells[row][lane]
			*c = m.cellOf(d.At(spot.Entry))
			for kind, ball := range m.Balls() {
				c.chances[kind] = spot.Odds(d, ball).Catch().Float()
			}
		}
	}
	return p
}

func (m *Map) cellOf(species dex.Species) cell {
	c := cell{points: Points(species)}
	for i, bonus := range m.Bonuses {
		c.counts[i] = bonus.Counts(species)
	}
	return c
}

// Step returns the position after a choice, and what it scores, bonuses included.
func (m *Map) Step(d *dex.Dex, p Position, choice Choice, caught bool) (Position, int) {
	c := m.cellOf(d.At(m.Spots[p.Row][choice.Lane].Entry))
	return p.step(choice, &c, &m.Bonuses, caught)
}

func (p Position) step(choice Choice, c *cell, bonuses *[MaxBonuses]Bonus, caught bool) (next Position, points int) {
	p.Row, p.Lane = p.Row+1, choice.Lane
	p.Bag[choice.Kind]--
	if !caught {
		return p, 0
	}
	for i := range bonuses {
		if c.counts[i] && p.Catches[i] < bonuses[i].Catches {
			if p.Catches[i]++; p.Catches[i] == bonuses[i].Catches {
				points += bonuses[i].Points
			}
		}
	}
	return p, points + c.points
}

// Solution knows the score still to expect from every position that the start leads to.
type Solution struct {
	*Puzzle
	worth []float64 // by Position.index; negative until it is worked out
	// choose, if set, takes the place of best play.
	choose func(Position) Choice
}

// The bag says which row comes next, so a position is its bag, its lane and its catches.
const positions = (5 * 4 * 3 * 2) * Lanes * (3 * 4 * 5)

func (p Position) index() int {
	bag := ((p.Bag[0]*4+p.Bag[1])*3+p.Bag[2])*2 + p.Bag[3]
	return (((bag*Lanes+p.Lane)*3+p.Catches[0])*4+p.Catches[1])*5 + p.Catches[2]
}

// Solve works out best play from a position. The result never changes, so it may be shared.
func (p *Puzzle) Solve(from Position) *Solution { return p.solve(from, nil) }

func (p *Puzzle) solve(from Position, choose func(Position) Choice) *Solution {
	s := &Solution{Puzzle: p, worth: slices.Repeat([]float64{-1}, positions), choose: choose}
	s.Worth(from)
	return s
}

// Worth is the score that is still to be expected from a position.
func (s *Solution) Worth(p Position) float64 {
	if p.Row == len(s.cells) {
		return 0
	}
	worth := &s.worth[p.index()]
	if *worth < 0 && s.choose != nil {
		*worth = s.Outlook(p, s.choose(p)).Value()
	} else if *worth < 0 {
		for choice := range p.Choices() {
			*worth = max(*worth, s.Outlook(p, choice).Value())
		}
	}
	return *worth
}

// Outlook is what a choice is worth, in its parts.
type Outlook struct {
	Chance float64 // of the catch
	Catch  float64 // what the catch adds: its points, and its part in the bonuses
	Rest   float64 // what the rows after it are worth without the catch
}

// Value is the score that is still to be expected after making the choice.
func (o Outlook) Value() float64 { return o.Chance*o.Catch + o.Rest }

// Outlook weighs a choice.
func (s *Solution) Outlook(p Position, choice Choice) Outlook {
	c := &s.cells[p.Row][choice.Lane]
	missed, _ := p.step(choice, c, &s.bonuses, false)
	caught, points := p.step(choice, c, &s.bonuses, true)
	rest := s.Worth(missed)
	return Outlook{Chance: c.chances[choice.Kind], Catch: float64(points) + s.Worth(caught) - rest, Rest: rest}
}

// LikelyUse follows best play after a choice, with the likelier outcome of each throw,
// to the next step that throws a kind of ball. One of that kind must be left.
func (s *Solution) LikelyUse(p Position, choice Choice, kind int) (row, lane int) {
	for {
		c := &s.cells[p.Row][choice.Lane]
		p, _ = p.step(choice, c, &s.bonuses, c.chances[choice.Kind] >= 0.5)
		choice = slices.MaxFunc(slices.Collect(p.Choices()), func(a, b Choice) int {
			return cmp.Compare(s.Outlook(p, a).Value(), s.Outlook(p, b).Value())
		})
		if choice.Kind == kind {
			return p.Row, choice.Lane
		}
	}
}

// oneRowAhead is the choice of a player who sees only the next row. They take a catch's share of
// an open bonus as its worth, and put a price on a ball by how much better it is than a Poké Ball.
func (p *Puzzle) oneRowAhead(at Position) (best Choice) {
	prices, most := [BallKinds]float64{0, 1.5, 3, 5}, -100.0
	for choice := range at.Choices() {
		c := &p.cells[at.Row][choice.Lane]
		points := float64(c.points)
		for i, bonus := range p.bonuses {
			if c.counts[i] && at.Catches[i] < bonus.Catches {
				points += float64(bonus.Points) / float64(bonus.Catches)
			}
		}
		if gain := c.chances[choice.Kind]*points - prices[choice.Kind]; gain > most {
			best, most = choice, gain
		}
	}
	return best
}

// ease is the share of par that looking only one row ahead gets.
func (p *Puzzle) ease() float64 {
	return p.solve(Start(), p.oneRowAhead).Worth(Start()) / p.Solve(Start()).Worth(Start())
}
