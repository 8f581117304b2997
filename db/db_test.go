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

// The driver ignores an option that it does not know.
func TestPragmasTakeEffect(t *testing.T) {
	s := open(t)
	for _, c := range []struct {
		name string
		on   querier
		want map[string]string
	}{
		{"writer", s.writer.tx, map[string]string{
			"journal_mode": "wal", "synchronous": "2", "busy_timeout": "3000", "query_only": "0",
			"secure_delete": "1", "auto_vacuum": "2",
			"legacy_alter_table": "0", "foreign_keys": "1", "cache_size": "-16000", "temp_store": "2", "journal_size_limit": "67108864",
		}},
		{"readers", s.readers, map[string]string{"journal_mode": "wal", "synchronous": "2", "busy_timeout": "3000", "query_only": "1"}},
	} {
		for pragma, want := range c.want {
			if got := ask[string](t, c.on, `PRAGMA `+pragma); got != want {
				t.Errorf("%s: %s is %s, want %s", c.name, pragma, got, want)
			}
		}
	}
}

func TestTheFolderMayHaveAnyName(t *testing.T) {
	for _, name := range []string{"what?mode=memory", "no#1", "100%", "%41", "Zoë 李"} {
		t.Run(name, func(t *testing.T) {
			parent := t.TempDir()
			folder := filepath.Join(parent, name)
			device := NewDevice()
			g := startGame(t, openIn(t, folder), device, Kanto, game.Safari)
			if entries := must(os.ReadDir(parent))(t); len(entries) != 1 {
				t.Errorf("more than the folder was made: %v", entries)
			}
			restored := filepath.Join(t.TempDir(), name)
			check(t, os.Mkdir(restored, 0o700))
			check(t, Backup(t.Context(), folder, filepath.Join(restored, FileName)))
			if _, err := openIn(t, restored).Game(t.Context(), device, g.ID); err != nil {
				t.Errorf("the game is not in the backup: %v", err)
			}
		})
	}
}

func TestANewerSchemaIsRefusedUntouched(t *testing.T) {
	for _, journalMode := range []string{"wal", "delete"} { // as a server leaves it, and as a backup is
		t.Run(journalMode, func(t *testing.T) {
			folder := t.TempDir()
			check(t, must(Open(t.Context(), folder))(t).Close())
			newer := outsider(t, folder)
			must(newer.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1); PRAGMA journal_mode = ` + journalMode))(t)
			check(t, newer.Close())
			path := filepath.Join(folder, FileName)
			before := must(os.ReadFile(path))(t)

			if _, err := Open(t.Context(), folder); err == nil || !strings.Contains(err.Error(), "newer Tallgrass (schema 999") {
				t.Errorf("got %v", err)
			}
			if !bytes.Equal(before, must(os.ReadFile(path))(t)) {
				t.Error("the file was changed")
			}
		})
	}
}

func TestABackupOverwritesNothing(t *testing.T) {
	folder := t.TempDir()
	openIn(t, folder)
	target := filepath.Join(t.TempDir(), "backup.db")
	check(t, os.WriteFile(target, []byte("yesterday"), 0o600))
	if err := Backup(t.Context(), folder, target); !errors.Is(err, os.ErrExist) {
		t.Errorf("got %v", err)
	}
	if got := string(must(os.ReadFile(target))(t)); got != "yesterday" {
		t.Errorf("the file now holds %.20q", got)
	}
}
