package db

import (
	"cmp"
	"context"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
)

// nameKey makes one of the spellings of a name that differ in case, accents or punctuation.
func nameKey(name string) string {
	shown := game.ShownName(name)
	return cmp.Or(dex.Fold(shown), shown)
}

// HideName keeps a name off every board, now and later, or shows it again. It
// returns how many attempts have the name.
func (s *Store) HideName(ctx context.Context, name string, hidden bool) (attempts int, err error) {
	change := `DELETE FROM hidden_names WHERE name_key = ?`
	if hidden {
		change = `INSERT OR IGNORE INTO hidden_names (name_key) VALUES (?)`
	}
	if err := s.writer.do(ctx, func(t tx) error { return t.exec(change, nameKey(name)) }); err != nil {
		return 0, err
	}
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) FROM attempts WHERE name_key = ?`, nameKey(name)).Scan(&attempts)
	return attempts, err
}
