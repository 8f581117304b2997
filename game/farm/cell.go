package farm

import (
	"iter"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/message"
)

// MapSize is the number of cells along each side of the map.
const MapSize = 16

// Cell is a place on the map, counted from 0 at the top left.
type Cell struct{ X, Y int }

// OnMap reports whether the map has this cell.
func (c Cell) OnMap() bool { return square{size: MapSize}.contains(c) }

func (c Cell) String() string { return strconv.Itoa(c.X) + ", " + strconv.Itoa(c.Y) }

// MarshalText writes the cell as "x,y".
func (c Cell) MarshalText() ([]byte, error) {
	return []byte(strconv.Itoa(c.X) + "," + strconv.Itoa(c.Y)), nil
}

// UnmarshalText reads "x,y".
func (c *Cell) UnmarshalText(text []byte) error {
	xText, yText, _ := strings.Cut(string(text), ",")
	x, xErr := strconv.Atoi(xText)
	y, yErr := strconv.Atoi(yText)
	if xErr != nil || yErr != nil {
		return message.New("save.cell", message.Quoted("Text", string(text)))
	}
	*c = Cell{x, y}
	return nil
}

type square struct {
	corner Cell
	size   int
}

func (s square) contains(c Cell) bool {
	return c.X >= s.corner.X && c.X < s.corner.X+s.size && c.Y >= s.corner.Y && c.Y < s.corner.Y+s.size
}

func (s square) overlaps(other square) bool {
	return s.corner.X < other.corner.X+other.size && other.corner.X < s.corner.X+s.size &&
		s.corner.Y < other.corner.Y+other.size && other.corner.Y < s.corner.Y+s.size
}

func (s square) onMap() bool {
	return s.corner.OnMap() && Cell{s.corner.X + s.size - 1, s.corner.Y + s.size - 1}.OnMap()
}

func (s square) inner() square { return square{Cell{s.corner.X + 1, s.corner.Y + 1}, s.size - 2} }

func (s square) cells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i := range s.size * s.size {
			if !yield(Cell{s.corner.X + i%s.size, s.corner.Y + i/s.size}) {
				return
			}
		}
	}
}
