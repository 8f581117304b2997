package db

import (
	"context"
	"errors"
)

// TakeDownDex deletes an imported Pokédex or a player's, by its id or its share link's token.
// Games and challenges that use it keep working, unless they are to go too.
func (s *Store) TakeDownDex(ctx context.Context, idOrToken string, withGames bool) error {
	id, err := scanOne[DexID](s.readers.QueryRowContext(ctx, `
		SELECT id FROM dexes WHERE (id = ?1 OR share_token = ?1) AND kind <> 'built-in' AND (kind <> 'hidden' OR ?2)`, idOrToken, withGames))
	if err != nil {
		return asNotFound(err)
	}
	if err := s.deleting(ctx, func(t tx) error { return hideDexes(t, `id = ?`, id) }); err != nil || !withGames {
		return err
	}
	const usesIt = ` WHERE dex_id = :id AND player_id IS NOT NULL AND player_id NOT IN discarded_players LIMIT 100)`
	for _, discardSome := range []func(tx) error{
		func(t tx) error { return discardChallenges(t, `id IN (SELECT id FROM challenges`+usesIt, idArg(id)) },
		func(t tx) error { return discardGames(t, `id IN (SELECT id FROM games`+usesIt, idArg(id)) },
	} {
		for err = nil; err == nil; {
			err = s.deleting(ctx, discardSome)
		}
		if !errors.Is(err, ErrNotFound) {
			return err
		}
	}
	return nil
}

// TakeDownChallenge deletes anyone's challenge by its code, with its board. Its games go on as plain Safaris.
func (s *Store) TakeDownChallenge(ctx context.Context, code string) error {
	return s.deleting(ctx, func(t tx) error {
		return discardChallenges(t, `code = :code AND player_id NOT IN discarded_players`, codeArg(code))
	})
}
