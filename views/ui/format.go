package ui

import (
	"fmt"
	"math"
	"strconv"

	"github.com/dustin/go-humanize"
	"github.com/dustin/go-humanize/english"

	"github.com/tallgrass/tallgrass/game/farm"
)

// Thousands writes 1025 as "1,025".
func Thousands(n int) string { return humanize.Comma(int64(n)) }

// Count writes "1 day" or "3 days".
func Count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return Thousands(n) + " " + many
}

// List writes "a, b and c".
func List(parts []string) string { return english.WordSeries(parts, "and") }

// Days counts days.
func Days(n int) string { return Count(n, "day", "days") }

// DexNumber writes 25 as "#025".
func DexNumber(number int) string {
	if number < 0 {
		return "#" + strconv.Itoa(number)
	}
	return fmt.Sprintf("#%03d", number)
}

// OneIn writes one in five as "20%".
func OneIn(n int) string { return strconv.Itoa(100/n) + "%" }

// Signed writes a gain with its plus.
func Signed(amount farm.Money) string {
	if amount > 0 {
		return "+" + amount.String()
	}
	return amount.String()
}

// PerDay writes an average gain, with cents while they matter.
func PerDay(dollars float64) string {
	switch {
	case math.Abs(dollars) >= 20:
		return Signed(farm.Money(math.Round(dollars))) + " a day"
	case dollars < 0:
		return fmt.Sprintf("−$%.2f a day", -dollars)
	}
	return fmt.Sprintf("+$%.2f a day", dollars)
}

// Coordinate writes a number for an SVG attribute.
func Coordinate(value float64) string { return strconv.FormatFloat(value, 'f', 1, 64) }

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

// Place writes a rank as in "3rd of 27".
func Place(rank, of int) string { return humanize.Ordinal(rank) + " of " + Thousands(of) }
