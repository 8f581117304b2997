package db

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
)

// testdata/schema-1-played.db was written by the first version, for a player with a
// finished Kanto Safari and a won Adventure on an upload of Pikachu, Chikorita and Mossling.
func TestTheReleasedDatabaseGainsItsCollectionAndRecords(t *testing.T) {
	s := openFixture(t, "schema-1-played.db")
	device := ask[Device](t, s.readers, `SELECT id FROM devices`)
	var names []string
	for _, catch := range must(s.Collection(t.Context(), device))(t) {
		names = append(names, dex.National().At(catch.Entry).Name)
	}
	expectEqual(t, "Spearow Pikachu Ninetales Paras Poliwag Rapidash Seel Cloyster Gastly Gengar Onix Kingler Hitmonchan Koffing Tangela Kabuto Dragonair Chikorita", strings.Join(names, " "))
	var records []string
	for _, r := range must(s.Records(t.Context(), device))(t) {
		records = append(records, fmt.Sprint(r.Feat, " ", r.Value, " in ", r.DexName))
	}
	expectEqual(t, []string{"score 291 in Kanto", "win 2 in Trio"}, records)
}

func TestJoinedPlayersKeepTheEarlierCatchAndTheBetterRecord(t *testing.T) {
	s := open(t)
	onWriter(t, s, `INSERT INTO players (id) VALUES (1), (2);
		INSERT INTO collection VALUES (1, 5, 1, 200), (2, 5, 0, 100), (1, 6, 0, 100), (2, 6, 0, 200), (1, 7, 0, 300);
		INSERT INTO records VALUES (1, 'score', '', 9, 9, 'A', 1, 0), (2, 'score', '', 7, 7, 'B', 1, 0),
			(1, 'win', 'kanto', -50, 50, 'C', 1, 0), (2, 'win', 'kanto', -40, 40, 'D', 1, 0)`)
	check(t, s.writer.do(t.Context(), func(t tx) error { return joinPlayers(t, 1, 2, s.Now()) }))
	expectEqual(t, "2 5 1 100,2 6 0 100,2 7 0 300", ask[string](t, s.readers, `SELECT group_concat(concat_ws(' ', player_id, entry, shiny, caught_at)) FROM collection`))
	expectEqual(t, "2 9 A,2 40 D", ask[string](t, s.readers, `SELECT group_concat(concat_ws(' ', player_id, value, dex_name)) FROM records`))
}

// Both players take turns at the same Safaris, and the figure is a ratio of medians. Run it with -benchtime=20x.
func BenchmarkFullCollectionAgainstNone(b *testing.B) {
	s := openIn(b, b.TempDir())
	full := NewDevice()
	startGame(b, s, full, Kanto, game.Safari)
	onWriter(b, s, `WITH RECURSIVE n(entry) AS (SELECT 0 UNION ALL SELECT entry + 1 FROM n WHERE entry < 1024)
		INSERT INTO collection SELECT 1, entry, 1, 0 FROM n`)
	var times [2][]time.Duration
	for b.Loop() {
		for i, device := range []Device{full, NewDevice()} {
			g, started := startGame(b, s, device, Kanto, game.Safari), time.Now()
			finishSafari(b, s, device, g)
			times[i] = append(times[i], time.Since(started))
			check(b, s.DeleteGame(b.Context(), device, g.ID))
		}
	}
	median := func(all []time.Duration) float64 { return float64(slices.Sorted(slices.Values(all))[len(all)/2]) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(times[0])/median(times[1]), "ratio")
}

func TestADamagedGameDoesNotStopTheUpgrade(t *testing.T) {
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, FileName), must(os.ReadFile("testdata/schema-1-played.db"))(t), 0o600))
	must(outsider(t, folder).Exec(`UPDATE games SET save = substr(save, 1, 50) WHERE dex_id = 'kanto'`))(t)
	expectEqual(t, 2, countRows(t, openIn(t, folder), "collection"))
}

func TestAnOldSafariGetsItsScoreInTheUpgrade(t *testing.T) {
	t.Parallel()
	for _, fixture := range []string{"schema-1-played.db", "schema-8.db"} {
		s := openFixture(t, fixture)
		expectEqual(t, 291, ask[int](t, s.readers, `SELECT save ->> '$.safari.score' FROM games WHERE id = 1`))
		expectEqual(t, 0, countRows(t, s, "old_games"))
	}
}
