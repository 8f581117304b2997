package db

import (
	"errors"
	"fmt"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/dexedit"
	"github.com/tallgrass/tallgrass/internal/picture"
)

var versionTables = []string{"dexes", "dex_versions", "version_species", "version_pictures", "dex_sources", "files", "pictures"}

func change(t *testing.T, s *Store, device Device, id DexID, edit func(*dex.Dex) (*dex.Dex, error)) {
	t.Helper()
	info := must(s.FindDex(t.Context(), device, id))(t)
	next := must(edit(must(s.Dex(t.Context(), info.Version))(t)))(t)
	check(t, s.ChangeDex(t.Context(), device, info.At(), Upload{Dex: next, Edited: true}))
}

func withoutTheFirst(d *dex.Dex) (*dex.Dex, error) { return dexedit.Without(d, 0) }

func TestAVersionStaysOnlyWhileItIsUsed(t *testing.T) {
	folder := t.TempDir()
	s, device := openIn(t, folder), NewDevice()
	id := must(s.AddDex(t.Context(), Author{Device: device}, moss, smallUpload(t)))(t)
	first, g := must(s.FindDex(t.Context(), device, id))(t).At(), startGame(t, s, device, id, game.Safari)
	change(t, s, device, id, withoutTheFirst)
	must(s.CreateChallenge(t.Context(), Author{Device: device}, NewChallenge{Mode: game.Safari, Title: challenge.Title{Text: "Friday"}, Dex: must(s.NextVersion(t.Context(), device, g))(t)}))(t)
	change(t, s, device, id, withoutTheFirst)
	change(t, s, device, id, withoutTheFirst)
	if err := s.ChangeDex(t.Context(), device, first, smallUpload(t)); !errors.Is(err, ErrDexChanged) {
		t.Errorf("a change to an old version: got %v", err)
	}

	s = openIn(t, folder) // with an empty cache
	c := must(s.Challenges(t.Context(), device))(t)[0]
	must(s.JoinChallenge(t.Context(), Author{Device: NewDevice()}, c, "Gus"))(t)
	const sizes = `SELECT group_concat(entries, ' ' ORDER BY entries) FROM dex_versions WHERE entries <= 20`
	expectEqual(t, "17 19 20", ask[string](t, s.readers, sizes))
	expectEqual(t, 20, must(s.Game(t.Context(), device, g.ID))(t).Dex.Len())
	check(t, s.DeleteGame(t.Context(), device, g.ID))
	check(t, s.DeletePlayer(t.Context(), device))
	expectEqual(t, "19", ask[string](t, s.readers, sizes))
	onWriter(t, s, `DELETE FROM games`)
	check(t, s.Cleanup(t.Context()))
	expectAsNew(t, s, versionTables...)
}

func TestEditsNeitherPileUpNorCostTheirWholePokedex(t *testing.T) {
	t.Parallel()
	species := madeUpDex(t, 5_000).Species()
	for entry := range species {
		if entry%3 > 0 {
			species[entry].EvolvesFrom = entry
		}
	}
	folder := t.TempDir()
	s, device, quota := openIn(t, folder), NewDevice(), &countingQuota{}
	d := must(dex.New(species))(t)
	id := must(s.AddDex(t.Context(), Author{Device: device}, moss, Upload{Dex: d, Quota: quota}))(t)
	whole := quota.taken
	for range 5 {
		d = must(withoutTheFirst(d))(t)
		check(t, s.ChangeDex(t.Context(), device, must(s.FindDex(t.Context(), device, id))(t).At(), Upload{Dex: d, Quota: quota}))
		expectEqual(t, 1, countRows(t, s, "version_species"))
	}
	if quota.taken > whole+whole/10 {
		t.Errorf("five edits took %d bytes of the quota, and the Pokédex %d", quota.taken-whole, whole)
	}
	s = openIn(t, folder)
	stored := must(s.Dex(t.Context(), must(s.FindDex(t.Context(), device, id))(t).Version))(t)
	expectEqual(t, d.Species(), stored.Species())
}

func illustrated(t *testing.T, entries int) Upload {
	t.Helper()
	species, pictures := madeUpDex(t, entries).Species(), picture.Set{}
	for entry := range species {
		file := fmt.Append(nil, "picture ", entry)
		species[entry].Picture = dex.PictureIDOf(file)
		pictures[species[entry].Picture] = file
	}
	return Upload{Dex: must(dex.New(species))(t), Pictures: pictures}
}

func TestPicturesAreStoredOnceAndGoWithTheirLastUser(t *testing.T) {
	const entries = 65
	s, device, upload := open(t), NewDevice(), illustrated(t, entries)
	first, second := must(s.AddDex(t.Context(), Author{Device: device}, moss, upload))(t), must(s.AddDex(t.Context(), Author{Device: device}, moss, upload))(t)
	change(t, s, device, second, withoutTheFirst)
	expectEqual(t, entries, countRows(t, s, "pictures"))
	check(t, s.DeleteDex(t.Context(), device, first))
	expectEqual(t, entries-1, countRows(t, s, "pictures"))
	check(t, s.DeleteDex(t.Context(), device, second))
	expectAsNew(t, s, versionTables...)

	if err := s.ChangeDex(t.Context(), device, DexAt{ID: first, Version: "gone"}, upload); !errors.Is(err, ErrDexChanged) {
		t.Errorf("got %v", err)
	}
	check(t, s.Cleanup(t.Context()))
	expectAsNew(t, s, versionTables...)
}

func TestSchema1sUploadCanBeEditedBesideItsGame(t *testing.T) {
	s := openFixture(t, "schema-1.db")
	change(t, s, fixtureDevice, fixtureDex, withoutTheFirst)
	info := must(s.SharedDex(t.Context(), "glunvvgobtjn57v6hpqvaks5pf"))(t)
	expectEqual(t, "Cindermouse", must(s.Dex(t.Context(), info.Version))(t).At(0).Name)
	expectEqual(t, "Mossling", must(s.Game(t.Context(), fixtureDevice, "gjdk4c236cym"))(t).Dex.At(0).Name)
}

func TestADamagedVersionIsAFaultAndNoShorterPokedex(t *testing.T) {
	t.Parallel()
	for damage, want := range map[string]struct {
		opens  bool
		faults int
	}{
		`DELETE FROM version_species`: {false, 1},
		`UPDATE version_species SET species = substr(species, 1, length(species) / 2)`: {false, 0},
		`DELETE FROM pictures WHERE id = (SELECT min(id) FROM pictures)`:               {true, 1},
	} {
		s, device := open(t), NewDevice()
		at := must(s.FindDex(t.Context(), device, must(s.AddDex(t.Context(), Author{Device: device}, moss, illustrated(t, 600)))(t)))(t).At()
		expectEqual(t, 0, len(must(s.Faults(t.Context()))(t)))
		onWriter(t, s, damage)
		s.dexes.forget(at.Version)
		_, err := s.Dex(t.Context(), at.Version)
		expectEqual(t, want.opens, err == nil)
		expectEqual(t, want.faults, len(must(s.Faults(t.Context()))(t)))
	}
}
