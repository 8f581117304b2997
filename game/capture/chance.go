package capture

import (
	"fmt"
	"math"
	"math/bits"
	"strings"
)

// Chance is an exact probability, counted out of Certain.
type Chance uint64

// Certain is a probability of 1: every way that a throw's four rolls can fall.
const Certain Chance = CriticalRolls * ShakeRolls * ShakeRolls * ShakeRolls

// Percent writes the chance in percent with 1 to 15 decimals and no sign,
// rounding halves up.
func (c Chance) Percent(decimals int) string {
	unit := uint64(math.Pow10(decimals))
	high, low := bits.Mul64(uint64(c), 100*unit)
	scaled, remainder := bits.Div64(high, low, uint64(Certain))
	if remainder >= uint64(Certain/2) {
		scaled++
	}
	return fmt.Sprintf("%d.%0*d", scaled/unit, decimals, scaled%unit)
}

// String is the chance for players, such as "47.21%". It says 0% or 100% only
// when that is exactly so.
func (c Chance) String() string {
	percent := c.Percent(2)
	switch {
	case c == 0 || c == Certain:
		return strings.TrimSuffix(percent, ".00") + "%"
	case percent == "0.00":
		return "<0.01%"
	case percent == "100.00":
		return ">99.99%"
	}
	return percent + "%"
}

// Float is the chance from 0 to 1, for drawing and for averages.
func (c Chance) Float() float64 { return float64(c) / float64(Certain) }

// ThrowsFor is the fewest throws that catch at least once with the given
// confidence, which lies between 0 and 1. It is 0 when no throw can catch.
func (c Chance) ThrowsFor(confidence float64) int {
	if c == 0 {
		return 0
	}
	return max(1, int(math.Ceil(math.Log1p(-confidence)/math.Log1p(-c.Float()))))
}
