package game

import (
	"encoding/json"
	"testing"

	"pgregory.net/rapid"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/seeded"
)

func TestMain(m *testing.M) { seeded.Main(m) }

func start(t rapid.TB, mode Mode, seed string, d *dex.Dex) Game {
	t.Helper()
	g, err := New(Setup{Trainer: "Tess", Mode: mode, Seed: seed, Dex: d})
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// after makes the moves, answering yes to any question.
func after(t rapid.TB, g Game, moves ...Move) Game {
	t.Helper()
	for _, move := range moves {
		move.Confirmed = true
		var err error
		if g, _, err = g.Play(move); err != nil {
			t.Fatalf("%+v: %v", move, err)
		}
	}
	return g
}

func saved(t rapid.TB, g Game) string {
	t.Helper()
	text, err := json.Marshal(g.State)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// dexOfRates has one Normal entry for each capture rate.
func dexOfRates(t rapid.TB, rates ...int) *dex.Dex {
	t.Helper()
	species := make([]dex.Species, len(rates))
	for i, rate := range rates {
		species[i] = dex.Species{Number: i + 1, Name: "Tuft", Types: []string{"Normal"}, CaptureRate: rate, CatchPercent: dex.PercentFromRate(rate)}
	}
	d, err := dex.New(species)
	if err != nil {
		t.Fatal(err)
	}
	return d
}
