package db

import (
	"context"
	"errors"
	"log/slog"
	"time"
)

const (
	janitorsRound = 2 * time.Second
	tidyPatience  = time.Second
)

// deleting runs a write that discards something, which is out of everyone's sight from
// then on. Most is gone from the file too by the time it returns; the janitor does the rest.
func (s *Store) deleting(ctx context.Context, discard func(tx) error) error {
	err := s.writer.takeTurn(ctx, func(t tx) error {
		if err := discard(t); err != nil {
			return err
		}
		_, err := doChores(t)
		return err
	})
	if err != nil {
		return err
	}
	s.rewriteOwed.Store(true)
	s.tidyAWhile(ctx)
	return nil
}

func (s *Store) tidyAWhile(ctx context.Context) {
	patience, cancel := context.WithTimeout(ctx, tidyPatience)
	defer cancel()
	_ = s.Tidy(patience) // the janitor carries on, and reports what fails
}

// Tidy deletes all that has been discarded, and gives its space back to the system.
func (s *Store) Tidy(ctx context.Context) error {
	for ctx.Err() == nil {
		var shrinkable, waiting bool
		if err := s.readers.QueryRowContext(ctx, `SELECT `+fileCanShrink+`, `+choresAreWaiting).Scan(&shrinkable, &waiting); err != nil {
			return err
		}
		if !shrinkable && !waiting {
			return errors.Join(s.rewriteIfSmall(ctx), s.wipeLog(ctx))
		}
		s.oweLogWipe()
		err := s.writer.takeTurn(ctx, func(t tx) error {
			// Shrinking goes first, since it slows down as free pages pile up.
			if shrinkable {
				return shrinkFile(t)
			}
			_, err := doChores(t)
			return err
		})
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// keepTidy is the janitor. What fails, as on a locked database, is tried again in the next round.
func (s *Store) keepTidy(ctx context.Context) {
	rounds := time.NewTicker(janitorsRound)
	defer rounds.Stop()
	for {
		select {
		case <-rounds.C:
			if err := errors.Join(s.endLeases(ctx), s.Tidy(ctx)); err != nil && ctx.Err() == nil {
				slog.Warn("what was deleted is not all gone yet", "error", err)
			}
		case <-ctx.Done():
			return
		}
	}
}

// endLeases discards what killed processes were staging. It waits while this one
// is staging, since on a busy machine its own leases may be overdue.
func (s *Store) endLeases(ctx context.Context) error {
	const overdue = `until BETWEEN 1 AND unixepoch() - 1`
	found, err := scanOne[bool](s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM stand_ins WHERE `+overdue+`)`))
	if !found || s.stagings.Load() > 0 {
		return err
	}
	return s.writer.do(ctx, func(t tx) error { return t.exec(`UPDATE stand_ins SET until = 0 WHERE ` + overdue) })
}
