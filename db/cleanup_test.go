package db

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/dexedit"
)

// onDisk is the database's files, as one who copies them while the server runs gets them.
func onDisk(t *testing.T, s *Store) (all []byte) {
	t.Helper()
	for _, path := range must(filepath.Glob(s.path + "*"))(t) {
		if !strings.HasSuffix(path, "-shm") {
			all = append(all, must(os.ReadFile(path))(t)...)
		}
	}
	return all
}

func TestFreedSpaceGoesBackToTheSystem(t *testing.T) {
	for name, s := range map[string]*Store{"new": open(t), "upgraded": openFixture(t, "schema-1.db")} {
		device, before := NewDevice(), len(onDisk(t, s))
		id := must(s.AddDex(t.Context(), Author{Device: device}, moss, largeUpload(t)))(t)
		full := len(onDisk(t, s))
		check(t, errors.Join(s.DeleteDex(t.Context(), device, id), s.Cleanup(t.Context())))
		if after := len(onDisk(t, s)); full < before+2<<20 || after > before+200<<10 {
			t.Errorf("%s: %d bytes, then %d, then %d", name, before, full, after)
		}
	}
}

// Players play in turn, so that their rows grow, and move between the pages that they share.
func TestDeletedNamesCannotBeReadInTheFiles(t *testing.T) {
	s := open(t)
	const players = 12
	devices, games := make([]Device, players), make([]Game, players)
	nameOf := func(player int) string { return fmt.Sprintf("Wren%02dNettle", player) }
	for i := range devices {
		devices[i] = NewDevice()
		upload := smallUpload(t)
		upload.Dex = must(dexedit.With(upload.Dex, 0, dex.Species{Number: 1, Name: nameOf(i), Types: []string{"Bug"}, CatchPercent: 50, CaptureRate: 128}))(t)
		at := must(s.FindDex(t.Context(), devices[i], must(s.AddDex(t.Context(), Author{Device: devices[i]}, DexName{Typed: nameOf(i)}, upload))(t)))(t).At()
		must(s.CreateChallenge(t.Context(), Author{Device: devices[i]}, NewChallenge{Mode: game.Safari, Title: challenge.Title{Text: nameOf(i)}, Dex: at}))(t)
		id := must(s.JoinChallenge(t.Context(), Author{Device: devices[i]}, must(s.Challenges(t.Context(), devices[i]))(t)[0], nameOf(i)))(t)
		games[i] = must(s.Game(t.Context(), devices[i], id))(t)
	}
	for range 6 {
		for i := range games {
			games[i] = obeyCoach(t, s, devices[i], games[i], 1+i%7)
		}
	}
	for i := 0; i < players; i += 2 {
		check(t, errors.Join(s.DeletePlayer(t.Context(), devices[i]), s.Cleanup(t.Context())))
	}
	files := bytes.ToLower(onDisk(t, s))
	for i := range players {
		if found := bytes.Count(files, []byte(strings.ToLower(nameOf(i)))); found > 0 != (i%2 == 1) {
			t.Errorf("%s is in the files %d times", nameOf(i), found)
		}
	}
}

func TestStrayCopiesGoWithinADayWithNobodysHelp(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name            string
		ballast         int
		waited, resting time.Duration
		gone            bool
	}{
		{"a small file, at once", 0, 0, 0, true},
		{"a large one, not at once", 4 << 20, 0, time.Hour, false},
		{"nor while people play", 4 << 20, 13 * time.Hour, 0, false},
		{"but in a quiet moment", 4 << 20, 13 * time.Hour, 2 * time.Minute, true},
		{"or before the day is over", 4 << 20, 23*time.Hour + time.Minute, 0, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			folder, device := t.TempDir(), NewDevice()
			s := must(Open(t.Context(), folder))(t)
			onWriter(t, s, fmt.Sprintf(`INSERT INTO secrets VALUES ('ballast', zeroblob(%d))`, c.ballast))
			// Without secure_delete, as another program has it, a delete leaves just such a copy.
			must(outsider(t, folder).Exec(`INSERT INTO hidden_names VALUES ('a long way from home'); DELETE FROM hidden_names WHERE length(name_key)`))(t)
			startGame(t, s, device, Kanto, game.Safari)
			check(t, errors.Join(s.DeletePlayer(t.Context(), device), s.Close()))

			s = openIn(t, folder)
			onWriter(t, s, fmt.Sprint(`UPDATE pending_rewrites SET since = since - `, int(c.waited.Seconds())))
			s.lastMove.Store(time.Now().Add(-c.resting).Unix())
			isGone := func() bool { return !bytes.Contains(onDisk(t, s), []byte("way from home")) }
			check(t, s.Cleanup(t.Context())) // as in a request, or in admin
			expectEqual(t, c.ballast == 0, isGone())
			check(t, s.cleanup(t.Context(), s.rewriteIsDue(t.Context())))
			expectEqual(t, c.gone, isGone())
			check(t, s.Compact(t.Context()))
			expectEqual(t, true, isGone())
		})
	}
}

func TestOnlyAMigrationOrCompactingRewritesAFileOnOpening(t *testing.T) {
	folder := t.TempDir()
	check(t, must(Open(t.Context(), folder))(t).Close())
	must(outsider(t, folder).Exec(`PRAGMA auto_vacuum = NONE; VACUUM`))(t)
	s := openIn(t, folder)
	expectEqual(t, false, ask[bool](t, s.readers, `SELECT auto_vacuum > 0 FROM pragma_page_count, pragma_auto_vacuum`))
	check(t, s.Compact(t.Context()))
	expectEqual(t, true, ask[bool](t, s.readers, `SELECT auto_vacuum > 0 FROM pragma_page_count, pragma_auto_vacuum`))
}

func TestTheLogIsWipedOnceALongReaderHasLeft(t *testing.T) {
	s, device := open(t), NewDevice()
	g := startGame(t, s, device, Kanto, game.Safari)
	reader := outsider(t, filepath.Dir(s.path))
	must(reader.Exec(`BEGIN; SELECT count(*) FROM games`))(t)
	check(t, s.DeleteGame(t.Context(), device, g.ID))
	check(t, s.Cleanup(t.Context()))
	onWriter(t, s, `PRAGMA busy_timeout = 10`)
	if err := s.Compact(t.Context()); !errors.Is(err, ErrWALInUse) {
		t.Errorf("compacting: got %v", err)
	}
	expectEqual(t, true, bytes.Contains(onDisk(t, s), []byte(g.Trainer)))
	must(reader.Exec(`ROLLBACK`))(t)
	check(t, s.Cleanup(t.Context()))
	expectEqual(t, false, bytes.Contains(onDisk(t, s), []byte(g.Trainer)))
}

func TestATakedownWithGamesLeavesNoNameOnARecord(t *testing.T) {
	s, device := open(t), NewDevice()
	id := must(s.AddDex(t.Context(), Author{Device: device}, DexName{Typed: "Rude words"}, smallUpload(t)))(t)
	finishSafari(t, s, device, startGame(t, s, device, id, game.Safari))
	must(s.TakeDownDex(t.Context(), string(id), true))(t)
	check(t, s.Cleanup(t.Context()))
	if countRows(t, s, "records") == 0 || bytes.Contains(onDisk(t, s), []byte("Rude words")) {
		t.Error("the record went, or the name stayed")
	}
}

func TestALargeDeleteIsUnseenAtOnceAndOutlivesAKill(t *testing.T) {
	s, host, guest, file := open(t), NewDevice(), NewDevice(), largeGame(t)
	for range 5 {
		must(s.ImportGame(t.Context(), Author{Device: host}, file, nil))(t)
	}
	c := hostChallenge(t, s, host)
	id := must(s.JoinChallenge(t.Context(), Author{Device: guest}, c, "Gus"))(t)
	player := playerID(t, s, host)
	check(t, s.writer.do(t.Context(), func(t tx) error { return deletePlayer(t, player) }))

	s = copyOf(t, s)
	if _, err := s.Challenge(t.Context(), guest, c.Code); !errors.Is(err, ErrNotFound) {
		t.Errorf("the challenge is still there: %v", err)
	}
	expectEqual(t, 0, len(must(s.Games(t.Context(), host))(t))+len(must(s.Challenges(t.Context(), guest))(t)))
	if g := must(s.Game(t.Context(), guest, id))(t); g.SeedHidden || g.ChallengeTitle.Key != "" || g.Mode != game.Safari {
		t.Errorf("the guest's game is still in %q", g.ChallengeTitle)
	}
	check(t, s.Cleanup(t.Context()))
	expectEqual(t, 0, countRows(t, s, "tallies")+countRows(t, s, "challenges"))
	expectWhole(t, s, guest, obeyCoach(t, s, guest, must(s.Game(t.Context(), guest, id))(t), 2))
	check(t, s.DeletePlayer(t.Context(), guest))
	expectNothingStored(t, s)
}

func TestWhatSchema8WasDeletingIsStillDeleted(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, FileName), must(os.ReadFile("testdata/schema-8.db"))(t), 0o600))
	must(outsider(t, folder).Exec(`
		INSERT INTO players (id) VALUES (99); INSERT INTO stand_ins VALUES (99, 0);
		UPDATE games SET player_id = 99 WHERE id = 4; UPDATE challenges SET player_id = 99 WHERE title = 'Monday'`))(t)
	s := openIn(t, folder)
	before := must(s.Status(t.Context()))(t)
	check(t, s.Cleanup(t.Context()))
	expectEqual(t, []int{4, 9, 1}, []int{before.Players, before.Games, before.Challenges})
	expectEqual(t, []int{4, 9, 2}, []int{countRows(t, s, "players"), countRows(t, s, "games"), countRows(t, s, "challenges")})
	expectEqual(t, 0, len(must(s.Faults(t.Context()))(t)))
}

func TestTheLoopFinishesWhatAKillLeft(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		s, device := open(t), NewDevice()
		startGame(t, s, device, Kanto, game.Safari)
		player := playerID(t, s, device)
		check(t, s.writer.do(t.Context(), func(t tx) error { return deletePlayer(t, player) }))
		ctx, stop := context.WithTimeout(t.Context(), 2*cleanupInterval-time.Millisecond)
		defer stop()
		s.CleanupLoop(ctx)
		expectNothingStored(t, s)
		expectEqual(t, 0, countRows(t, s, "pending_rewrites"))
	})
}
