package db

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
)

// commitTogether runs the writes as one batch.
func commitTogether(s *Store, runs ...func(tx) error) []error {
	batch := make([]*write, len(runs))
	for i, run := range runs {
		batch[i] = &write{run: run, done: make(chan struct{})}
	}
	_ = s.writer.betweenBatches(context.Background(), func(tx) error {
		s.writer.finish(batch)
		return nil
	})
	errs := make([]error, len(batch))
	for i, job := range batch {
		errs[i] = job.err
	}
	return errs
}

func keepSecret(name string, size int, then func() error) func(tx) error {
	return func(t tx) error {
		if err := t.exec(`INSERT INTO secrets VALUES (?, zeroblob(?))`, name, size); err != nil {
			return err
		}
		return then()
	}
}

func succeed() error { return nil }

func secretNames(t *testing.T, s *Store) string {
	t.Helper()
	return ask[string](t, s.readers, `SELECT coalesce(group_concat(name, '' ORDER BY name), '') FROM secrets`)
}

func TestAFailedWriteHarmsNoOtherInItsBatch(t *testing.T) {
	s := open(t)
	refused := errors.New("refused")
	errs := commitTogether(s,
		keepSecret("a", 1, succeed),
		keepSecret("b", 1, func() error { panic("a bug") }),
		keepSecret("c", 1, succeed),
		keepSecret("d", 1, func() error { return refused }),
		keepSecret("a", 1, succeed), // breaks a constraint
		keepSecret("e", 1, succeed),
	)
	check(t, errors.Join(errs[0], errs[2], errs[5]))
	if !strings.Contains(fmt.Sprint(errs[1]), "a bug") || !errors.Is(errs[3], refused) || errs[4] == nil {
		t.Errorf("got %v", errs)
	}
	if got := secretNames(t, s); got != "ace" {
		t.Errorf("stored %q, want ace", got)
	}
}

func fillDisk(t *testing.T, s *Store) (makeRoom func()) {
	t.Helper()
	onWriter(t, s, `PRAGMA max_page_count = 1`) // which SQLite raises to the present size
	return func() { onWriter(t, s, `PRAGMA max_page_count = 1000000`) }
}

func TestOnAFullDiskOnlyWhatIsStoredIsAnsweredAsSaved(t *testing.T) {
	s := open(t)
	fillDisk(t, s)
	errs := commitTogether(s, keepSecret("a", 1, succeed), keepSecret("b", 1<<20, succeed), keepSecret("c", 1, succeed))
	stored := secretNames(t, s)
	for i, name := range []string{"a", "b", "c"} {
		if strings.Contains(stored, name) != (errs[i] == nil) || errs[i] != nil && !errors.Is(errs[i], ErrNotSaved) {
			t.Errorf("%s was answered with %v, and %q is stored", name, errs[i], stored)
		}
	}
	if errs[1] == nil {
		t.Error("the disk was not full")
	}
}

func TestAMoveThatIsNotSavedChangesNothingAndCanBeMadeAgain(t *testing.T) {
	for name, obstruct := range map[string]func(t *testing.T, s *Store, folder string) (lift func()){
		"a full disk": func(t *testing.T, s *Store, _ string) func() { return fillDisk(t, s) },
		"a locked database": func(t *testing.T, s *Store, folder string) func() {
			onWriter(t, s, `PRAGMA busy_timeout = 10`)
			other := outsider(t, folder)
			must(other.Exec(`BEGIN IMMEDIATE`))(t)
			return func() { must(other.Exec(`ROLLBACK`))(t) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			s, device := openIn(t, folder), NewDevice()
			g := startGame(t, s, device, Kanto, game.Adventure)
			lift := obstruct(t, s, folder)
			var err error
			// A full disk still has room for some moves in the pages that it holds.
			for err == nil && g.Turn < game.MaxJournalLines {
				var next Game
				if next, err = s.MakeMove(t.Context(), device, g.ID, g.Turn, coach.Advise(g.Game).Move); err == nil {
					g = next
				}
			}
			if !errors.Is(err, ErrNotSaved) {
				t.Fatalf("got %v at turn %d", err, g.Turn)
			}
			expectWhole(t, s, device, g)
			expectHealth(t, s, ErrNotSaved)

			lift()
			expectHealth(t, s, nil)
			want, _, err := g.Play(coach.Advise(g.Game).Move)
			check(t, err)
			g = obeyCoach(t, s, device, g, 1)
			expectEqual(t, want.State, g.State)
			expectWhole(t, s, device, g)
		})
	}
}

func TestAClosedStoreSavesNothing(t *testing.T) {
	s := must(Open(t.Context(), t.TempDir()))(t)
	check(t, s.Close())
	if err := s.SignOut(t.Context(), NewDevice()); !errors.Is(err, ErrNotSaved) {
		t.Errorf("got %v", err)
	}
	if s.Check(t.Context()) == nil {
		t.Error("it still passes the health check")
	}
}

// expectHealth asks as if the last failure had been a while ago.
func expectHealth(t *testing.T, s *Store, want error) {
	t.Helper()
	if last := s.writer.failure.Load(); last != nil {
		s.writer.failure.Store(&failure{err: last.err})
	}
	for range 2 {
		if err := s.Check(t.Context()); !errors.Is(err, want) {
			t.Errorf("the health check gives %v, want %v", err, want)
		}
	}
}

func TestAHealthCheckWritesNothingAndSeesALockBeforeAnyMoveDoes(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	s := openIn(t, folder)
	other := outsider(t, folder)
	before := ask[int](t, other, `PRAGMA data_version`)
	expectHealth(t, s, nil)
	expectEqual(t, before, ask[int](t, other, `PRAGMA data_version`))
	onWriter(t, s, `PRAGMA busy_timeout = 10`)
	must(other.Exec(`BEGIN IMMEDIATE`))(t)
	expectHealth(t, s, ErrNotSaved)
}
