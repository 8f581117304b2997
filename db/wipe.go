package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/tallgrass/tallgrass/internal/size"
)

// SQLite overwrites a deleted row. But older copies of its page are in the write-ahead log,
// and now and then a stray copy is left where rows were moved between pages.

const (
	rewriteFile    = `PRAGMA auto_vacuum = INCREMENTAL; VACUUM`
	emptyLog       = `PRAGMA wal_checkpoint(TRUNCATE)`
	quickToRewrite = 3 << 20
)

var errLogInUse = errors.New("another program is reading the database, so deleted data may be left in its files; try again once that has finished")

// checkRoomToRewrite counts a temporary copy, and another in the log.
func (s Space) checkRoomToRewrite() error {
	if s.Free < 2*s.Stored {
		return fmt.Errorf("rewriting the database takes %v of free space, and there is %v", size.Bytes(2*s.Stored), size.Bytes(s.Free))
	}
	return nil
}

// makeShrinkable follows a migration. Without room for it the site runs all the same, and Compact does it later.
func makeShrinkable(ctx context.Context, pool *sql.DB, path string) error {
	if _, err := pool.ExecContext(ctx, emptyLog); err != nil {
		return err
	}
	space, err := spaceOf(ctx, pool, path)
	if roomy := space.checkRoomToRewrite() == nil; err != nil || space.Shrinks || !roomy {
		return err
	}
	_, err = pool.ExecContext(ctx, rewriteFile+`; `+emptyLog)
	if errors.Is(asNotSaved(err), ErrNotSaved) {
		return nil
	}
	return err
}

func (s *Store) rewriteIfSmall(ctx context.Context) error {
	if !s.rewriteOwed.Swap(false) {
		return nil
	}
	defer s.oweLogWipe()
	ctx = context.WithoutCancel(ctx)
	space, err := s.Space(ctx)
	if err != nil || space.Stored > quickToRewrite {
		return err
	}
	return s.writer.betweenBatches(ctx, func(t tx) error { return t.exec(rewriteFile) })
}

// Compact rewrites the whole file, with no copy of anything deleted. No other write can be made meanwhile.
func (s *Store) Compact(ctx context.Context) error {
	if err := s.Tidy(ctx); err != nil {
		return err
	}
	space, err := s.Space(ctx)
	if err := errors.Join(err, space.checkRoomToRewrite()); err != nil {
		return err
	}
	return s.writer.betweenBatches(ctx, func(t tx) error {
		if err := errors.Join(t.exec(`PRAGMA temp_store = FILE; `+rewriteFile), t.exec(`PRAGMA temp_store = MEMORY`)); err != nil {
			return err
		}
		return truncateLog(t)
	})
}

func (s *Store) oweLogWipe() { s.logWipeRound.Store(1) }

// wipeLog gives readers only a moment to finish, since moves wait meanwhile.
// One may stay for long, as Litestream does, so after a while it tries less often.
func (s *Store) wipeLog(ctx context.Context) error {
	const eagerRounds, thenEvery = 10, 30
	if s.logWipeRound.Load() == 0 {
		return nil
	}
	if round := s.logWipeRound.Add(1); round > eagerRounds && round%thenEvery != 0 {
		return nil
	}
	return s.writer.betweenBatches(ctx, func(t tx) error {
		if err := t.exec(`PRAGMA busy_timeout = 20`); err != nil {
			return err
		}
		err := truncateLog(t)
		if err == nil {
			s.logWipeRound.Store(0)
		} else if errors.Is(err, errLogInUse) {
			err = nil
		}
		return errors.Join(err, t.exec(fmt.Sprint(`PRAGMA busy_timeout = `, busyMilliseconds)))
	})
}

func truncateLog(t tx) error {
	var busy bool
	var logged, copied int
	if err := t.row(emptyLog).Scan(&busy, &logged, &copied); err != nil || !busy {
		return err
	}
	return errLogInUse
}
