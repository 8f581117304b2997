package farm_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// drawn builds a farm from a picture: a property's sign on its top-left cell,
// # on the rest of its border, and workers' signs inside.
func drawn(t *testing.T, picture string) farm.Farm {
	t.Helper()
	f := farm.New()
	for y, line := range strings.Fields(picture) {
		for x, sign := range strings.Split(line, "") {
			var err error
			for _, rules := range farm.PropertyKinds() {
				if rules.Sign == sign {
					f, err = f.Build(rules.Kind, farm.Cell{X: x, Y: y})
				}
			}
			for _, rules := range farm.WorkerKinds() {
				if rules.Sign == sign {
					f, err = f.Hire(rules.Kind, farm.Cell{X: x, Y: y}, 1)
				}
			}
			if err != nil {
				t.Fatalf("%s at %d, %d: %v", sign, x, y, err)
			}
		}
	}
	return f
}

const (
	field = `
		R####
		#eer#
		#...#
		#...#
		#####`
	pasture = `
		C#####
		#dc..#
		#....#
		#....#
		#....#
		######`
)

var corner = farm.Cell{}

func seeded() *rand.Rand { return rand.New(rand.NewPCG(1, 2)) }

func must(f farm.Farm, err error) farm.Farm {
	if err != nil {
		panic(err)
	}
	return f
}

func moneyByDay(f farm.Farm, days int) []farm.Money {
	money := []farm.Money{f.Money}
	for range days {
		f, _ = f.EndDay(seeded())
		money = append(money, f.Money)
	}
	return money
}

func TestFarmlandPaysEveryValueFromZeroToTwelve(t *testing.T) {
	f, dice := drawn(t, field), seeded()
	var paid []farm.Money
	for range 2000 {
		_, ledger := f.EndDay(dice)
		paid = append(paid, ledger.Income())
	}
	slices.Sort(paid)
	if diff := cmp.Diff([]farm.Money{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12}, slices.Compact(paid)); diff != "" {
		t.Error(diff)
	}
	if got := f.Forecast(); got.Income != (farm.Range{Max: 12}) || got.Salaries != 4 {
		t.Errorf("the forecast is %+v", got)
	}
}

func TestWorkAndRestOverFifteenDays(t *testing.T) {
	for _, c := range []struct {
		picture string
		at      farm.Cell
		want    string
	}{
		{field, farm.Cell{X: 1, Y: 1}, "W-W-W-W-W-W-W-W"},
		{field, farm.Cell{X: 3, Y: 1}, "WWW-WWW-WWW-WWW"},
		{pasture, farm.Cell{X: 1, Y: 1}, "WWWWWW-WWWWWW-W"},
		{pasture, farm.Cell{X: 2, Y: 1}, "WWWWWWWW......."},
	} {
		f, got := drawn(t, c.picture), ""
		for day := range 15 {
			w, alive := f.Properties[0].WorkerAt(c.at)
			switch {
			case !alive:
				got += "."
			case w.Working():
				got += "W"
			default:
				got += "-"
			}
			if next := day + w.NextChange(); alive && next > day && next < 15 && (c.want[next] == c.want[day] || c.want[next-1] != c.want[day]) {
				t.Errorf("%s on day %d: the next change is not on day %d", w.Kind, day, next)
			}
			f, _ = f.EndDay(seeded())
		}
		if got != c.want {
			t.Errorf("at %s: got %s, want %s", c.at, got, c.want)
		}
	}
}

func TestOneFeederAndOneCow(t *testing.T) {
	f := drawn(t, pasture)
	if diff := cmp.Diff([]farm.Money{85, 90, 95, 100, 105, 110, 115, 110, 115, 110}, moneyByDay(f, 9)); diff != "" {
		t.Error(diff)
	}
	stocked := must(f.SetKeepStocked(corner, true))
	if diff := cmp.Diff([]farm.Money{110, 100, 105}, moneyByDay(stocked, 9)[7:]); diff != "" {
		t.Error("kept stocked:", diff)
	}
}

func TestRestockingStopsWhenMoneyDoes(t *testing.T) {
	f := must(drawn(t, "C##### #ccc.#").SetKeepStocked(corner, true))
	for range 7 {
		f, _ = f.EndDay(seeded())
	}
	f.Money = 31
	f, ledger := f.EndDay(seeded())
	if ledger.Died != 3 || ledger.Replaced != 2 || f.Money != 1 {
		t.Errorf("got %+v and %s", ledger, f.Money)
	}
}

func TestDebtIsBankruptcyAndZeroIsNot(t *testing.T) {
	f := drawn(t, "C##### #d...#")
	for money, want := range map[farm.Money]bool{4: true, 5: false} {
		f.Money = money
		next, ledger := f.EndDay(seeded())
		if ledger.Bankrupt != want || f.RisksBankruptcy() != want || cmp.Equal(next, farm.New()) != want {
			t.Errorf("with %s: got %+v, %+v", money, next, ledger)
		}
	}
}

func TestHelperShareIsRoundedDownAndMoneyStops(t *testing.T) {
	f := must(drawn(t, pasture).SetHelper(corner, &farm.Helper{ID: 7, Percent: 45}))
	f.Money = farm.MaxMoney - 1
	f, ledger := f.EndDay(seeded())
	if got := ledger.Rewards[0]; got.Amount != 10 || got.Helper != 4 || f.Money != farm.MaxMoney {
		t.Errorf("got %+v and %s", got, f.Money)
	}
}

func TestUpgradesDoubleInPriceAndAddPlaces(t *testing.T) {
	f := drawn(t, pasture).Earn(100_000)
	before := f.Money
	for range farm.MaxLevel - 1 {
		f = must(f.Upgrade(corner, 1))
	}
	if _, err := f.Upgrade(corner, 1); err == nil || before-f.Money != 16*2047 || f.Properties[0].Places() != 16 {
		t.Errorf("paid %s for %d places, then %v", before-f.Money, f.Properties[0].Places(), err)
	}
}

func TestHiringUsesTheNamedCellThenReadingOrder(t *testing.T) {
	f := must(drawn(t, pasture).Hire(farm.Cow, farm.Cell{X: 4, Y: 4}, 3))
	var cells []farm.Cell
	for _, w := range f.Properties[0].Workers[2:] {
		cells = append(cells, w.At)
	}
	if diff := cmp.Diff([]farm.Cell{{X: 4, Y: 4}, {X: 3, Y: 1}, {X: 4, Y: 1}}, cells); diff != "" {
		t.Error(diff)
	}
}

func TestEachRefusalGivesItsCause(t *testing.T) {
	cattle, rice := drawn(t, pasture), drawn(t, field)
	poor := cattle
	poor.Money = 4
	dismissed := must(cattle.Dismiss(farm.Cell{X: 1, Y: 1}))
	why := func(_ farm.Farm, err error) error { return err }
	for want, err := range map[string]error{
		"A Cow cannot work on Farmland.":        why(rice.Hire(farm.Cow, corner, 1)),
		"An Employee cannot work on Cattlefarm": why(cattle.Hire(farm.Employee, corner, 1)),
		"All 3 places are taken.":               why(rice.Hire(farm.Farmer, corner, 1)),
		"There is room for only 4 more.":        why(cattle.Hire(farm.Cow, corner, math.MaxInt)),
		"hire again tomorrow":                   why(dismissed.Hire(farm.Cow, corner, 1)),
		"You need $12 more.":                    why(poor.Upgrade(corner, 1)),
		"That overlaps Cattlefarm 1.":           why(poor.Build(farm.Farmland, farm.Cell{X: 5, Y: 5})),
		"cross the edge":                        why(cattle.Build(farm.Farmland, farm.Cell{X: 12})),
		"off the map":                           why(cattle.Build(farm.Farmland, farm.Cell{X: math.MaxInt})),
		"There is no property at 9, 9.":         why(cattle.Demolish(farm.Cell{X: 9, Y: 9})),
		"Nobody stands at 0, 0.":                why(cattle.Dismiss(corner)),
		"no animals":                            why(rice.SetKeepStocked(corner, true)),
	} {
		if err == nil || !strings.Contains(locale.English.Error(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	nextDay, _ := dismissed.EndDay(seeded())
	if _, err := nextDay.Hire(farm.Cow, corner, 1); err != nil {
		t.Errorf("the day after a dismissal: %v", err)
	}
}

func TestExpectedGainsAreHonest(t *testing.T) {
	rice, cattle := drawn(t, "R####").Properties[0], drawn(t, pasture).Properties[0]
	got := []float64{
		rice.GainFromHiring(farm.Employee), rice.GainFromHiring(farm.Farmer), rice.GainFromUpgrade(1),
		cattle.GainFromHiring(farm.Cow), cattle.GainFromHiring(farm.Feeder, farm.Cow), cattle.GainFromUpgrade(1),
	}
	for i, want := range []float64{-0.5, 0.25, 1.5, -15.0 / 8, 60.0/7 - 5 - 15.0/8, 60.0 / 7} {
		if math.Abs(got[i]-want) > 1e-9 {
			t.Errorf("gain %d: got %v, want %v", i, got[i], want)
		}
	}
}

func TestMoneyIsWrittenWithCommas(t *testing.T) {
	for money, want := range map[farm.Money]string{0: "$0", 999: "$999", -1250: "−$1,250", farm.MaxMoney: "$999,999,999"} {
		if money.String() != want {
			t.Errorf("got %s, want %s", money, want)
		}
	}
}
