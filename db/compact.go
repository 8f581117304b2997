package db

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tallgrass/tallgrass/internal/size"
)

// SQLite overwrites a deleted row. But older copies of its page are in the write-ahead log, and now
// and then a stray copy is left where rows were moved between pages. Only a rewrite removes those.

// Moves wait while the file is rewritten, so a large one waits for a quiet moment, though for less than a day.
const (
	quickToRewrite   = 3 << 20
	quietTime        = time.Minute
	rewriteWhenQuiet = 12 * time.Hour
	rewriteAnyway    = 23 * time.Hour
)

// ErrWALInUse says that another program, such as Litestream, keeps the write-ahead log from being emptied.
var ErrWALInUse = errors.New("another program is reading the write-ahead log")

// scheduleRewrite is for a deletion of which no trace may stay: a player's own, or the operator's takedown.
const scheduleRewrite = `INSERT INTO pending_rewrites DEFAULT VALUES`

func (s *Store) rewriteIsDue(ctx context.Context) bool {
	seconds, _ := scanOne[int64](s.readers.QueryRowContext(ctx, `SELECT coalesce(unixepoch() - min(since), 0) FROM pending_rewrites`))
	waited, quiet := time.Duration(seconds)*time.Second, time.Since(time.Unix(s.lastMove.Load(), 0)) > quietTime
	return quiet && waited > rewriteWhenQuiet || waited > rewriteAnyway
}

// rewrite settles the pending rewrites up to the one with the given id.
func (s *Store) rewrite(ctx context.Context, pending int64) error {
	space, err := s.Space(ctx)
	if err != nil {
		return err
	}
	if space.Free < space.ToRewrite() {
		return fmt.Errorf("rewriting the database takes %v of free space, and there is %v", size.Bytes(space.ToRewrite()), size.Bytes(space.Free))
	}
	defer s.walHasDeleted.Store(true)
	return s.writer.betweenBatches(ctx, func(t tx) error {
		err := t.exec(`PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM; DELETE FROM pending_rewrites WHERE id <= ?`, pending)
		return errors.Join(err, t.exec(`PRAGMA temp_store = MEMORY`))
	})
}

// Compact does now what the cleanup loop would do within a day. With ErrWALInUse, all but the log is done.
func (s *Store) Compact(ctx context.Context) error {
	if err := s.cleanup(ctx, true); err != nil {
		return err
	}
	return s.writer.betweenBatches(ctx, truncateWAL)
}

// wipeWAL gives readers only a moment to finish, since moves wait meanwhile. The next cleanup tries again.
func (s *Store) wipeWAL(ctx context.Context) error {
	if !s.walHasDeleted.Load() {
		return nil
	}
	return s.writer.betweenBatches(ctx, func(t tx) error {
		if err := t.exec(`PRAGMA busy_timeout = 20`); err != nil {
			return err
		}
		err := truncateWAL(t)
		s.walHasDeleted.Store(err != nil)
		if errors.Is(err, ErrWALInUse) {
			err = nil
		}
		return errors.Join(err, t.exec(fmt.Sprint(`PRAGMA busy_timeout = `, busyMilliseconds)))
	})
}

func truncateWAL(t tx) error {
	var busy bool
	var logged, copied int
	if err := t.row(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &copied); err != nil || !busy {
		return err
	}
	return ErrWALInUse
}

// shrinkFile leaves a few free pages, since play would take them again at once.
func (s *Store) shrinkFile(ctx context.Context) error {
	for {
		shrinkable, err := scanOne[bool](s.readers.QueryRowContext(ctx, `
			SELECT auto_vacuum = 2 AND freelist_count >= 32 FROM pragma_auto_vacuum, pragma_freelist_count`))
		if !shrinkable {
			return err
		}
		s.walHasDeleted.Store(true)
		if err := s.writer.writeThrottled(ctx, freePages); err != nil {
			return err
		}
	}
}

func freePages(t tx) error {
	// The pragma frees one page for each row that is read.
	_, err := queryAll(context.Background(), t, func(scanner) (struct{}, error) { return struct{}{}, nil }, `PRAGMA incremental_vacuum(256)`)
	return err
}
