package views

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/farm"
)

// thousands writes 1025 as "1,025".
func thousands(n int) string { return strings.Replace(farm.Money(n).String(), "$", "", 1) }

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return thousands(n) + " " + many
}

func days(n int) string { return count(n, "day", "days") }

func dexNumber(number int) string {
	if number < 0 {
		return "#" + strconv.Itoa(number)
	}
	return fmt.Sprintf("#%03d", number)
}

func oneIn(n int) string { return strconv.Itoa(100/n) + "%" }

func signed(amount farm.Money) string {
	if amount > 0 {
		return "+" + amount.String()
	}
	return amount.String()
}

// perDay writes an average gain, with cents while they matter.
func perDay(dollars float64) string {
	switch {
	case math.Abs(dollars) >= 20:
		return signed(farm.Money(math.Round(dollars))) + " a day"
	case dollars < 0:
		return fmt.Sprintf("−$%.2f a day", -dollars)
	}
	return fmt.Sprintf("+$%.2f a day", dollars)
}

func coordinate(value float64) string { return strconv.FormatFloat(value, 'f', 1, 64) }

func choose[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

// appendPoint adds "x,y " to a list of SVG points.
func appendPoint(points []byte, x, y int) []byte {
	points = append(strconv.AppendInt(points, int64(x), 10), ',')
	return append(strconv.AppendInt(points, int64(y), 10), ' ')
}
