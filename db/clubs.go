package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// Club is a stored club.
type Club struct {
	club.Club
	Waiting bool // one of its open rounds is still to be finished by the player

	row        int64
	settledDay daily.Day
}

func (c Club) arg() sql.NamedArg { return sql.Named("club", c.row) }

const (
	clubIsHosted = `clubs.id = :club AND clubs.player_id = ` + playerOfDevice
	roundIsOpen  = `NOT challenges.deleted AND coalesce(closes_at > :now, 1)`
	selectClubs  = `
		SELECT clubs.id, code, title, counts_daily, locked, first_day, settled_day, coalesce(clubs.player_id = ` + playerOfDevice + `, 0),
			(SELECT count(*) FROM members WHERE club_id = clubs.id AND NOT removed),
			EXISTS (SELECT 1 FROM challenges WHERE club_id = clubs.id AND ` + roundIsOpen + ` AND NOT own.removed
				AND NOT EXISTS (SELECT 1 FROM attempts WHERE member_id = own.id AND challenge_id = challenges.id AND (finished OR game_id IS NULL))),
			coalesce(own.id, 0), coalesce(own.name, ''), coalesce(own.card, ''), coalesce(own.hidden, 0), coalesce(own.removed, 0)
		FROM clubs LEFT JOIN members own ON own.club_id = clubs.id AND own.player_id = ` + playerOfDevice + `
		WHERE NOT clubs.deleted AND `
)

func scanClub(row scanner) (c Club, err error) {
	own := club.Member{Seated: true}
	err = row.Scan(&c.row, &c.Code, &c.Title, &c.CountsDaily, &c.Locked, &c.FirstDay, &c.settledDay, &c.Hosted, &c.Members, &c.Waiting,
		&own.ID, &own.Name, &own.Card, &own.Hidden, &own.Removed)
	if own.ID != 0 {
		c.Own = &own
	}
	return c, asNotFound(err)
}

func (s *Store) nowArg() sql.NamedArg { return sql.Named("now", s.Now().Unix()) }

// Club finds a club by its code, as it was typed.
func (s *Store) Club(ctx context.Context, device Device, code string) (Club, error) {
	return scanClub(s.readers.QueryRowContext(ctx, selectClubs+`code = :code`, device.arg(), s.nowArg(), codeArg(code)))
}

// Clubs lists those that the player hosts or is a member of, the newest first.
func (s *Store) Clubs(ctx context.Context, device Device) ([]Club, error) {
	return queryAll(ctx, s.readers, scanClub, selectClubs+`clubs.id IN (
			SELECT id FROM clubs WHERE player_id = `+playerOfDevice+`
			UNION SELECT club_id FROM members WHERE player_id = `+playerOfDevice+` AND NOT removed
		) ORDER BY clubs.id DESC`, device.arg(), s.nowArg())
}

// CreateClub stores a club that begins today, and returns its path.
func (s *Store) CreateClub(ctx context.Context, author Author, title string, countsDaily bool, today daily.Day) (string, error) {
	var c club.Club
	err := s.writer.do(ctx, func(t tx) error {
		host, err := author.ensurePlayer(t)
		if err != nil {
			return err
		}
		if c.Code, err = madeBefore[string](t, author, `SELECT code FROM clubs WHERE NOT deleted AND`); c.Code != "" || err != nil {
			return err
		}
		if hosted, err := scanOne[int](t.row(`SELECT count(*) FROM clubs WHERE player_id = ? AND NOT deleted`, host)); err != nil || hosted >= club.MaxPerHost {
			return cmp.Or(err, refusal.New(refusal.NoRoom, "limit.clubs", message.Count(club.MaxPerHost)))
		}
		c.Code = randomCode(club.CodeLength)
		return t.exec(`INSERT INTO clubs (code, player_id, title, counts_daily, first_day, settled_day, form) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			c.Code, host, title, countsDaily, today, today.FirstOfMonth(), author.Form)
	})
	return c.Path(), err
}

// LockClub keeps newcomers out of one of the player's own, or lets them in again.
func (s *Store) LockClub(ctx context.Context, device Device, c Club, locked bool) error {
	return s.update(ctx, `UPDATE clubs SET locked = :locked WHERE `+clubIsHosted, sql.Named("locked", locked), c.arg(), device.arg())
}

// DeleteClub deletes one of the player's own, with its members and rounds. Their games go on as plain ones.
func (s *Store) DeleteClub(ctx context.Context, device Device, c Club) error {
	return s.deleteAndClean(ctx, func(t tx) error { return deleteClub(t, clubIsHosted, c.arg(), device.arg()) })
}

// TakeDownClub is DeleteClub for the operator, by the club's code.
func (s *Store) TakeDownClub(ctx context.Context, code string) error {
	return s.deleteAndClean(ctx, func(t tx) error {
		return errors.Join(deleteClub(t, `clubs.code = :code`, codeArg(code)), t.exec(scheduleRewrite))
	})
}

// deleteClub leaves the members and the rounds to the cleanup.
func deleteClub(t tx, where string, args ...any) error {
	if err := t.exec(deleteChallenges+`club_id IN (SELECT id FROM clubs WHERE `+where+`)`, args...); err != nil {
		return err
	}
	return t.execSome(`UPDATE clubs SET deleted = 1 WHERE NOT deleted AND `+where, args...)
}

// Rounds lists a club's challenges, the newest first.
func (s *Store) Rounds(ctx context.Context, c Club) ([]club.Round, error) {
	var own int64
	if c.Own != nil {
		own = c.Own.ID
	}
	scan := func(row scanner) (r club.Round, err error) {
		var closes sql.NullInt64
		var title challenge.Title
		err = row.Scan(&r.Code, &title.Kind, &title.Text, &title.Mode, &title.Day, &closes, &r.Finished)
		r.Title, r.Mode, r.Closed = title.Message(), title.Mode, s.hasCome(closes)
		return r, err
	}
	return queryAll(ctx, s.readers, scan, `
		SELECT code, `+titleColumns+`, closes_at, EXISTS (SELECT 1 FROM attempts WHERE member_id = ? AND challenge_id = challenges.id AND finished)
		FROM challenges WHERE club_id = ? AND NOT deleted ORDER BY id DESC`, own, c.row)
}
