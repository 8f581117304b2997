package db

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
)

func expectAsNew(t *testing.T, s *Store, tables ...string) {
	t.Helper()
	fresh := open(t)
	for _, table := range tables {
		if got, want := countRows(t, s, table), countRows(t, fresh, table); got != want {
			t.Errorf("%s has %d rows, and %d in a new database", table, got, want)
		}
	}
}

func TestARecoveryCodeIsStoredOnlyHashed(t *testing.T) {
	folder := t.TempDir()
	s, device := must(Open(t.Context(), folder))(t), NewDevice()
	startGame(t, s, device, Kanto, game.Safari)
	code := must(s.NewRecoveryCode(t.Context(), device))(t)
	check(t, s.Close())

	file := must(os.ReadFile(filepath.Join(folder, FileName)))(t)
	if !bytes.Contains(file, hashCode(code)) {
		t.Error("the hash is not in the file")
	}
	for _, form := range []string{code, strings.ReplaceAll(code, "-", "")} {
		if bytes.Contains(file, []byte(form)) || bytes.Contains(file, []byte(strings.ToLower(form))) {
			t.Errorf("%s is in the file", form)
		}
	}
}

func TestRecoveringKeepsTheGamesOfBothDevices(t *testing.T) {
	s, phone, laptop := open(t), NewDevice(), NewDevice()
	startGame(t, s, phone, Kanto, game.Safari)
	startGame(t, s, laptop, must(s.AddDex(t.Context(), Author{Device: laptop}, moss, smallUpload(t)))(t), game.Adventure)
	replaced := must(s.NewRecoveryCode(t.Context(), phone))(t)
	code := must(s.NewRecoveryCode(t.Context(), phone))(t)
	if err := s.Recover(t.Context(), laptop, BringAlong, replaced); !errors.Is(err, ErrNotFound) {
		t.Errorf("the replaced code: got %v", err)
	}
	check(t, s.Recover(t.Context(), laptop, BringAlong, strings.NewReplacer("-", " ", "0", "O", "1", "l").Replace(strings.ToLower(code))))
	for _, device := range []Device{phone, laptop} {
		games, dexes := must(s.Games(t.Context(), device))(t), must(s.Dexes(t.Context(), device))(t)
		if len(games) != 2 || len(dexes) != len(builtInDexes)+1 {
			t.Errorf("a device has %d games and %d Pokédexes", len(games), len(dexes))
		}
	}
}

func TestDeletingAPlayerLeavesNothing(t *testing.T) {
	s, device, friend := open(t), NewDevice(), NewDevice()
	shared := must(s.AddDex(t.Context(), Author{Device: device}, moss, smallUpload(t)))(t)
	check(t, s.ShareDex(t.Context(), device, shared, true))
	must(s.AddDex(t.Context(), Author{Device: device}, moss, smallUpload(t)))(t)
	g := obeyCoach(t, s, device, startGame(t, s, device, shared, game.Adventure), 10)
	must(s.ImportGame(t.Context(), Author{Device: device}, must(s.ExportGame(t.Context(), device, g.ID))(t), nil))(t)
	check(t, s.Recover(t.Context(), NewDevice(), BringAlong, must(s.NewRecoveryCode(t.Context(), device))(t)))
	friendsGame := startGame(t, s, friend, shared, game.Safari)

	check(t, s.DeletePlayer(t.Context(), device))
	expectWhole(t, s, friend, obeyCoach(t, s, friend, friendsGame, 2))
	check(t, s.DeletePlayer(t.Context(), friend))

	tables := ask[string](t, s.readers, `SELECT group_concat(name) FROM sqlite_schema WHERE type = 'table' AND name <> 'sqlite_sequence'`)
	expectAsNew(t, s, strings.Split(tables, ",")...)
}
