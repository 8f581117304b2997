package db

import (
	"context"

	"github.com/tallgrass/tallgrass/game"
)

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

// Journal returns a game's latest lines, the newest first.
func (s *Store) Journal(ctx context.Context, g Game, lines int) ([]game.JournalLine, error) {
	return queryJournal(ctx, s.readers, g, lines)
}

func queryTallies(ctx context.Context, q querier, g Game) ([]game.Tally, error) {
	scan := func(row scanner) (tally game.Tally, err error) {
		err = row.Scan(&tally.Entry, &tally.Seen, &tally.Caught)
		return tally, err
	}
	return queryAll(ctx, q, scan, `SELECT entry, seen, caught FROM tallies WHERE game_id = ? ORDER BY entry`, g.row)
}

func queryJournal(ctx context.Context, q querier, g Game, lines int) ([]game.JournalLine, error) {
	scan := func(row scanner) (line game.JournalLine, err error) {
		err = row.Scan(&line.Turn, &line.Day, &line.Text)
		return line, err
	}
	return queryAll(ctx, q, scan, `
		SELECT turn, day, text FROM journal WHERE game_id = ? AND turn <= ? ORDER BY turn DESC LIMIT ?`, g.row, g.Turn, lines)
}

func addTally(t tx, gameRow int64, tally game.Tally) error {
	return t.exec(`
		INSERT INTO tallies (game_id, entry, seen, caught) VALUES (?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET seen = seen + excluded.seen, caught = caught + excluded.caught`,
		gameRow, tally.Entry, tally.Seen, tally.Caught)
}

// addJournalLine trims now and then, so that most moves pay for one statement only.
func addJournalLine(t tx, gameRow int64, line game.JournalLine) error {
	const trimEvery = 50
	if line.Turn%trimEvery == 0 {
		if err := t.exec(`DELETE FROM journal WHERE game_id = ? AND turn <= ?`, gameRow, line.Turn-game.MaxJournalLines); err != nil {
			return err
		}
	}
	return t.exec(`INSERT INTO journal (game_id, turn, day, text) VALUES (?, ?, ?, ?)`, gameRow, line.Turn, line.Day, line.Text)
}
