package capture

import (
	"encoding/csv"
	"flag"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tallgrass/tallgrass/internal/locale"
)

// TestMain fixes the property tests' seed, which -rapid.seed overrides.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "151"); err != nil {
		panic(err)
	}
	m.Run()
}

func oddsOf(t rapid.TB, attempt Attempt) Odds {
	t.Helper()
	odds, err := attempt.Odds()
	if err != nil {
		t.Fatal(err)
	}
	return odds
}

func TestVectors(t *testing.T) {
	file, err := os.ReadFile("testdata/capture_vectors.csv")
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(file))).ReadAll()
	if err != nil || len(rows) != 61 {
		t.Fatalf("%d rows, %v", len(rows), err)
	}
	for _, row := range rows[1:] {
		attempt, err := Fields{MaxHP: row[0], Ball: row[1], Rate: row[2], HP: row[3], Status: row[4]}.Parse()
		if err != nil {
			t.Fatal(err)
		}
		plain := oddsOf(t, attempt)
		attempt.Criticals = true
		odds := oddsOf(t, attempt)
		got := []string{strconv.Itoa(odds.Pass), strconv.Itoa(odds.Critical), odds.Catch().Percent(4), plain.Catch().Percent(4)}
		if diff := cmp.Diff(row[5:], got); diff != "" {
			t.Errorf("%v: %s", row[:5], diff)
		}
	}
}

// passingRollsBig is the method as the rules state it.
func passingRollsBig(a int64) int {
	q := new(big.Int).Lsh(big.NewInt(1), 124)
	q.Quo(q, big.NewInt((255<<25)/a))
	return int((q.Sqrt(q.Sqrt(q)).Int64() + 4095) / 4096)
}

// Both methods see a only through one divisor, so this covers every input.
func TestFastPathEqualsBigForEveryDivisor(t *testing.T) {
	previous := int64(0)
	for a := int64(1); a < 255*AScale; a++ {
		if divisor := (255 << 25) / a; divisor != previous {
			previous = divisor
			if got, want := passingRolls(a), passingRollsBig(a); got != want {
				t.Fatalf("a = %d: got %d, want %d", a, got, want)
			}
		}
	}
}

func anyStatus() *rapid.Generator[Status] { return rapid.SampledFrom(append(Statuses(), Healthy)) }

func drawAttempt(t *rapid.T) Attempt {
	maxHP := rapid.IntRange(1, HPLimit).Draw(t, "max HP")
	return Attempt{
		MaxHP:     maxHP,
		HP:        rapid.IntRange(1, maxHP).Draw(t, "HP"),
		Rate:      rapid.IntRange(0, 255).Draw(t, "rate"),
		Ball:      rapid.SampledFrom(Balls()).Draw(t, "ball"),
		Status:    anyStatus().Draw(t, "status"),
		Criticals: rapid.Bool().Draw(t, "criticals"),
	}
}

func TestOutcomesSumToOneAndNeverShakeTwice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		odds := oddsOf(t, drawAttempt(t))
		var sum Chance
		for _, outcome := range Outcomes() {
			sum += odds.Chance(outcome)
		}
		if sum != Certain {
			t.Fatalf("the chances sum to %d of %d", sum, Certain)
		}
		dice := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
		for range 100 {
			if outcome := odds.Throw(dice); shakes[outcome] == 2 || odds.Chance(outcome) == 0 {
				t.Fatalf("threw %s, which cannot happen", outcome)
			}
		}
	})
}

func TestAnAdvantageNeverLowersTheChance(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base := drawAttempt(t)
		weaker, otherBall, otherStatus := base, base, base
		weaker.HP = rapid.IntRange(1, base.HP).Draw(t, "lower HP")
		if ball := rapid.SampledFrom(Balls()).Draw(t, "other ball"); ball.Multiplier() > base.Ball.Multiplier() {
			otherBall.Ball = ball
		}
		if status := anyStatus().Draw(t, "other status"); status.Multiplier() > base.Status.Multiplier() {
			otherStatus.Status = status
		}
		for _, better := range []Attempt{weaker, otherBall, otherStatus} {
			if oddsOf(t, better).Catch() < oddsOf(t, base).Catch() {
				t.Fatalf("%+v is worse than %+v", better, base)
			}
		}
	})
}

func TestAMillionThrowsAgreeWithTheOdds(t *testing.T) {
	const throws = 1_000_000
	odds := oddsOf(t, Attempt{MaxHP: 100, HP: 50, Rate: 45, Ball: Great, Status: Burned, Criticals: true})
	dice := rand.New(rand.NewPCG(5, 5))
	tally := map[Outcome]float64{}
	for range throws {
		tally[odds.Throw(dice)]++
	}
	for _, outcome := range Outcomes() {
		p := odds.Chance(outcome).Float()
		if deviation := math.Sqrt(throws * p * (1 - p)); math.Abs(tally[outcome]-throws*p) > 4*deviation {
			t.Errorf("%s: %.0f throws, want about %.0f", outcome, tally[outcome], throws*p)
		}
	}
}

func TestRateZeroNeverCatches(t *testing.T) {
	odds := oddsOf(t, Attempt{MaxHP: 9, HP: 1, Ball: Master, Status: Asleep, Criticals: true})
	if odds.Chance(NoShake) != Certain || odds.Catch().ThrowsFor(0.5) != 0 {
		t.Errorf("got %+v", odds)
	}
}

func TestChanceForPlayers(t *testing.T) {
	for chance, want := range map[Chance]string{
		0: "0%", 1: "<0.01%", Certain / 8: "12.50%", Certain - 1: ">99.99%", Certain: "100%",
	} {
		if got := chance.String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	got := []int{(Certain / 2).ThrowsFor(0.5), (Certain / 2).ThrowsFor(0.95), (Certain / 8).ThrowsFor(0.5), Certain.ThrowsFor(0.95)}
	if diff := cmp.Diff([]int{1, 5, 6, 1}, got); diff != "" {
		t.Error(diff)
	}
}

func TestFieldsAreReadAsPeopleTypeThem(t *testing.T) {
	got, err := Fields{MaxHP: " 19", HP: "3 ", Rate: "045", Ball: "POKÉ Ball", Status: " Paralyzed"}.Parse()
	if want := (Attempt{MaxHP: 19, HP: 3, Rate: 45, Ball: Poke, Status: Paralysed}); err != nil || got != want {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestBadFieldsAreNamed(t *testing.T) {
	for want, fields := range map[string]Fields{
		`(hp) must be a whole number from 1 to 20, not "0"`:  {"20", "0", "3", "poke", ""},
		`(hp) must be a whole number from 1 to 20, not "21"`: {"20", "21", "3", "poke", ""},
		"(max_hp) must be a whole number from 1 to 99999":    {"100000", "1", "3", "poke", ""},
		"(rate) must be a whole number from 0 to 255":        {"20", "1", "256", "poke", ""},
		"ball must be one of poke, great":                    {"20", "1", "3", "beach", ""},
		"status must be none, asleep":                        {"20", "1", "3", "poke", "2"},
	} {
		if _, err := fields.Parse(); err == nil || !strings.Contains(locale.English.Error(err), want) {
			t.Errorf("%v: got %v, want %q", fields, err, want)
		}
	}
	if _, err := (Attempt{Ball: Poke}).Odds(); err == nil {
		t.Error("an attempt with no HP has odds")
	}
}

func BenchmarkOdds(b *testing.B) {
	b.Run("integers", func(b *testing.B) {
		attempt := Attempt{MaxHP: 100, HP: 37, Rate: 45, Ball: Love, Status: Burned, Criticals: true}
		for b.Loop() {
			odds, _ := attempt.Odds()
			odds.Catch()
		}
	})
	b.Run("big", func(b *testing.B) {
		for b.Loop() {
			passingRollsBig(123_456)
		}
	})
}
