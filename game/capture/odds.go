package capture

import (
	"math/bits"
	"math/rand/v2"
	"sort"
)

// The ranges that the checks roll in, and the unit of Odds.A.
const (
	ShakeRolls    = 65536
	CriticalRolls = 2048
	AScale        = 8192
)

// Odds are the thresholds that a throw rolls against.
type Odds struct {
	A         int64 // the formula's a, in 1/AScale
	Pass      int   // how many of the ShakeRolls pass a check
	Critical  int   // how many of the CriticalRolls are critical, when Criticals is on
	Criticals bool
}

// Odds works out the thresholds, or says which field is out of range.
func (a Attempt) Odds() (Odds, error) {
	if err := a.validate(); err != nil {
		return Odds{}, err
	}
	thirds := 3 * int64(a.MaxHP)
	scaled := (thirds - 2*int64(a.HP)) * int64(a.Rate) * int64(a.Ball.Multiplier()) * 2048 / thirds
	scaled *= int64(a.Status.Multiplier())
	return Odds{
		A:         scaled,
		Pass:      passingRolls(scaled),
		Critical:  int(min(CriticalRolls, (5*scaled+2*AScale-1)/(2*AScale))),
		Criticals: a.Criticals,
	}, nil
}

// passingRolls is ceil(floor(q^¼) / 4096) for q = 2^124 / (255 × 2^25 / a).
// That is the least p with (4096p + 1)^4 > q, which 128 bits can test exactly.
func passingRolls(a int64) int {
	switch {
	case a == 0:
		return 0
	case a >= 255*AScale:
		return ShakeRolls
	}
	divisor := uint64((255 << 25) / a)
	qHigh, remainder := bits.Div64(0, 1<<60, divisor)
	qLow, _ := bits.Div64(remainder, 0, divisor)
	return sort.Search(ShakeRolls, func(p int) bool {
		root := uint64(p)*4096 + 1
		high, low := bits.Mul64(root*root, root*root)
		return high > qHigh || high == qHigh && low > qLow
	})
}

// Chance is the exact chance of one outcome.
func (o Odds) Chance(outcome Outcome) Chance {
	const all = Chance(ShakeRolls)
	pass, fail := Chance(o.Pass), Chance(ShakeRolls-o.Pass)
	var critical Chance
	if o.Criticals {
		critical = Chance(o.Critical)
	}
	plain := CriticalRolls - critical
	switch outcome {
	case NoShake:
		return CriticalRolls * fail * all * all
	case OneShake:
		return plain * pass * fail * all
	case ThreeShakes:
		return plain * pass * pass * fail
	case Caught:
		return plain * pass * pass * pass
	case CriticalCatch:
		return critical * pass * all * all
	}
	return 0
}

// Catch is the exact chance that a throw catches.
func (o Odds) Catch() Chance { return o.Chance(Caught) + o.Chance(CriticalCatch) }

// Throw rolls one throw.
func (o Odds) Throw(dice *rand.Rand) Outcome {
	critical := o.Criticals && dice.IntN(CriticalRolls) < o.Critical
	passes := func() bool { return dice.IntN(ShakeRolls) < o.Pass }
	if !passes() {
		return NoShake
	}
	if critical {
		return CriticalCatch
	}
	if !passes() {
		return OneShake
	}
	if !passes() {
		return ThreeShakes
	}
	return Caught
}
