package db

import (
	"context"
	"database/sql"
	"errors"
	"log/slog"
	"time"
)

const (
	cleanupInterval = 2 * time.Second
	// idleInterval is for what this process was not told of: another's deletes, or a rewrite falling due.
	idleInterval = time.Minute
	// timePerWrite keeps a long job from holding up moves.
	timePerWrite = 10 * time.Millisecond
)

// cleanupStep deletes the rows of a table that meet a condition.
type cleanupStep struct {
	table, where string
	set          string // if given, the rows are updated instead
}

const (
	ofDeletedPlayer    = `player_id IN (SELECT id FROM players WHERE deleted)`
	ofDeletedChallenge = `challenge_id IN (SELECT id FROM challenges WHERE deleted)`
	// A version that has been written for ten minutes was left by a process that was killed.
	versionIsUnused = `(writers = 0 OR writing_since < unixepoch() - 600)
		AND NOT EXISTS (SELECT 1 FROM dexes WHERE version_id = dex_versions.id)
		AND NOT EXISTS (SELECT 1 FROM games WHERE version_id = dex_versions.id)
		AND NOT EXISTS (SELECT 1 FROM challenges WHERE version_id = dex_versions.id)`
)

// cleanupSteps are ordered so that no delete cascades to more than one game's rows.
// A new table that can hold many rows of one player or challenge needs a step.
var cleanupSteps = []cleanupStep{
	{table: "attempts", where: ofDeletedChallenge},
	{table: "members", where: `club_id IN (SELECT id FROM clubs WHERE deleted)`},
	{table: "players", where: `stand_in AND NOT deleted AND NOT EXISTS (SELECT 1 FROM members WHERE player_id = players.id)`, set: `deleted = 1`},
	{table: "games", where: ofDeletedPlayer},
	{table: "games", where: ofDeletedChallenge, set: `challenge_id = NULL`},
	{table: "challenges", where: `deleted AND NOT EXISTS (SELECT 1 FROM attempts WHERE challenge_id = challenges.id)
		AND NOT EXISTS (SELECT 1 FROM games WHERE challenge_id = challenges.id)`},
	{table: "clubs", where: `deleted AND NOT EXISTS (SELECT 1 FROM members WHERE club_id = clubs.id)`},
	{table: "players", where: `deleted AND NOT EXISTS (SELECT 1 FROM games WHERE player_id = players.id)
		AND NOT EXISTS (SELECT 1 FROM challenges WHERE player_id = players.id) AND NOT EXISTS (SELECT 1 FROM clubs WHERE player_id = players.id)`},
	{table: "dexes", where: `player_id IS NULL AND kind = 'hidden' AND NOT EXISTS (SELECT 1 FROM games WHERE dex_id = dexes.id)
		AND NOT EXISTS (SELECT 1 FROM challenges WHERE dex_id = dexes.id)`},
	{table: "dex_versions", where: versionIsUnused},
	{table: "files", where: `NOT EXISTS (SELECT 1 FROM dex_sources WHERE file_id = files.id)`},
	{table: "pictures", where: `NOT EXISTS (SELECT 1 FROM version_pictures WHERE picture_id = pictures.id)
		AND NOT EXISTS (SELECT 1 FROM album_pictures WHERE picture_id = pictures.id)`},
}

// deleteAndClean runs a write that puts something out of sight. The rest of it is
// removed before it returns if that is quick, and else by CleanupLoop.
func (s *Store) deleteAndClean(ctx context.Context, write func(tx) error) error {
	if err := s.writer.writeThrottled(ctx, write); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	s.rowsDeleted.Store(true)
	if s.Cleanup(ctx) != nil {
		s.needsCleanup.Store(true) // the loop goes on, and reports what fails
	}
	return nil
}

// Cleanup removes what is deleted or no longer used, and gives its space back to the system.
// It rewrites only a small file, and so never holds up moves for long.
func (s *Store) Cleanup(ctx context.Context) error { return s.cleanup(ctx, false) }

func (s *Store) cleanup(ctx context.Context, rewriteIfLarge bool) error {
	// Read first, since a later deletion's rows may outlast this cleanup.
	pending, err := scanOne[int64](s.readers.QueryRowContext(ctx, `SELECT coalesce(max(id), 0) FROM pending_rewrites`))
	for i := 0; err == nil && i < len(cleanupSteps); i++ {
		err = s.runStep(ctx, cleanupSteps[i])
	}
	if err != nil {
		return err
	}
	err = s.shrinkFile(ctx)
	space, spaceErr := s.Space(ctx)
	if spaceErr != nil {
		return spaceErr
	}
	deleted := s.rowsDeleted.Swap(false)
	if deleted {
		s.walHasDeleted.Store(true)
	}
	if rewriteIfLarge || (deleted || pending > 0) && space.Stored <= quickToRewrite {
		err = errors.Join(err, s.rewrite(ctx, pending))
	}
	return errors.Join(err, s.wipeWAL(ctx))
}

// runStep searches on a reader, so that the writer only has to check each row again.
func (s *Store) runStep(ctx context.Context, step cleanupStep, args ...any) error {
	ids, err := queryAll(ctx, s.readers, scanOne[string], `SELECT id FROM `+step.table+` WHERE `+step.where, args...)
	statement := `DELETE FROM ` + step.table
	if step.set != "" {
		statement = `UPDATE ` + step.table + ` SET ` + step.set
	}
	for len(ids) > 0 && err == nil {
		s.rowsDeleted.Store(true)
		err = s.writer.writeThrottled(ctx, func(t tx) error {
			for began := time.Now(); len(ids) > 0 && time.Since(began) < timePerWrite; ids = ids[1:] {
				if err := t.exec(statement+` WHERE id = :row AND `+step.where, append(args, sql.Named("row", ids[0]))...); err != nil {
					return err
				}
			}
			return freePages(t)
		})
	}
	return err
}

// CleanupLoop is for the server to run until it stops. It tries again whatever fails, as on a locked database.
func (s *Store) CleanupLoop(ctx context.Context) {
	s.lastMove.Store(time.Now().Unix())
	ticks := time.NewTicker(cleanupInterval)
	defer ticks.Stop()
	var last time.Time
	for {
		select {
		case <-ticks.C:
		case <-ctx.Done():
			return
		}
		if !s.needsCleanup.Swap(false) && time.Since(last) < idleInterval {
			continue
		}
		if err := s.cleanup(ctx, s.rewriteIsDue(ctx)); err != nil && ctx.Err() == nil {
			slog.Warn("what was deleted is not all gone yet", "error", err)
		}
		last = time.Now()
	}
}
