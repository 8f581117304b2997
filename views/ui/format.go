package ui

import (
	"fmt"
	"math"
	"strconv"
)

// DexNumber writes 25 as "#025".
func DexNumber(number int) string {
	if number < 0 {
		return "#" + strconv.Itoa(number)
	}
	return fmt.Sprintf("#%03d", number)
}

// Coordinate writes a number for an SVG attribute.
func Coordinate(value float64) string { return strconv.FormatFloat(value, 'f', 1, 64) }

// Round gives the nearest whole number.
func Round(figure float64) int { return int(math.Round(figure)) }

// Choose is an if for an expression.
func Choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// AppendPoint adds "x,y " to a list of SVG points.
func AppendPoint(points []byte, x, y int) []byte {
	points = append(strconv.AppendInt(points, int64(x), 10), ',')
	return append(strconv.AppendInt(points, int64(y), 10), ' ')
}
