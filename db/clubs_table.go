package db

import (
	"context"
	"database/sql"
	"math"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// countDailies gives each of a player's seats their Daily Treks from a day on. A seat's first try of a day
// stands, whoever holds it later, and a try that counts for one member of a club never counts for another.
func countDailies(t tx, player int64, from daily.Day) error {
	return t.exec(`
		INSERT OR IGNORE INTO member_days
		SELECT members.id, day, attempts.id, skill FROM members JOIN clubs ON clubs.id = members.club_id
			CROSS JOIN challenges ON mode = ? AND day >= ?
			CROSS JOIN attempts ON challenge_id = challenges.id AND attempts.player_id = members.player_id AND NOT duplicate
		WHERE members.player_id = ? AND counts_daily AND NOT EXISTS (
			SELECT 1 FROM member_days JOIN members other ON other.id = member_days.member_id WHERE attempt_id = attempts.id AND other.club_id = clubs.id)`,
		game.Trek, from, player)
}

// Table works out a club's standings. Where Dailies count, they are those of the month that begins on the given day, up to today.
func (s *Store) Table(ctx context.Context, c Club, month, today daily.Day) (table club.Table, err error) {
	first, last := daily.Day(0), daily.Day(math.MaxInt32)
	dayColumns, roundColumns := map[int]int{}, map[int]int{} // by the day, and by the round's id
	if c.CountsDaily {
		first, last = max(month, c.FirstDay), min(month.FirstOfNextMonth()-1, today)
		for day := first; day <= last; day++ {
			title := challenge.Title{Kind: challenge.DailyTitle, Mode: game.Trek, Day: day}
			dayColumns[int(day)], table.Rounds = len(dayColumns), append(table.Rounds, title.Message())
		}
	}
	args := []any{c.arg(), sql.Named("first", first), sql.Named("last", last)}
	const rounds = `FROM challenges WHERE club_id = :club AND NOT deleted AND made_on BETWEEN :first AND :last`
	err = s.readTx(ctx, func(q querier) error {
		titles, err := queryAll(ctx, q, func(row scanner) (message.Message, error) {
			var id int
			var title challenge.Title
			err := row.Scan(&id, &title.Kind, &title.Text, &title.Mode, &title.Day)
			roundColumns[id] = len(dayColumns) + len(roundColumns)
			return title.Message(), err
		}, `SELECT id, `+titleColumns+` `+rounds+` ORDER BY id`, args...)
		if table.Rounds = append(table.Rounds, titles...); err != nil {
			return err
		}
		// A member's results come as one text of keys and skills in turn: a row for each would take several times as long.
		table.Rows, err = queryAll(ctx, q, func(row scanner) (r club.Row, err error) {
			var ofRounds, ofDailies numberList
			err = row.Scan(&r.ID, &r.Name, &r.Hidden, &ofRounds, &ofDailies)
			r.Skills = slices.Repeat([]int{club.Missed}, len(table.Rounds))
			fillColumns(r.Skills, roundColumns, ofRounds)
			fillColumns(r.Skills, dayColumns, ofDailies)
			return r, err
		}, `SELECT id, name, `+memberIsHidden+`,
				(SELECT group_concat(challenge_id || ',' || skill) FROM attempts WHERE member_id = members.id AND removed = 0),
				(SELECT group_concat(day || ',' || skill) FROM member_days WHERE member_id = members.id AND day BETWEEN :first AND :last)
			FROM members WHERE club_id = :club AND NOT removed ORDER BY name_key`, args...)
		return err
	})
	table.Rank()
	return table, err
}

func fillColumns(skills []int, columns map[int]int, keysAndSkills []int) {
	for pair := range slices.Chunk(keysAndSkills, 2) {
		if column, counts := columns[pair[0]]; counts {
			skills[column] = pair[1]
		}
	}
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
		SELECT month, points, coalesce(id, 0), coalesce(name, ''), coalesce(`+memberIsHidden+`, 0)
		FROM club_winners w LEFT JOIN members ON id = member_id AND NOT removed WHERE w.club_id = ? ORDER BY month DESC, name_key`, c.row)
}

// settleMonth waits for the month's rounds that have a closing time. One that has none may never close, and counts as it stands.
func (s *Store) settleMonth(ctx context.Context, c Club, month, today daily.Day) (bool, error) {
	next := month.FirstOfNextMonth()
	open, err := scanOne[bool](s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM challenges WHERE club_id = :club AND made_on < :next AND NOT deleted AND closes_at > :now)`,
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
