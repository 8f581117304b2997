package db

import (
	"context"
	"encoding/json"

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
