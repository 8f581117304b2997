package db

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/draft"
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
		id := must(s.AddDex(t.Context(), device, moss, largeUpload(t)))(t)
		full := len(onDisk(t, s))
		check(t, errors.Join(s.DeleteDex(t.Context(), device, id), s.Tidy(t.Context())))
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
		upload.Dex = must(draft.With(upload.Dex, 0, dex.Species{Number: 1, Name: nameOf(i), Types: []string{"Bug"}, CatchPercent: 50, CaptureRate: 128}))(t)
		at := must(s.FindDex(t.Context(), devices[i], must(s.AddDex(t.Context(), devices[i], DexName{Typed: nameOf(i)}, upload))(t)))(t).At()
		must(s.CreateChallenge(t.Context(), devices[i], nameOf(i), at, time.Time{}))(t)
		id := must(s.JoinChallenge(t.Context(), devices[i], must(s.Challenges(t.Context(), devices[i]))(t)[0], nameOf(i)))(t)
		games[i] = must(s.Game(t.Context(), devices[i], id))(t)
	}
	for range 6 {
		for i := range games {
			games[i] = obeyCoach(t, s, devices[i], games[i], 1+i%7)
		}
	}
	for i := 0; i < players; i += 2 {
		check(t, errors.Join(s.DeletePlayer(t.Context(), devices[i]), s.Tidy(t.Context())))
	}
	files := bytes.ToLower(onDisk(t, s))
	for i := range players {
		if found := bytes.Count(files, []byte(strings.ToLower(nameOf(i)))); found > 0 != (i%2 == 1) {
			t.Errorf("%s is in the files %d times", nameOf(i), found)
		}
	}
}

func TestStrayCopiesGoWithADeleteIfTheFileIsSmallAndElseOnCompacting(t *testing.T) {
	for _, large := range []bool{false, true} {
		s, device := open(t), NewDevice()
		if large {
			onWriter(t, s, `INSERT INTO secrets VALUES ('ballast', zeroblob(4 << 20))`)
		}
		must(outsider(t, filepath.Dir(s.path)).Exec(`INSERT INTO hidden_names VALUES ('a long way from home'); DELETE FROM hidden_names WHERE length(name_key)`))(t)
		isLeft := func() bool { return bytes.Contains(onDisk(t, s), []byte("way from home")) }
		check(t, errors.Join(s.DeleteGame(t.Context(), device, startGame(t, s, device, Kanto, game.Safari).ID), s.Tidy(t.Context())))
		expectEqual(t, large, isLeft())
		check(t, s.Compact(t.Context()))
		expectEqual(t, false, isLeft())
	}
}

func TestOnlyAMigrationOrCompactingRewritesAFileOnOpening(t *testing.T) {
	folder := t.TempDir()
	check(t, must(Open(t.Context(), folder))(t).Close())
	must(outsider(t, folder).Exec(`PRAGMA auto_vacuum = NONE; VACUUM`))(t)
	s := openIn(t, folder)
	expectEqual(t, false, must(s.Space(t.Context()))(t).Shrinks)
	check(t, s.Compact(t.Context()))
	expectEqual(t, true, must(s.Space(t.Context()))(t).Shrinks)
}

func TestTheLogIsWipedOnceALongReaderHasLeft(t *testing.T) {
	s, device := open(t), NewDevice()
	s.stopJanitor()
	g := startGame(t, s, device, Kanto, game.Safari)
	reader := outsider(t, filepath.Dir(s.path))
	must(reader.Exec(`BEGIN; SELECT count(*) FROM games`))(t)
	check(t, s.DeleteGame(t.Context(), device, g.ID))
	tidyOften := func() {
		for range 30 {
			check(t, s.Tidy(t.Context()))
		}
	}
	tidyOften()
	onWriter(t, s, `PRAGMA busy_timeout = 10`)
	if err := s.Compact(t.Context()); !errors.Is(err, errLogInUse) {
		t.Errorf("compacting: got %v", err)
	}
	expectEqual(t, true, bytes.Contains(onDisk(t, s), []byte(g.Trainer)))
	must(reader.Exec(`ROLLBACK`))(t)
	tidyOften()
	expectEqual(t, false, bytes.Contains(onDisk(t, s), []byte(g.Trainer)))
}

func TestATakedownWithGamesLeavesNoNameOnARecord(t *testing.T) {
	s, device := open(t), NewDevice()
	id := must(s.AddDex(t.Context(), device, DexName{Typed: "Rude words"}, smallUpload(t)))(t)
	finishSafari(t, s, device, startGame(t, s, device, id, game.Safari))
	must(s.TakeDownDex(t.Context(), string(id), true))(t)
	check(t, s.Tidy(t.Context()))
	if countRows(t, s, "records") == 0 || bytes.Contains(onDisk(t, s), []byte("Rude words")) {
		t.Error("the record went, or the name stayed")
	}
}

func TestALargeDeleteIsUnseenAtOnceAndDoneInTurns(t *testing.T) {
	s, host, guest, file := open(t), NewDevice(), NewDevice(), largeGame(t)
	for range 5 {
		must(s.ImportGame(t.Context(), host, file, Unlimited))(t)
	}
	c := hostChallenge(t, s, host)
	id := must(s.JoinChallenge(t.Context(), guest, c, "Gus"))(t)
	player := playerID(t, s, host)
	check(t, s.writer.do(t.Context(), func(t tx) error { return discardPlayer(t, player) }))

	s = copyOf(t, s)
	s.stopJanitor()
	if _, err := s.Challenge(t.Context(), guest, c.Code); !errors.Is(err, ErrNotFound) {
		t.Errorf("the challenge is still there: %v", err)
	}
	expectEqual(t, 0, len(must(s.Games(t.Context(), host))(t))+len(must(s.Challenges(t.Context(), guest))(t)))
	if g := must(s.Game(t.Context(), guest, id))(t); g.Sealed || g.ChallengeTitle != "" || g.Mode != game.Safari {
		t.Errorf("the guest's game is still in %q", g.ChallengeTitle)
	}
	for done, left := false, countRows(t, s, "tallies"); !done; {
		check(t, s.writer.do(t.Context(), func(t tx) (err error) { done, err = doChores(t); return err }))
		now := countRows(t, s, "tallies")
		if left-now > 2*effortPerTurn {
			t.Errorf("one turn deleted %d tallies", left-now)
		}
		left = now
	}
	expectWhole(t, s, guest, obeyCoach(t, s, guest, must(s.Game(t.Context(), guest, id))(t), 2))
	check(t, s.DeletePlayer(t.Context(), guest))
	expectNothingStored(t, s)
}
