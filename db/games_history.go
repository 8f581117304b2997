package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game"
)

// Journal returns a game's latest lines, the newest first.
func (s *Store) Journal(ctx context.Context, g Game, lines int) ([]game.JournalLine, error) {
	return queryJournal(ctx, s.readers, g, lines)
}

func queryJournal(ctx context.Context, q querier, g Game, lines int) ([]game.JournalLine, error) {
	scan := func(row scanner) (line game.JournalLine, err error) {
		var events []byte
		if err = row.Scan(&line.Turn, &line.Day, &line.Text, &events); err == nil {
			err = json.Unmarshal(events, &line.Events)
		}
		return line, err
	}
	return queryAll(ctx, q, scan, `
		SELECT turn, day, text, events FROM journal WHERE game_id = ? AND turn <= ? ORDER BY turn DESC LIMIT ?`, g.row, g.Turn, lines)
}

// addJournalLine trims now and then, so that most moves pay for one statement only.
func addJournalLine(t tx, gameRow int64, line game.JournalLine) error {
	const trimEvery = 50
	if line.Turn%trimEvery == 0 {
		if err := t.exec(`DELETE FROM journal WHERE game_id = ? AND turn <= ?`, gameRow, line.Turn-game.MaxJournalLines); err != nil {
			return err
		}
	}
	if len(line.Events) > 0 {
		line.Text = ""
	}
	events, err := json.Marshal(line.Events)
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO journal (game_id, turn, day, text, events) VALUES (?, ?, ?, ?, ?)`, gameRow, line.Turn, line.Day, line.Text, string(events))
}

// Tallies returns how often each entry was seen and caught, in Pokédex order.
func (s *Store) Tallies(ctx context.Context, g Game) ([]game.Tally, error) {
	seen, err := queryTallies(ctx, s.readers, g)
	all := make([]game.Tally, g.DexEntries)
	for entry := range all {
		all[entry].Entry = entry
	}
	for _, tally := range seen {
		all[tally.Entry] = tally
	}
	return all, err
}

// TalliesOf returns the tallies of a few entries, in the order given.
func (s *Store) TalliesOf(ctx context.Context, g Game, entries []int) ([]game.Tally, error) {
	if len(entries) == 0 {
		return nil, nil
	}
	list, _ := json.Marshal(entries) // numbers cannot fail
	scan := func(row scanner) (tally game.Tally, err error) {
		err = row.Scan(&tally.Entry, &tally.Seen, &tally.Caught)
		return tally, err
	}
	return queryAll(ctx, s.readers, scan, `
		SELECT value, coalesce(seen, 0), coalesce(caught, 0)
		FROM json_each(?) LEFT JOIN tallies ON game_id = ? AND entry = value ORDER BY key`, string(list), g.row)
}

// queryTallies takes each column as one text: fetching 50,000 rows from the driver costs several times as much.
func queryTallies(ctx context.Context, q querier, g Game) ([]game.Tally, error) {
	var entries, seen, caught numberList
	err := q.QueryRowContext(ctx, `
		SELECT group_concat(entry), group_concat(seen), group_concat(caught) FROM tallies WHERE game_id = ?`, g.row).Scan(&entries, &seen, &caught)
	if err != nil {
		return nil, err
	}
	tallies := slices.Grow([]game.Tally(nil), len(entries))
	for i, entry := range entries {
		tallies = append(tallies, game.Tally{Entry: entry, Seen: seen[i], Caught: caught[i]})
	}
	slices.SortFunc(tallies, func(a, b game.Tally) int { return a.Entry - b.Entry }) // group_concat promises no order
	return tallies, nil
}

// numberList reads what group_concat makes of whole numbers.
type numberList []int

func (l *numberList) Scan(column any) error {
	var text sql.NullString
	if err := text.Scan(column); !text.Valid {
		return err
	}
	*l = make(numberList, 0, strings.Count(text.String, ",")+1)
	for digits := range strings.SplitSeq(text.String, ",") {
		number, err := strconv.Atoi(digits)
		if err != nil {
			return err
		}
		*l = append(*l, number)
	}
	return nil
}

func addTally(t tx, gameRow int64, tally game.Tally) error {
	return t.exec(`
		INSERT INTO tallies (game_id, entry, seen, caught) VALUES (?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET seen = seen + excluded.seen, caught = caught + excluded.caught`,
		gameRow, tally.Entry, tally.Seen, tally.Caught)
}
