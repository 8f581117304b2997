package db

import (
	"context"
	"database/sql"
	"time"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/club"
)

// playerTable is a table with rows that are a player's.
type playerTable struct {
	table string
	// name, if given, counts the rows wherever a player is told what goes or comes along.
	name message.Key
	// merge runs first, and leaves no rows of :from and :to that cannot stand together.
	merge []string
}

// playerTables has every table that refers to players, as a test checks. Rows of
// a table that was left out would go with the player who is joined to another.
var playerTables = []playerTable{
	{table: "devices"},
	{table: "recovery_codes", merge: []string{`DELETE FROM recovery_codes WHERE player_id = :from`}},
	{table: "set_aside"},
	{table: "games", name: "saves.games"},
	{table: "dexes", name: "saves.dexes"},
	{table: "collection", name: "saves.species", merge: joinCollections},
	{table: "records", name: "saves.records", merge: joinRecords},
	{table: "trek_skills"},
	{table: "days_played", merge: []string{`DELETE FROM days_played WHERE player_id = :from AND day IN (SELECT day FROM days_played WHERE player_id = :to)`}},
	{table: "clubs", name: "saves.clubs"},
	{table: "members", name: "saves.seats"},
	{table: "challenges", name: "saves.challenges"},
	// A closed board never changes. From an open one the attempt that does not count goes, and its game is unranked.
	{table: "attempts", name: "saves.entries", merge: []string{
		`DELETE FROM attempts WHERE id IN (SELECT other FROM (` + rivalAttempts + `) WHERE open)`,
		`UPDATE attempts SET duplicate = 1 WHERE id IN (SELECT other FROM (` + rivalAttempts + `))`,
	}},
}

// rivalAttempts pairs the attempts of :from and :to at the same challenge, and says which counts. One
// that was played and is on the board comes first, and one that the host removed comes before one with
// no throws. Then the first to finish counts, or else the one that has got further. So no result is
// lost to an attempt that is still to be played, and nobody plays again what they have seen.
const rivalAttempts = `
	SELECT * FROM (SELECT challenge_id, coalesce(closes_at > :now, 1) AS open, first_value(attempts.id) OVER ranking AS counts, attempts.id AS other
	FROM attempts JOIN challenges ON challenges.id = challenge_id
	WHERE attempts.player_id IN (:from, :to) AND NOT duplicate
	WINDOW ranking AS (PARTITION BY challenge_id ORDER BY throws > 0 AND NOT removed DESC, removed DESC, finished DESC, finished_at, throws DESC, attempts.id)
	) WHERE other <> counts`

// Rivals are two played attempts at one open challenge, of players who are about to be joined.
type Rivals struct {
	Title         message.Message
	Counts, Other challenge.Attempt
}

// Rivals lists the results that joining two players would have to choose between.
func (s *Store) Rivals(ctx context.Context, from, to PlayerID) ([]Rivals, error) {
	scan := func(row scanner) (r Rivals, err error) {
		var title challenge.Title
		err = row.Scan(&title.Kind, &title.Text, &title.Mode, &title.Day, &r.Counts.Trainer, &r.Counts.Score, &r.Counts.Throws, &r.Other.Trainer, &r.Other.Score, &r.Other.Throws)
		r.Title = title.Message()
		return r, err
	}
	return queryAll(ctx, s.readers, scan, `
		SELECT `+titleColumns+`, c.trainer, c.score, c.throws, o.trainer, o.score, o.throws
		FROM (`+rivalAttempts+`) r JOIN challenges ON challenges.id = r.challenge_id JOIN attempts c ON c.id = counts JOIN attempts o ON o.id = other
		WHERE open AND o.throws > 0 AND NOT o.removed ORDER BY r.challenge_id`,
		sql.Named("from", from), sql.Named("to", to), sql.Named("now", s.Now().Unix()))
}

// spareSeats are for two players with a seat each in one club. Those stay two members, and the one with fewer rounds waits for its card.
const spareSeats = `
	SELECT id FROM (SELECT id, row_number() OVER (
		PARTITION BY club_id ORDER BY (SELECT count(*) FROM attempts WHERE member_id = members.id) DESC, player_id = :to DESC
	) AS nth FROM members WHERE player_id IN (:from, :to)) WHERE nth > 1`

// SpareSeats lists the seats that joining two players would leave behind.
func (s *Store) SpareSeats(ctx context.Context, from, to PlayerID) ([]club.Member, error) {
	return queryAll(ctx, s.readers, scanMember, selectMembers+`WHERE id IN (`+spareSeats+`)`, sql.Named("from", from), sql.Named("to", to))
}

// Holdings counts what a player has, leaving out what they have none of.
func (s *Store) Holdings(ctx context.Context, player PlayerID) ([]message.Message, error) {
	var holdings []message.Message
	for _, p := range playerTables {
		if p.name == "" {
			continue
		}
		count, err := scanOne[int](s.readers.QueryRowContext(ctx, `SELECT count(*) FROM `+p.table+` WHERE player_id = ?`, player))
		if err != nil {
			return nil, err
		}
		if count > 0 {
			holdings = append(holdings, message.New(p.name, message.Count(count)))
		}
	}
	return holdings, nil
}

// joinPlayers gives all that one player has to another, and removes the first.
func joinPlayers(t tx, from, to int64, now time.Time) error {
	args := []any{sql.Named("from", from), sql.Named("to", to), sql.Named("now", now.Unix())}
	if err := vacateSeats(t, `id IN (`+spareSeats+`)`, args...); err != nil {
		return err
	}
	for _, p := range playerTables {
		for _, statement := range p.merge {
			if err := t.exec(statement, args...); err != nil {
				return err
			}
		}
		if err := t.exec(`UPDATE `+p.table+` SET player_id = :to WHERE player_id = :from`, args...); err != nil {
			return err
		}
	}
	return t.exec(`DELETE FROM players WHERE id = ?`, from)
}
