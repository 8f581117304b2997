package db

import (
	"errors"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/refusal"
)

func TestUploadsAreLimited(t *testing.T) {
	s, device, upload := open(t), NewDevice(), smallUpload(t)
	var last DexID
	for range MaxDexesPerPlayer {
		last = must(s.AddDex(t.Context(), Author{Device: device}, moss, upload))(t)
	}
	if _, err := s.AddDex(t.Context(), Author{Device: device}, moss, upload); refusal.CauseOf(err) != refusal.NoRoom {
		t.Errorf("one too many: got %v", err)
	}
	check(t, s.ChangeDex(t.Context(), device, must(s.FindDex(t.Context(), device, last))(t).At(), upload))
	if got := countRows(t, s, "version_species") + countRows(t, s, "files"); got != 2 {
		t.Errorf("the same entries and file are stored as %d rows", got)
	}
	check(t, s.DeleteDex(t.Context(), device, last))
	must(s.AddDex(t.Context(), Author{Device: device}, moss, upload))(t)
}

func TestADeletedDexStaysOnlyForItsGames(t *testing.T) {
	folder := t.TempDir()
	s, device := openIn(t, folder), NewDevice()
	own := must(s.AddDex(t.Context(), Author{Device: device}, moss, smallUpload(t)))(t)
	imported := must(s.ImportDex(t.Context(), "For all", Upload{Dex: madeUpDex(t, 5)}))(t)
	games := []Game{startGame(t, s, device, own, game.Safari), startGame(t, s, device, imported, game.Safari)}
	check(t, s.DeleteDex(t.Context(), device, own))
	must(s.TakeDownDex(t.Context(), string(imported), false))(t)

	s = openIn(t, folder) // with an empty cache
	for _, g := range games {
		if _, err := s.FindDex(t.Context(), device, g.DexID); !errors.Is(err, ErrNotFound) {
			t.Errorf("%s is still on offer: %v", g.DexName, err)
		}
		expectWhole(t, s, device, obeyCoach(t, s, device, g, 2))
		check(t, s.DeleteGame(t.Context(), device, g.ID))
	}
	expectAsNew(t, s, versionTables...)
}
