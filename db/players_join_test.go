package db

import (
	"database/sql"
	"fmt"
	"path"
	"slices"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// reference is a foreign key to players.
type reference struct{ table, column string }

func referencesToPlayers(t *testing.T, s *Store) []reference {
	t.Helper()
	scan := func(row scanner) (r reference, err error) {
		err = row.Scan(&r.table, &r.column)
		return r, err
	}
	return must(queryAll(t.Context(), s.readers, scan, `
		SELECT name, "from" FROM sqlite_schema, pragma_foreign_key_list(name)
		WHERE type = 'table' AND "table" = 'players' ORDER BY name`))(t)
}

// playerWithEverything must give every table that refers to players a row.
func playerWithEverything(t *testing.T, s *Store) Device {
	t.Helper()
	device := NewDevice()
	obeyCoach(t, s, device, startGame(t, s, device, must(s.AddDex(t.Context(), Author{Device: device}, moss, smallUpload(t)))(t), game.Adventure), 10)
	finishSafari(t, s, device, startGame(t, s, device, Kanto, game.Safari))
	obeyCoach(t, s, device, startGame(t, s, device, Kanto, game.Trek), 10)
	must(s.JoinChallenge(t.Context(), Author{Device: device}, hostChallenge(t, s, device), "Ann"))(t)
	today := must(s.Daily(t.Context(), game.Safari, daily.Of(s.Now()), must(s.FindDex(t.Context(), device, Kanto))(t), time.Local))(t)
	obeyCoach(t, s, device, must(s.Game(t.Context(), device, must(s.JoinChallenge(t.Context(), Author{Device: device}, today, "Ann"))(t)))(t), 2)
	code := path.Base(must(s.CreateClub(t.Context(), Author{Device: device}, "7b", true, today.Day))(t))
	check(t, s.JoinClub(t.Context(), Author{Device: device}, must(s.Club(t.Context(), device, code))(t), "Ann", today.Day))
	must(s.NewRecoveryCode(t.Context(), device))(t)
	check(t, s.writer.do(t.Context(), func(t tx) error {
		return t.exec(`INSERT INTO set_aside (device_id, player_id) VALUES (:other, `+playerOfDevice+`)`, sql.Named("other", randomID()), device.arg())
	}))
	for _, r := range referencesToPlayers(t, s) {
		if rowsOf(t, s, r, playerID(t, s, device)) == 0 {
			t.Fatalf("give this player a row in %s", r.table)
		}
	}
	return device
}

func playerID(t *testing.T, s *Store, device Device) int64 {
	t.Helper()
	return ask[int64](t, s.readers, fmt.Sprintf(`SELECT player_id FROM devices WHERE id = '%s'`, device))
}

func rowsOf(t *testing.T, s *Store, r reference, player int64) int {
	t.Helper()
	return countRows(t, s, fmt.Sprintf(`%s WHERE %s = %d`, r.table, r.column, player))
}

func TestJoiningPlayersMovesTheRowsOfEveryTable(t *testing.T) {
	s := open(t)
	from, to := playerID(t, s, playerWithEverything(t, s)), playerID(t, s, playerWithEverything(t, s))
	references := referencesToPlayers(t, s)
	before := map[reference]int{}
	for _, r := range references {
		before[r] = rowsOf(t, s, r, from) + rowsOf(t, s, r, to)
	}
	check(t, s.writer.do(t.Context(), func(t tx) error { return joinPlayers(t, from, to, s.Now()) }))
	for _, r := range references {
		i := slices.IndexFunc(playerTables, func(b playerTable) bool { return b.table == r.table })
		if i < 0 || r.column != "player_id" {
			t.Errorf("%s.%s is not among the playerTables", r.table, r.column)
		} else if got := rowsOf(t, s, r, to); got == 0 || got != before[r] && playerTables[i].merge == nil {
			t.Errorf("%s has %d of the %d rows", r.table, got, before[r])
		}
	}
	expectEqual(t, len(playerTables), len(references))
}

func TestDeletingAPlayerEmptiesEveryTableOfTheirs(t *testing.T) {
	s := open(t)
	check(t, s.DeletePlayer(t.Context(), playerWithEverything(t, s)))
	for _, r := range referencesToPlayers(t, s) {
		if left := countRows(t, s, r.table+` WHERE `+r.column+` IS NOT NULL`); left > 0 {
			t.Errorf("%s keeps %d of the player's rows", r.table, left)
		}
	}
}
