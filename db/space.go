package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/shirou/gopsutil/v4/disk"
)

// Space is in bytes.
type Space struct {
	Stored     int64 // in the database
	Free, Disk int64 // of the file system that it is on
}

// Space says how much is stored, and how much more would fit.
func (s *Store) Space(ctx context.Context) (Space, error) { return spaceOf(ctx, s.readers, s.path) }

func spaceOf(ctx context.Context, q querier, path string) (Space, error) {
	stored, err := scanOne[int64](q.QueryRowContext(ctx, `
		SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`))
	if err != nil {
		return Space{}, err
	}
	usage, err := disk.UsageWithContext(ctx, filepath.Dir(path))
	if err != nil {
		return Space{}, err
	}
	return Space{Stored: stored, Free: int64(usage.Free), Disk: int64(usage.Total)}, nil
}

const rewriteFile = `PRAGMA auto_vacuum = INCREMENTAL; VACUUM`

// makeShrinkable rewrites a file that cannot yet give space back, which also wipes what
// was deleted from it before. Without room for that, the site runs, and the next start tries again.
func makeShrinkable(ctx context.Context, pool *sql.DB, path string) error {
	shrinks, err := scanOne[bool](pool.QueryRowContext(ctx, `SELECT auto_vacuum > 0 FROM pragma_auto_vacuum`))
	if err != nil || shrinks {
		return err
	}
	space, err := spaceOf(ctx, pool, path)
	if err != nil || space.Free < 3*space.Stored {
		return err
	}
	_, err = pool.ExecContext(ctx, rewriteFile+`; PRAGMA wal_checkpoint(TRUNCATE)`)
	if errors.Is(asNotSaved(err), ErrNotSaved) {
		return nil
	}
	return err
}

// A few free pages stay, since play would take them again at once.
const fileCanShrink = `(SELECT auto_vacuum = 2 AND freelist_count >= 32 FROM pragma_auto_vacuum, pragma_freelist_count)`

func shrinkFile(t tx) error {
	// It frees one page for each row that is read.
	_, err := queryAll(context.Background(), t, func(scanner) (struct{}, error) { return struct{}{}, nil }, `PRAGMA incremental_vacuum(256)`)
	return err
}

// rewriteIfSmall follows a delete. SQLite overwrites a deleted row, but not the stray
// copy that is now and then left where it moved rows between pages.
func (s *Store) rewriteIfSmall(ctx context.Context) error {
	const quickToRewrite = 3 << 20
	if !s.rewriteOwed.Swap(false) {
		return nil
	}
	defer s.logWipesOwed.Store(logWipeTries)
	ctx = context.WithoutCancel(ctx)
	space, err := s.Space(ctx)
	if err != nil || space.Stored > quickToRewrite {
		return err
	}
	return s.writer.betweenBatches(ctx, func(t tx) error { return t.exec(rewriteFile) })
}

// Compact rewrites the whole file, without any such copies. No other write can be made meanwhile.
func (s *Store) Compact(ctx context.Context) error {
	if err := s.Tidy(ctx); err != nil {
		return err
	}
	return s.writer.betweenBatches(ctx, func(t tx) error {
		return errors.Join(t.exec(`PRAGMA temp_store = FILE; `+rewriteFile+`; PRAGMA wal_checkpoint(TRUNCATE)`), t.exec(`PRAGMA temp_store = MEMORY`))
	})
}

// wipeLog empties the write-ahead log, which holds older copies of pages.
// Moves wait meanwhile, so it gives readers only a moment to finish.
func (s *Store) wipeLog(ctx context.Context) error {
	if s.logWipesOwed.Load() <= 0 {
		return nil
	}
	return s.writer.betweenBatches(ctx, func(t tx) error {
		if err := t.exec(`PRAGMA busy_timeout = 20`); err != nil {
			return err
		}
		var busy bool
		var logged, copied int
		err := t.row(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &copied)
		if s.logWipesOwed.Add(-1); err == nil && !busy {
			s.logWipesOwed.Store(0)
		}
		return errors.Join(err, t.exec(fmt.Sprint(`PRAGMA busy_timeout = `, busyMilliseconds)))
	})
}
