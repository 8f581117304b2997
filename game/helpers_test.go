package game

import (
	"encoding/json"
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// TestMain fixes the property tests' seed, which -rapid.seed overrides.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "151"); err != nil {
		panic(err)
	}
	m.Run()
}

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

// The entries of smallWorld, which all live in the Meadow.
const (
	sprout = iota // evolves into fern or reed
	fern          // evolves into oak
	reed
	oak
	comet // a legend
)

func smallWorld(t rapid.TB) *dex.Dex {
	t.Helper()
	species := dexOfRates(t, 255, 120, 120, 45, 3).Species()
	species[fern].EvolvesFrom, species[reed].EvolvesFrom, species[oak].EvolvesFrom = sprout+1, sprout+1, fern+1
	d, err := dex.New(species)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// catching meets each entry at will, and catches it with a Master Ball.
func catching(t rapid.TB, g Game, entries ...int) Game {
	t.Helper()
	for _, entry := range entries {
		g = after(t, facing(g, entry), Move{Action: Throw, Ball: capture.Master})
	}
	return g
}

// facing is the game after a free hunt that met the entry, with a Master Ball in the bag.
func facing(g Game, entry int) Game {
	u := newUpdate(g)
	u.face(Meeting{Entry: entry, MaxHP: 80, HP: 80})
	u.Turn++
	u.Bag[capture.Master]++
	return u.Game
}

func assertRefused(t rapid.TB, g Game, move Move, reason string) {
	t.Helper()
	if err := g.Check(move); err == nil || !strings.Contains(locale.English.Error(err), reason) {
		t.Errorf("%+v: got %v, want a refusal with %q", move, err, reason)
	}
}

func lastWords(g Game) string { return locale.English.Text(g.JournalLine().Message(g.Dex)) }
