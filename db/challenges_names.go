package db

import (
	"cmp"
	"context"
	"database/sql"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/challenge"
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

// bannedByOperator is an attempt's value of banned, where the filter's is 1.
const bannedByOperator = 2

// nameAttempt numbers an attempt after the others of its name on the board, but in a club, where names are unique.
// The operator's ban outlasts any new name.
func nameAttempt(t tx, attempt int64, name string, banned bool) error {
	return t.exec(`
		UPDATE attempts SET trainer = :name, name_key = :key, banned = iif(banned = :operator, banned, :banned),
			namesake = iif(name_key = :key OR member_id IS NOT NULL, namesake,
			1 + coalesce((SELECT max(namesake) FROM attempts a WHERE a.name_key = :key AND a.challenge_id = attempts.challenge_id), 0))
		WHERE id = :id`, sql.Named("name", name), sql.Named("key", nameKey(name)), sql.Named("banned", banned), sql.Named("operator", bannedByOperator), sql.Named("id", attempt))
}

// RenameAttempt mends the player's name on an open board outside a club.
func (s *Store) RenameAttempt(ctx context.Context, device Device, c Challenge, name string) error {
	if c.Closed {
		return refusal.New(refusal.NotNow, "challenge.final")
	}
	name, err := game.TrainerName(name)
	if err != nil {
		return err
	}
	banned := c.IsDaily() && challenge.UnfitForPublic(name)
	return s.writer.do(ctx, func(t tx) error {
		attempt, err := scanOne[int64](t.row(`
			SELECT id FROM attempts WHERE challenge_id = :challenge AND member_id IS NULL AND NOT duplicate AND player_id = `+playerOfDevice, c.arg(), device.arg()))
		if err != nil {
			return asNotFound(err)
		}
		return nameAttempt(t, attempt, name, banned)
	})
}

// NamedEntry is an attempt, for the operator who is looking for one.
type NamedEntry struct {
	ID              int64
	Board           message.Message
	Score, Namesake int
	Banned          bool
}

// EntriesNamed lists the latest attempts that have a name.
func (s *Store) EntriesNamed(ctx context.Context, name string) ([]NamedEntry, error) {
	scan := func(row scanner) (e NamedEntry, err error) {
		var title challenge.Title
		err = row.Scan(&e.ID, &title.Kind, &title.Text, &title.Mode, &title.Day, &e.Score, &e.Namesake, &e.Banned)
		e.Board = title.Message()
		return e, err
	}
	return queryAll(ctx, s.readers, scan, `
		SELECT attempts.id, `+titleColumns+`, score, namesake, banned > 0 FROM attempts JOIN challenges ON challenges.id = challenge_id
		WHERE name_key = ? AND NOT deleted ORDER BY attempts.id DESC LIMIT 100`, nameKey(name))
}

// HideEntry hides the name of one attempt that has it, or shows it again, also where the filter hid it.
func (s *Store) HideEntry(ctx context.Context, name string, id int64, hidden bool) error {
	return s.update(ctx, `UPDATE attempts SET banned = iif(?, ?, 0) WHERE id = ? AND name_key = ?`, hidden, bannedByOperator, id, nameKey(name))
}
