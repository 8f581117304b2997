package db

import (
	"context"
	"database/sql"
	"math"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// countDailyInClubs runs as a Daily Trek is finished. A seat's first result of a day stands, whoever holds it later.
func countDailyInClubs(t tx, g Game, skill int) error {
	return t.exec(`
		INSERT OR IGNORE INTO member_days
		SELECT members.id, day, ? FROM challenges, members JOIN clubs ON clubs.id = members.club_id
		WHERE challenges.id = ? AND day IS NOT NULL AND mode = ? AND members.player_id = ? AND counts_daily
			AND EXISTS (SELECT 1 FROM attempts WHERE game_id = ?)`, skill, g.challenge, game.Trek, g.player, g.row)
}

// countEarlierDailies gives a new member the Daily Treks that they have played this month.
func countEarlierDailies(t tx, member int64, today daily.Day) error {
	return t.exec(`
		INSERT OR IGNORE INTO member_days
		SELECT members.id, day, skill FROM members JOIN clubs ON clubs.id = members.club_id
			JOIN attempts ON attempts.player_id = members.player_id JOIN challenges ON challenges.id = challenge_id
		WHERE members.id = ? AND counts_daily AND mode = ? AND day >= ? AND finished AND NOT duplicate`, member, game.Trek, today.FirstOfMonth())
}

// Table works out a club's standings. Where Dailies count, they are those of the month that begins on the given day, up to today.
func (s *Store) Table(ctx context.Context, c Club, month, today daily.Day) (table club.Table, err error) {
	first, last := daily.Day(0), daily.Day(math.MaxInt32)
	columns := map[int]int{} // by a round's id, or by the negative of a Daily's day
	if c.CountsDaily {
		first, last = max(month, c.FirstDay), min(month.FirstOfNextMonth()-1, today)
		for day := first; day <= last; day++ {
			columns[-int(day)], table.Rounds = len(columns), append(table.Rounds, challenge.DailyTitle(game.Trek, day))
		}
	}
	args := []any{c.arg(), sql.Named("first", first), sql.Named("last", last)}
	const rounds = `FROM challenges WHERE club_id = :club AND NOT deleted AND made_on BETWEEN :first AND :last`
	err = s.readTx(ctx, func(q querier) error {
		titles, err := queryAll(ctx, q, func(row scanner) (title string, err error) {
			var id int
			err = row.Scan(&id, &title)
			columns[id] = len(columns)
			return title, err
		}, `SELECT id, title `+rounds+` ORDER BY id`, args...)
		if table.Rounds = append(table.Rounds, titles...); err != nil {
			return err
		}
		// A member's results come as one text of columns and skills in turn: a row for each would take several times as long.
		table.Rows, err = queryAll(ctx, q, func(row scanner) (r club.Row, err error) {
			var ofRounds, ofDailies numberList
			err = row.Scan(&r.ID, &r.Name, &r.Hidden, &ofRounds, &ofDailies)
			r.Skills = slices.Repeat([]int{club.Missed}, len(columns))
			for pair := range slices.Chunk(append(ofRounds, ofDailies...), 2) {
				if column, counts := columns[pair[0]]; counts {
					r.Skills[column] = pair[1]
				}
			}
			return r, err
		}, `SELECT id, name, hidden OR name_key IN (SELECT name_key FROM hidden_names),
				(SELECT group_concat(challenge_id || ',' || skill) FROM attempts WHERE member_id = members.id AND removed = 0),
				(SELECT group_concat(-day || ',' || skill) FROM member_days WHERE member_id = members.id AND day BETWEEN :first AND :last)
			FROM members WHERE club_id = :club AND NOT removed ORDER BY name_key`, args...)
		return err
	})
	table.Rank()
	return table, err
}

// Winners lists the winners of a club's past months, the latest first. It stores those of any month
// that has ended since, so that they stay the winners whoever leaves. openDay is the earliest day whose Daily is still open.
func (s *Store) Winners(ctx context.Context, c Club, openDay daily.Day) ([]club.Winner, error) {
	for month := c.settledDay; c.CountsDaily && month.FirstOfNextMonth() <= openDay; month = month.FirstOfNextMonth() {
		if settled, err := s.settleMonth(ctx, c, month, openDay); err != nil {
			return nil, err
		} else if !settled {
			break
		}
	}
	scan := func(row scanner) (w club.Winner, err error) {
		err = row.Scan(&w.Month, &w.Points, &w.Member.ID, &w.Member.Name, &w.Member.Hidden)
		return w, err
	}
	return queryAll(ctx, s.readers, scan, `
		SELECT month, points, coalesce(id, 0), coalesce(name, ''), coalesce(hidden OR name_key IN (SELECT name_key FROM hidden_names), 0)
		FROM club_winners w LEFT JOIN members ON id = member_id AND NOT removed WHERE w.club_id = ? ORDER BY month DESC, name_key`, c.row)
}

// settleMonth waits for the month's rounds to close.
func (s *Store) settleMonth(ctx context.Context, c Club, month, today daily.Day) (bool, error) {
	next := month.FirstOfNextMonth()
	open, err := scanOne[bool](s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM challenges WHERE club_id = :club AND made_on < :next AND `+roundIsOpen+`)`,
		c.arg(), sql.Named("next", next), s.nowArg()))
	if open || err != nil {
		return false, err
	}
	table, err := s.Table(ctx, c, month, today)
	if err != nil {
		return false, err
	}
	return true, s.writer.do(ctx, func(t tx) error {
		first, err := t.changes(`UPDATE clubs SET settled_day = ? WHERE id = ? AND settled_day = ?`, next, c.row, month)
		for _, row := range table.Rows {
			if first && err == nil && row.Rank == 1 && row.Points > 0 {
				err = t.exec(`INSERT INTO club_winners VALUES (?, ?, (SELECT id FROM members WHERE id = ?), ?)`, c.row, month, row.ID, row.Points)
			}
		}
		return err
	})
}
