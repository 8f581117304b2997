package main

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/challenge"
)

// playedSite has a host with a shared upload and a challenge on it, and a guest who has joined.
type playedSite struct {
	data, challengePath string
	store               *db.Store
	upload              db.DexInfo
	guest               db.Device
	guestsGame          db.GameID
}

func newPlayedSite(t *testing.T) playedSite {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	s, ctx, host := playedSite{data: t.TempDir(), guest: db.NewDevice()}, t.Context(), db.NewDevice()
	var err error
	s.store, err = db.Open(ctx, s.data)
	check(err)
	t.Cleanup(func() { check(s.store.Close()) })
	_, err = s.store.AddDex(ctx, db.Author{Device: host}, db.DexName{Typed: "Empty"}, db.Upload{Dex: &dex.Dex{}, File: []byte("nothing")})
	check(err)
	id, err := s.store.AddDex(ctx, db.Author{Device: host}, db.DexName{Typed: "Rude"}, db.Upload{Dex: dex.Kanto()})
	check(errors.Join(err, s.store.ShareDex(ctx, host, id, true)))
	s.upload, err = s.store.FindDex(ctx, host, id)
	check(err)
	s.challengePath, err = s.store.CreateChallenge(ctx, db.Author{Device: host}, db.NewChallenge{Mode: game.Safari, Title: challenge.Title{Text: "Friday"}, Dex: s.upload.At()})
	check(err)
	hosted, err := s.store.Challenges(ctx, host)
	check(err)
	s.guestsGame, err = s.store.JoinChallenge(ctx, db.Author{Device: s.guest}, hosted[0], "Gus")
	check(err)
	return s
}

func (s playedSite) expectStatus(t *testing.T, patterns ...string) {
	t.Helper()
	status := succeed(t, s.data, "", "status")
	for _, pattern := range patterns {
		if !regexp.MustCompile(pattern).MatchString(status) {
			t.Errorf("no %q in:\n%s", pattern, status)
		}
	}
}

func TestStatusCountsAndListsTheLargestFirst(t *testing.T) {
	s := newPlayedSite(t)
	s.expectStatus(t, `Players: +2\n`, `Games: +1\n`, `Uploads: +2\n`, `Challenges: +1\n`, `Stored: +\d+ KB`, `Integrity: +ok`,
		string(s.upload.ID)+` +[\d.]+ KB +151 +1 +\d+ +"Rude"\n.* "Empty"`)
}

func TestStatusFailsOnADamagedDatabase(t *testing.T) {
	data := t.TempDir()
	succeed(t, data, "", "list")
	path := filepath.Join(data, db.FileName)
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	// Only the first of the rows and index entries that have it.
	if err := os.WriteFile(path, []byte(strings.Replace(string(file), "paldea", "zaldea", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	if stdout, err := admin(t, data, "", "status"); err == nil || !strings.Contains(stdout, "Integrity: ") || strings.Contains(stdout, "ok") {
		t.Errorf("got %v, and:\n%s", err, stdout)
	}
}

func TestLookingAfterAMistypedFolderMakesNoDatabase(t *testing.T) {
	data := filepath.Join(t.TempDir(), "dtaa")
	for _, command := range []string{"status", "compact"} {
		if _, err := admin(t, data, "", command); err == nil || !strings.Contains(err.Error(), "has no database") {
			t.Errorf("%s: got %v", command, err)
		}
	}
	if _, err := os.Stat(data); err == nil {
		t.Error("the folder was made")
	}
}

func TestRemoveTakesDownAnUploadAndAChallengeAndLeavesTheGames(t *testing.T) {
	s := newPlayedSite(t)
	succeed(t, s.data, "", "remove", "https://example.org/shared/"+s.upload.ShareToken+"?page=2")
	succeed(t, s.data, "", "remove", "example.org"+strings.ToLower(s.challengePath)+"/board")
	s.expectStatus(t, `Uploads: +1\n`, `Challenges: +0\n`, ` 1 +none +"Rude"`)
	if g, err := s.store.Game(t.Context(), s.guest, s.guestsGame); err != nil || g.SeedHidden || g.Mode != game.Safari {
		t.Errorf("the guest's game: %v, seed hidden: %v", err, g.SeedHidden)
	}
	if _, err := admin(t, s.data, "", "remove", string(s.upload.ID)); err == nil || !strings.Contains(err.Error(), "--with-games") {
		t.Errorf("a second time: got %v", err)
	}
	succeed(t, s.data, "", "remove", string(s.upload.ID), "--with-games")
	s.expectStatus(t, `Games: +0\n`)
}

func TestRemoveWithGamesLeavesNothingOfAnUpload(t *testing.T) {
	s := newPlayedSite(t)
	succeed(t, s.data, "", "remove", string(s.upload.ID), "--with-games")
	succeed(t, s.data, "", "compact")
	s.expectStatus(t, `Players: +2\n`, `Games: +0\n`, `Challenges: +0\n`, `NAME\n.* "Empty"\n$`)
}

func TestCompactingSucceedsBesideAProgramThatNeverStopsReading(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	if _, err := admin(t, data, "", "list"); err != nil {
		t.Fatal(err)
	}
	reader, err := sql.Open("sqlite3", filepath.Join(data, db.FileName))
	if err != nil {
		t.Fatal(err)
	}
	defer reader.Close()
	reader.SetMaxOpenConns(1)
	if _, err := reader.Exec(`BEGIN; SELECT count(*) FROM games`); err != nil {
		t.Fatal(err)
	}
	if said, err := admin(t, data, "", "compact"); err != nil || !strings.Contains(said, "was rewritten") {
		t.Errorf("got %q, %v", said, err)
	}
}

func TestHideNameTakesOneEntryFromTheList(t *testing.T) {
	s := newPlayedSite(t)
	id, _, _ := strings.Cut(succeed(t, s.data, "", "hide-name", "--list", "gus"), "\t")
	if _, err := admin(t, s.data, "", "hide-name", "--entry", id, "Ann"); err == nil {
		t.Error("the entry was hidden under another name")
	}
	succeed(t, s.data, "", "hide-name", "--entry", id, "Gus")
	if got := succeed(t, s.data, "", "hide-name", "--list", "Gus"); got != id+"\t\"Friday\"\t0\t\"Gus\"\thidden: true\n" {
		t.Errorf("got %q", got)
	}
}

func TestRemoveTakesAClubsLink(t *testing.T) {
	s := newPlayedSite(t)
	page, err := s.store.CreateClub(t.Context(), db.Author{Device: s.guest}, "Rude", false, 20_000)
	if err != nil {
		t.Fatal(err)
	}
	succeed(t, s.data, "", "remove", "https://grass.example"+page)
	if left, err := s.store.Clubs(t.Context(), s.guest); len(left) > 0 || err != nil {
		t.Error(left, err)
	}
}
