package db

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/tallgrass/tallgrass/game"
)

// upgradeOldGames does the part of the migrations that needs the rules, for the games
// that they have listed. It runs on the newest schema, so it can use the same code as a move.
func (s *Store) upgradeOldGames(ctx context.Context) error {
	rows, err := queryAll(ctx, s.readers, scanOne[int64], `SELECT game_id FROM old_games JOIN games ON id = game_id ORDER BY played_at, id`)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(rows, 100) {
		err := s.writer.do(ctx, func(t tx) error {
			for _, row := range some {
				if err := s.upgradeGame(context.WithoutCancel(ctx), t, row); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// upgradeGame gives a Safari from before there were scores its score. The catches and records of a game
// from before there were collections count as made when it was last played, since no earlier time was kept.
func (s *Store) upgradeGame(ctx context.Context, t tx, row int64) error {
	uncollected, err := scanOne[bool](t.row(`DELETE FROM old_games WHERE game_id = ? RETURNING collect`, row))
	if err != nil {
		return err
	}
	g, err := s.scanGame(t.row(selectGames+`WHERE games.id = ?`, row))
	if err == nil {
		g.Dex, err = s.Dex(ctx, g.DexVersion)
	}
	if err != nil || g.Validate() != nil {
		return nil //nolint:nilerr // a damaged game cannot be opened either way, and must not keep the server from starting
	}
	tallies, err := queryTallies(ctx, t, g)
	if err != nil {
		return err
	}
	g.Game = g.WithScoreFrom(tallies)
	save, err := json.Marshal(g.State)
	if err == nil && uncollected {
		_, err = collect(t, g, game.State{}, g.PlayedAt)
	}
	if err != nil {
		return err
	}
	return t.exec(`UPDATE games SET save = ? WHERE id = ?`, string(save), row)
}
