package db

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/savefile"
)

type countingQuota struct {
	taken   int64
	refusal error
}

func (q *countingQuota) Take(bytes int64) error {
	if q.refusal == nil {
		q.taken += bytes
	}
	return q.refusal
}

func (q *countingQuota) GiveBack(bytes int64) { q.taken -= bytes }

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
	d := madeUpDex(t, 4_500)
	file := savefile.File{Game: game.Game{Dex: d, State: newState(t, game.Adventure, d)}, DexName: "Moss"}
	for entry := range d.Len() {
		file.Tallies = append(file.Tallies, game.Tally{Entry: entry, Seen: 1})
	}
	return file
}

func longJobs(t *testing.T) map[string]func(*Store, Author, Quota) error {
	t.Helper()
	upload, file := largeUpload(t), largeGame(t)
	return map[string]func(*Store, Author, Quota) error{
		"an upload": func(s *Store, author Author, quota Quota) error {
			upload.Quota = quota
			_, err := s.AddDex(t.Context(), author, moss, upload)
			return err
		},
		"an import": func(s *Store, author Author, quota Quota) error {
			_, err := s.ImportGame(t.Context(), author, file, quota)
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

// afterEachWrite runs a job one throttled write at a time, and counts them.
func afterEachWrite(t *testing.T, s *Store, job func() error, after func()) (writes int, err error) {
	t.Helper()
	throttle, done := s.writer.throttle, make(chan error, 1)
	check(t, throttle.Acquire(t.Context(), 1))
	defer throttle.Release(1)
	go func() { done <- job() }()
	const state = `SELECT total_changes()`
	for last := -1; len(done) == 0; {
		// The semaphore is fair, so a write that was waiting goes between these two.
		throttle.Release(1)
		check(t, throttle.Acquire(t.Context(), 1))
		var now int
		check(t, s.writer.do(t.Context(), func(t tx) error { return t.row(state).Scan(&now) }))
		if now != last {
			writes, last = writes+1, now
			after()
		}
	}
	return writes, <-done
}

func TestAJobKilledAfterAnyWriteIsWholeOrUnseenAndThenUndone(t *testing.T) {
	t.Parallel()
	for name, job := range longJobs(t) {
		t.Run(name, func(t *testing.T) {
			s, device, unseen := open(t), NewDevice(), 0
			_, err := afterEachWrite(t, s, func() error { return job(s, Author{Device: device}, nil) }, func() {
				killed := copyOf(t, s)
				expectEqual(t, 0, len(must(killed.Faults(t.Context()))(t)))
				if must(killed.Player(t.Context(), device))(t).Known {
					return
				}
				unseen++
				versions := countRows(t, killed, "dex_versions")
				check(t, killed.Cleanup(t.Context()))
				expectEqual(t, versions, countRows(t, killed, "dex_versions")) // its process may still be alive
				onWriter(t, killed, `UPDATE dex_versions SET writing_since = writing_since - 601`)
				check(t, killed.Cleanup(t.Context()))
				expectNothingStored(t, killed)
			})
			check(t, err)
			if unseen == 0 {
				t.Error("the job was never seen halfway")
			}
			expectEqual(t, 1, len(must(s.Holdings(t.Context(), must(s.Player(t.Context(), device))(t).ID))(t)))
			expectEqual(t, 1, countRows(t, s, "players"))
		})
	}
}

func TestARefusedJobLeavesAndCostsNothing(t *testing.T) {
	t.Parallel()
	for name, job := range longJobs(t) {
		t.Run(name, func(t *testing.T) {
			s, full := open(t), errors.New("full")
			if err := job(s, Author{Device: NewDevice()}, &countingQuota{refusal: full}); !errors.Is(err, full) {
				t.Errorf("got %v", err)
			}
			// This one is refused in its last write.
			quota := &countingQuota{}
			if err := job(s, Author{Device: NewDevice(), Player: 7}, quota); !errors.Is(err, ErrPlayerGone) || quota.taken != 0 {
				t.Errorf("got %v, and %d bytes are still counted", err, quota.taken)
			}
			check(t, s.Cleanup(t.Context()))
			expectNothingStored(t, s)
		})
	}
}

func TestConcurrent_AnUploadIsWholeThoughItsTwinGoesAfterAnyWrite(t *testing.T) {
	t.Parallel()
	for deleteAt, writes := 1, 1; deleteAt <= writes; deleteAt++ {
		folder := t.TempDir()
		s, other, author, upload := openIn(t, folder), openIn(t, folder), Author{Device: NewDevice()}, largeUpload(t)
		twin := must(s.AddDex(t.Context(), author, moss, upload))(t)
		var id DexID
		seen := 0
		writes = must(afterEachWrite(t, s, func() (err error) {
			id, err = s.AddDex(t.Context(), author, moss, upload)
			return err
		}, func() {
			if seen++; seen == deleteAt {
				check(t, errors.Join(other.DeleteDex(t.Context(), author.Device, twin), other.Cleanup(t.Context())))
			}
		}))(t)
		check(t, s.Cleanup(t.Context()))
		s = copyOf(t, s)
		stored := must(s.Dex(t.Context(), must(s.FindDex(t.Context(), author.Device, id))(t).Version))(t)
		expectEqual(t, upload.Pictures, must(s.PicturesOf(t.Context(), stored))(t))
		expectEqual(t, true, bytes.Equal(upload.File, must(s.UploadedFile(t.Context(), author.Device, id))(t)))
	}
}

func TestSchema1sLargeFilesStayWholeAndItsTwinsAreJoined(t *testing.T) {
	folder, file := t.TempDir(), noise(800<<10)
	check(t, os.WriteFile(filepath.Join(folder, FileName), must(os.ReadFile("testdata/schema-1.db"))(t), 0o600))
	old := outsider(t, folder)
	must(old.Exec(`
		INSERT INTO dexes SELECT 'twin', kind, player_id, 'Twin', entries, NULL FROM dexes WHERE kind = 'own';
		INSERT INTO dex_species SELECT 'twin', species FROM dex_species;
		INSERT INTO dex_sources VALUES ('twin', '{}', ?)`, must(newBlob(func(w io.Writer) error { _, err := w.Write(file); return err }))(t).gzipped))(t)

	s := openIn(t, folder)
	expectEqual(t, VersionID(fixtureDex), must(s.FindDex(t.Context(), fixtureDevice, "twin"))(t).Version)
	expectEqual(t, true, bytes.Equal(file, must(s.UploadedFile(t.Context(), fixtureDevice, "twin"))(t)))
	check(t, s.DeleteDex(t.Context(), fixtureDevice, fixtureDex))
	expectEqual(t, "Puddlepup", must(s.Dex(t.Context(), VersionID(fixtureDex)))(t).At(2).Name)
	check(t, s.DeletePlayer(t.Context(), fixtureDevice))
	expectNothingStored(t, s)
}
