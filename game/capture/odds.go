// Package capture is the Generation V capture formula in exact integers. One
// calculation, Odds, gives both the chances to show and the throw to make.
package capture

import (
	"cmp"
	"errors"
	"math/bits"
	"math/rand/v2"
	"sort"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// HPLimit is the highest maximum HP that the formula takes.
const HPLimit = 99_999

// Attempt is everything that decides a throw.
type Attempt struct {
	MaxHP     int
	HP        int
	Rate      int
	Ball      Ball
	Status    Status
	Criticals bool
}

// Fields is an Attempt as someone typed it.
type Fields struct {
	MaxHP, HP, Rate, Ball, Status string
}

// Parse reads the fields. Its error has a line for each one that is wrong,
// which names the field and what it may hold.
func (f Fields) Parse() (Attempt, error) {
	maxHP, maxHPErr := parseBetween(message.New("capture.max-hp"), f.MaxHP, 1, HPLimit)
	hp, hpErr := parseBetween(message.New("capture.hp"), f.HP, 1, cmp.Or(maxHP, HPLimit))
	rate, rateErr := parseBetween(message.New("capture.rate"), f.Rate, 0, dex.MaxRate)
	ball, ballErr := parseBall(f.Ball)
	status, statusErr := parseStatus(f.Status)
	attempt := Attempt{MaxHP: maxHP, HP: hp, Rate: rate, Ball: ball, Status: status}
	return attempt, errors.Join(maxHPErr, hpErr, rateErr, ballErr, statusErr)
}

func parseBetween(field message.Message, text string, low, high int) (int, error) {
	value, err := strconv.Atoi(strings.TrimSpace(width.Fold.String(text)))
	if err != nil || value < low || value > high {
		return 0, refusal.New(refusal.BadInput, "capture.out-of-range",
			message.Nested("Field", field), message.Number("Low", low), message.Number("High", high), message.Quoted("Text", text))
	}
	return value, nil
}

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

// Odds works out the thresholds. It refuses what Fields.Parse would, without naming the field.
func (a Attempt) Odds() (Odds, error) {
	if a.HP < 1 || a.HP > a.MaxHP || a.MaxHP > HPLimit || a.Rate < 0 || a.Rate > dex.MaxRate || !a.Ball.Valid() || !a.Status.Valid() {
		return Odds{}, refusal.New(refusal.BadInput, "capture.impossible")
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
	for _, failed := range []Outcome{NoShake, OneShake, ThreeShakes} {
		if dice.IntN(ShakeRolls) >= o.Pass {
			return failed
		}
		if critical {
			return CriticalCatch
		}
	}
	return Caught
}
