package db

import (
	"database/sql"
	"fmt"
	"net/url"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/reading"
)

// must is for steps that set a test up: must(step())(t).
func must[T any](value T, err error) func(testing.TB) T {
	return func(t testing.TB) T {
		t.Helper()
		check(t, err)
		return value
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expectEqual[T any](t testing.TB, want, got T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.Comparer(func(a, b game.Dice) bool { return a == b })); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func openIn(t testing.TB, folder string) *Store {
	t.Helper()
	s := must(Open(t.Context(), folder))(t)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func open(t testing.TB) *Store {
	t.Helper()
	return openIn(t, t.TempDir())
}

// outsider is another program's connection to the database.
func outsider(t testing.TB, folder string) *sql.DB {
	t.Helper()
	pool := must(connect(filepath.Join(folder, FileName), url.Values{}, 1))(t)
	t.Cleanup(func() { check(t, pool.Close()) })
	return pool
}

func onWriter(t testing.TB, s *Store, query string) {
	t.Helper()
	check(t, s.writer.do(t.Context(), func(t tx) error { return t.exec(query) }))
}

func ask[T any](t testing.TB, q querier, query string) T {
	t.Helper()
	var answer T
	check(t, q.QueryRowContext(t.Context(), query).Scan(&answer))
	return answer
}

func countRows(t testing.TB, s *Store, table string) int {
	t.Helper()
	return ask[int](t, s.readers, `SELECT count(*) FROM `+table)
}

func madeUpDex(t testing.TB, entries int) *dex.Dex {
	t.Helper()
	species := make([]dex.Species, entries)
	for i := range species {
		species[i] = dex.Species{Number: i + 1, Name: fmt.Sprint("Mossling ", i+1), Types: []string{"Grass"}, CatchPercent: 50, CaptureRate: 128}
	}
	return must(dex.New(species))(t)
}

var moss = DexName{Typed: "Moss"}

func smallUpload(t testing.TB) Upload {
	t.Helper()
	return Upload{File: []byte("the file"), Reading: reading.Reading{Format: "classic"}, Dex: madeUpDex(t, 20)}
}

func newState(t testing.TB, mode game.Mode, d *dex.Dex) game.State {
	t.Helper()
	return must(game.New(game.Setup{Trainer: "Zoë 🌾 李", Mode: mode, Seed: "1", Dex: d}))(t).State
}

func startGame(t testing.TB, s *Store, device Device, dexID DexID, mode game.Mode) Game {
	t.Helper()
	info := must(scanDexInfo(s.readers.QueryRowContext(t.Context(), selectDexInfo+`WHERE dexes.id = ?`, dexID)))(t)
	state := newState(t, mode, must(s.Dex(t.Context(), info.Version))(t))
	id := must(s.CreateGame(t.Context(), Author{Device: device}, info.At(), state))(t)
	return must(s.Game(t.Context(), device, id))(t)
}

func obeyCoach(t testing.TB, s *Store, device Device, g Game, moves int) Game {
	t.Helper()
	for range moves {
		g = must(s.MakeMove(t.Context(), device, g.ID, g.Turn, coach.Advise(g.Game).Move))(t)
	}
	return g
}
