package db

import (
	"context"
	"database/sql"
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

// ErrLogInUse says that another program, such as Litestream, keeps the write-ahead log from being emptied.
var ErrLogInUse = errors.New("another program is reading the write-ahead log")

func scheduleRewrite(t tx) error {
	return t.exec(`INSERT OR IGNORE INTO pending_rewrite VALUES (1, unixepoch())`)
}

func (s *Store) rewriteIfDue(ctx context.Context) error {
	since, err := scanOne[int64](s.readers.QueryRowContext(ctx, `SELECT since FROM pending_rewrite`))
	if errors.Is(err, sql.ErrNoRows) {
		return nil
	}
	space, spaceErr := s.Space(ctx)
	if err := errors.Join(err, spaceErr); err != nil {
		return err
	}
	waited, quiet := time.Since(time.Unix(since, 0)), time.Since(time.Unix(s.lastMove.Load(), 0)) > quietTime
	if space.Stored <= quickToRewrite || quiet && waited > rewriteWhenQuiet || waited > rewriteAnyway {
		return s.rewrite(ctx)
	}
	return nil
}

func (s *Store) rewrite(ctx context.Context) error {
	space, err := s.Space(ctx)
	if err != nil {
		return err
	}
	if space.Free < space.ToRewrite() {
		return fmt.Errorf("rewriting the database takes %v of free space, and there is %v", size.Bytes(space.ToRewrite()), size.Bytes(space.Free))
	}
	defer s.logHasDeleted.Store(true)
	return s.writer.betweenBatches(ctx, func(t tx) error {
		err := t.exec(`PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM; DELETE FROM pending_rewrite`)
		return errors.Join(err, t.exec(`PRAGMA temp_store = MEMORY`))
	})
}

// Compact does now what the cleanup loop would do within a day. With ErrLogInUse, all but the log is done.
func (s *Store) Compact(ctx context.Context) error {
	if err := s.Cleanup(ctx); err != nil {
		return err
	}
	if err := s.rewrite(ctx); err != nil {
		return err
	}
	return s.writer.betweenBatches(ctx, truncateLog)
}

// wipeLog gives readers only a moment to finish, since moves wait meanwhile. The next cleanup tries again.
func (s *Store) wipeLog(ctx context.Context) error {
	if !s.logHasDeleted.Load() {
		return nil
	}
	return s.writer.betweenBatches(ctx, func(t tx) error {
		if err := t.exec(`PRAGMA busy_timeout = 20`); err != nil {
			return err
		}
		err := truncateLog(t)
		s.logHasDeleted.Store(err != nil)
		if errors.Is(err, ErrLogInUse) {
			err = nil
		}
		return errors.Join(err, t.exec(fmt.Sprint(`PRAGMA busy_timeout = `, busyMilliseconds)))
	})
}

func truncateLog(t tx) error {
	var busy bool
	var logged, copied int
	if err := t.row(`PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &logged, &copied); err != nil || !busy {
		return err
	}
	return ErrLogInUse
}

// shrinkFile leaves a few free pages, since play would take them again at once.
func (s *Store) shrinkFile(ctx context.Context) error {
	for {
		shrinkable, err := scanOne[bool](s.readers.QueryRowContext(ctx, `
			SELECT auto_vacuum = 2 AND freelist_count >= 32 FROM pragma_auto_vacuum, pragma_freelist_count`))
		if !shrinkable {
			return err
		}
		s.logHasDeleted.Store(true)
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
