package db

import (
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/packed"
)

// watchedQuota calls beforeTurn, which may refuse the turn.
type watchedQuota struct {
	beforeTurn func() error
	taken      int64
	largest    int64
}

func (q *watchedQuota) Take(bytes int64) error {
	err := q.beforeTurn()
	if err == nil {
		q.taken, q.largest = q.taken+bytes, max(q.largest, bytes)
	}
	return err
}

func (q *watchedQuota) GiveBack(bytes int64) { q.taken -= bytes }

func noise(size int) []byte {
	bytes := make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(bytes)
	return bytes
}

func largeUpload(t *testing.T) Upload {
	t.Helper()
	upload := illustrated(t, 300)
	upload.File = noise(2 << 20)
	return upload
}

// largeGame has seen every entry of its own Pokédex.
func largeGame(t *testing.T) savefile.File {
	t.Helper()
	d := madeUpDex(t, 3*stepsPerTurn)
	file := savefile.File{Game: game.Game{Dex: d, State: newState(t, game.Adventure, d)}, DexName: "Moss"}
	for entry := range d.Len() {
		file.Tallies = append(file.Tallies, game.Tally{Entry: entry, Seen: 1})
	}
	return file
}

func longJobs(t *testing.T) map[string]func(*Store, Device, Quota) error {
	t.Helper()
	upload, file := largeUpload(t), largeGame(t)
	return map[string]func(*Store, Device, Quota) error{
		"an upload": func(s *Store, device Device, quota Quota) error {
			upload.Quota = quota
			_, err := s.AddDex(t.Context(), device, moss, upload)
			return err
		},
		"an import": func(s *Store, device Device, quota Quota) error {
			_, err := s.ImportGame(t.Context(), device, file, quota)
			return err
		},
	}
}

// copyOf is the database as a kill at this moment would leave it.
func copyOf(t *testing.T, s *Store) *Store {
	t.Helper()
	folder := t.TempDir()
	check(t, Backup(t.Context(), filepath.Dir(s.path), filepath.Join(folder, FileName)))
	return openIn(t, folder)
}

func expectNothingStored(t *testing.T, s *Store) {
	t.Helper()
	expectAsNew(t, s, append(versionTables, "players", "games", "tallies", "journal", "challenges", "attempts")...)
}

func TestAJobKilledInAnyTurnIsUnseenAndThenUndone(t *testing.T) {
	for name, job := range longJobs(t) {
		t.Run(name, func(t *testing.T) {
			s, device, turns := open(t), NewDevice(), 0
			quota := &watchedQuota{beforeTurn: func() error {
				turns++
				killed := copyOf(t, s)
				expectEqual(t, Player{CodeStamp: stampOf(nil)}, must(killed.Player(t.Context(), device))(t))
				check(t, killed.endLeases(t.Context()))
				expectEqual(t, 0, countRows(t, killed, "discarded_players")) // its process may still be alive
				onWriter(t, killed, `UPDATE stand_ins SET until = until - 60`)
				check(t, errors.Join(killed.endLeases(t.Context()), killed.Tidy(t.Context())))
				expectNothingStored(t, killed)
				return nil
			}}
			check(t, job(s, device, quota))
			if turns < 5 || quota.largest > bytesPerTurn+filePieceBytes+1024 {
				t.Errorf("it took %d turns, of up to %d bytes", turns, quota.largest)
			}
			expectEqual(t, 1, len(must(s.Holdings(t.Context(), must(s.Player(t.Context(), device))(t).ID))(t)))
			expectEqual(t, 1, countRows(t, s, "players"))
		})
	}
}

func TestAJobRefusedHalfwayLeavesAndCostsNothing(t *testing.T) {
	for name, job := range longJobs(t) {
		t.Run(name, func(t *testing.T) {
			s, full, turns := open(t), errors.New("full"), 0
			quota := &watchedQuota{beforeTurn: func() error {
				if turns++; turns == 4 {
					return full
				}
				return nil
			}}
			if err := job(s, NewDevice(), quota); !errors.Is(err, full) || quota.taken != 0 {
				t.Errorf("got %v, and %d bytes are still counted", err, quota.taken)
			}
			check(t, s.Tidy(t.Context()))
			expectNothingStored(t, s)
		})
	}
}

func TestAJobWhoseLeaseWasEndedFails(t *testing.T) {
	s := open(t)
	upload := largeUpload(t)
	upload.Quota = &watchedQuota{beforeTurn: func() error {
		onWriter(t, s, `UPDATE stand_ins SET until = 0`)
		return nil
	}}
	if _, err := s.AddDex(t.Context(), NewDevice(), moss, upload); !errors.Is(err, ErrNotSaved) {
		t.Errorf("got %v", err)
	}
	expectNothingStored(t, s)
}

func TestAnUploadIsWholeThoughItsTwinGoesInAnyTurn(t *testing.T) {
	for deleteAt, turns := 1, 1; deleteAt <= turns; deleteAt++ {
		s, device, upload := open(t), NewDevice(), largeUpload(t)
		twin := must(s.AddDex(t.Context(), device, moss, upload))(t)
		turns = 0
		upload.Quota = &watchedQuota{beforeTurn: func() error {
			if turns++; turns == deleteAt {
				return s.DeleteDex(t.Context(), device, twin)
			}
			return nil
		}}
		id := must(s.AddDex(t.Context(), device, moss, upload))(t)
		check(t, s.Tidy(t.Context()))
		s = copyOf(t, s)
		stored := must(s.Dex(t.Context(), must(s.FindDex(t.Context(), device, id))(t).Version))(t)
		expectEqual(t, upload.Pictures, must(s.PicturesOf(t.Context(), stored))(t))
		expectEqual(t, hashOf(upload.File), hashOf(must(s.UploadedFile(t.Context(), device, id))(t)))
	}
}

func TestSchema1sLargeFilesAreCutUpAndItsTwinsJoined(t *testing.T) {
	folder, file := t.TempDir(), noise(3*filePieceBytes)
	check(t, os.WriteFile(filepath.Join(folder, FileName), must(os.ReadFile("testdata/schema-1.db"))(t), 0o600))
	old := outsider(t, folder)
	must(old.Exec(`
		INSERT INTO dexes SELECT 'twin', kind, player_id, 'Twin', entries, NULL FROM dexes WHERE kind = 'own';
		INSERT INTO dex_species SELECT 'twin', species FROM dex_species;
		INSERT INTO dex_sources VALUES ('twin', '{}', ?)`, packed.Pack(file)))(t)

	s := openIn(t, folder)
	expectEqual(t, VersionID(fixtureDex), must(s.FindDex(t.Context(), fixtureDevice, "twin"))(t).Version)
	expectEqual(t, hashOf(file), hashOf(must(s.UploadedFile(t.Context(), fixtureDevice, "twin"))(t)))
	expectEqual(t, filePieceBytes, ask[int](t, s.readers, `SELECT max(length(bytes)) FROM pieces`))
	check(t, s.DeleteDex(t.Context(), fixtureDevice, fixtureDex))
	expectEqual(t, "Puddlepup", must(s.Dex(t.Context(), VersionID(fixtureDex)))(t).At(2).Name)
	check(t, s.DeletePlayer(t.Context(), fixtureDevice))
	expectNothingStored(t, s)
}
