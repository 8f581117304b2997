package db

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/tallgrass/tallgrass/internal/challenge"
)

// A UNION can be ordered only by columns that it has, so major and minor are selected too.
const selectAttempt = `
	SELECT id, trainer, score, skill, caught, throws, finished, joined_at, removed > 0, namesake,
		hidden, banned > 0 OR name_key IN (SELECT name_key FROM hidden_names), major, minor
	FROM attempts WHERE challenge_id = :challenge `

func scanAttempt(row scanner) (a challenge.Attempt, err error) {
	var joined int64
	err = row.Scan(&a.ID, &a.Trainer, &a.Score, &a.Skill, &a.Caught, &a.Throws, &a.Finished, &joined, &a.Removed, &a.Namesake, &a.Hidden, &a.Banned, new(int), new(int))
	a.Joined, a.Hidden = time.Unix(joined, 0), a.Hidden || a.Banned
	return a, asNotFound(err)
}

// Each part is in order in attempts_by_standing, so SQLite reads only the rows that it returns.
const (
	finishedAttempts   = selectAttempt + `AND removed = 0 AND finished = 1 `
	unfinishedAttempts = selectAttempt + `AND removed = 0 AND finished = 0 `
	bestFirst          = `ORDER BY major DESC, minor DESC, id LIMIT :limit OFFSET :offset`
)

// Board returns up to limit rows of each of a challenge's lists, from an offset.
// From the top, its cost does not grow with the number of attempts.
func (s *Store) Board(ctx context.Context, device Device, c Challenge, offset, limit int) (board challenge.Board, err error) {
	err = s.readTx(ctx, func(q querier) error {
		board, err = queryBoard(ctx, q, device, c, offset, limit)
		return err
	})
	return board, err
}

func queryBoard(ctx context.Context, q querier, device Device, c Challenge, offset, limit int) (board challenge.Board, err error) {
	err = q.QueryRowContext(ctx, `SELECT
		(SELECT coalesce(sum(attempts), 0) FROM major_counts WHERE challenge_id = :challenge AND finished = 1),
		(SELECT coalesce(sum(attempts), 0) FROM major_counts WHERE challenge_id = :challenge AND finished = 0)`,
		c.arg()).Scan(&board.RankedCount, &board.PlayingCount)
	if err != nil {
		return board, err
	}
	if board.Own, err = ownAttempt(ctx, q, device, c); err != nil {
		return board, err
	}
	list := func(attempts string) ([]challenge.Attempt, error) {
		rows, err := queryAll(ctx, q, scanAttempt, attempts+bestFirst, c.arg(), sql.Named("limit", limit), sql.Named("offset", offset))
		for i := range rows {
			rows[i].Own = board.Own != nil && rows[i].ID == board.Own.ID
		}
		return rows, err
	}
	if c.Closed {
		board.RankedCount, board.PlayingCount = board.RankedCount+board.PlayingCount, 0
		board.Ranked, err = list(finishedAttempts + `UNION ALL ` + unfinishedAttempts)
	} else if board.Playing, err = list(unfinishedAttempts); err == nil {
		board.Ranked, err = list(finishedAttempts)
	}
	if err != nil || len(board.Ranked) == 0 {
		return board, err
	}
	rank, _, err := rankOf(ctx, q, c, board.Ranked[0].ID)
	for i, a := range board.Ranked {
		if above := board.Ranked[max(i-1, 0)]; a.Score != above.Score || a.Skill != above.Skill {
			rank = offset + i + 1
		}
		board.Ranked[i].Rank = rank
	}
	return board, err
}

func ownAttempt(ctx context.Context, q querier, device Device, c Challenge) (*challenge.Attempt, error) {
	a, err := scanAttempt(q.QueryRowContext(ctx, selectAttempt+`AND NOT duplicate AND player_id = `+playerOfDevice, c.arg(), device.arg()))
	if errors.Is(err, ErrNotFound) {
		return nil, nil
	}
	if err == nil {
		a.Own = true
		err = q.QueryRowContext(ctx, `
			SELECT coalesce(public_id, ''), coalesce(save ->> 'over', 0)
			FROM attempts LEFT JOIN games ON games.id = game_id WHERE attempts.id = ?`, a.ID).Scan(&a.GameID, &a.GameOver)
	}
	if err == nil && !a.Removed && (a.Finished || c.Closed) {
		a.Rank, a.Beaten, err = rankOf(ctx, q, c, a.ID)
	}
	return &a, err
}

// rankOf is one more than the number of attempts that count and are better. It also counts those that are worse.
func rankOf(ctx context.Context, q querier, c Challenge, attempt int64) (rank, worse int, err error) {
	const (
		majors = `(SELECT coalesce(sum(attempts), 0) FROM major_counts m WHERE challenge_id = :challenge AND m.finished IN (1, :open) AND m.major `
		minors = `(SELECT coalesce(sum(attempts), 0) FROM minor_counts m WHERE challenge_id = :challenge AND m.major = a.major AND m.minor `
	)
	// An attempt with no skill is in no minor count, so those of the same major that are worse are what is left of it.
	err = q.QueryRowContext(ctx, `
		SELECT 1 + `+majors+`> a.major) + `+minors+`> a.minor), `+majors+`<= a.major - (a.minor < 0)) - iif(a.minor < 0, 0, `+minors+`>= a.minor))
		FROM attempts a WHERE id = :id`, c.arg(), sql.Named("open", !c.Closed), sql.Named("id", attempt)).Scan(&rank, &worse)
	return rank, worse, err
}

// Attempt returns one that is on a challenge's board, with its scoresheet. It checks no rights.
func (s *Store) Attempt(ctx context.Context, c Challenge, id int64) (a challenge.Attempt, record []byte, err error) {
	err = s.readTx(ctx, func(q querier) error {
		if a, err = scanAttempt(q.QueryRowContext(ctx, selectAttempt+`AND id = :id AND NOT removed`, c.arg(), sql.Named("id", id))); err != nil {
			return err
		}
		return q.QueryRowContext(ctx, `SELECT record FROM attempts WHERE id = ?`, id).Scan(&record)
	})
	return a, record, err
}

// Scoresheet is an attempt with the record of its throws.
type Scoresheet struct {
	challenge.Attempt
	Record []byte
}

// Scoresheets returns the first so many attempts on a board that have a throw. It checks no rights.
func (s *Store) Scoresheets(ctx context.Context, c Challenge, most int) (sheets []Scoresheet, err error) {
	const which = `AND removed = 0 AND throws > 0 ORDER BY id LIMIT :most`
	err = s.readTx(ctx, func(q querier) error {
		attempts, err := queryAll(ctx, q, scanAttempt, selectAttempt+which, c.arg(), sql.Named("most", most))
		if err != nil {
			return err
		}
		records, err := queryAll(ctx, q, scanOne[[]byte], `SELECT record FROM attempts WHERE challenge_id = :challenge `+which, c.arg(), sql.Named("most", most))
		for i, record := range records {
			sheets = append(sheets, Scoresheet{attempts[i], record})
		}
		return err
	})
	return sheets, err
}
