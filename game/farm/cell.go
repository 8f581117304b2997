package farm

import (
	"image"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/message"
)

// MapSize is the number of cells along each side of the map.
const MapSize = 16

// Cell is a place on the map, counted from 0 at the top left.
type Cell struct{ X, Y int }

// OnMap reports whether the map has this cell.
func (c Cell) OnMap() bool { return c.in(wholeMap) }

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

var wholeMap = square(Cell{}, MapSize)

func square(corner Cell, size int) image.Rectangle {
	return image.Rect(0, 0, size, size).Add(image.Point(corner))
}

func (c Cell) in(area image.Rectangle) bool { return image.Point(c).In(area) }

// firstCell finds the area's first cell, in reading order, that is wanted.
func firstCell(area image.Rectangle, wanted func(Cell) bool) (Cell, bool) {
	for i := range area.Dx() * area.Dy() {
		if cell := (Cell{area.Min.X + i%area.Dx(), area.Min.Y + i/area.Dx()}); wanted(cell) {
			return cell, true
		}
	}
	return Cell{}, false
}
