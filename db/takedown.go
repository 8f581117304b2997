package db

import (
	"context"
	"errors"

	"github.com/tallgrass/tallgrass/internal/collection"
)

// TakeDownDex deletes an imported Pokédex or a player's, by its id or its share link's token, and
// returns its id. Games and hosts' challenges that use it keep working, unless they are to go too.
func (s *Store) TakeDownDex(ctx context.Context, idOrToken string, withGames bool) (DexID, error) {
	id, err := scanOne[DexID](s.readers.QueryRowContext(ctx, `
		SELECT id FROM dexes WHERE (id = ?1 OR share_token = ?1) AND kind <> 'built-in' AND (kind <> 'hidden' OR ?2)`, idOrToken, withGames))
	if err != nil {
		return "", asNotFound(err)
	}
	err = s.deleteAndClean(ctx, func(t tx) error {
		if withGames {
			if err := t.exec(unnameRecords, idArg(id)); err != nil {
				return err
			}
			if err := t.exec(deleteChallenges+`dex_id = :id AND day IS NULL`, idArg(id)); err != nil {
				return err
			}
		}
		return errors.Join(hideDexes(t, `id = ?`, id), t.exec(scheduleRewrite))
	})
	if err == nil && withGames {
		err = s.runStep(ctx, cleanupStep{table: "games", where: `dex_id = :id`}, idArg(id))
		s.needsCleanup.Store(true)
	}
	return id, err
}

const unnameRecords = `
	UPDATE records SET dex_name = '` + collection.RemovedDex + `' WHERE scope = :id
		OR scope = '' AND dex_name = (SELECT name FROM dexes WHERE id = :id) AND player_id IN (SELECT player_id FROM games WHERE dex_id = :id)`

// TakeDownChallenge deletes anyone's challenge by its code, with its board. Its games go on as plain Safaris.
func (s *Store) TakeDownChallenge(ctx context.Context, code string) error {
	return s.deleteAndClean(ctx, func(t tx) error {
		return errors.Join(t.execSome(deleteChallenges+`code = :code`, codeArg(code)), t.exec(scheduleRewrite))
	})
}
