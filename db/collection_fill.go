package db

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"time"

	"github.com/klauspost/compress/gzip"
	"github.com/pressly/goose/v3"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
)

// fillCollections is a migration. It takes each game's catches and records as made
// when the game was last played, since no earlier time was kept. Until now nothing
// marked a game as imported, so those count too.
//
// It shares code with later schemas. The tests that open the released databases show
// when a change to that code needs a copy kept here.
var fillCollections = goose.NewGoMigration(5, &goose.GoFunc{RunTx: func(ctx context.Context, t *sql.Tx) error {
	type played struct {
		Game
		at int64
	}
	all, err := queryAll(ctx, t, func(row scanner) (p played, err error) {
		err = row.Scan(&p.row, &p.player, &p.DexID, &p.DexName, &p.DexEntries, &p.at)
		return p, err
	}, `SELECT games.id, games.player_id, dex_id, name, entries, played_at FROM games JOIN dexes ON dexes.id = dex_id
		ORDER BY played_at, games.id`)
	if err != nil {
		return err
	}
	dexes := newDexCache()
	for _, p := range all {
		var save []byte
		if err := t.QueryRowContext(ctx, `SELECT save FROM games WHERE id = ?`, p.row).Scan(&save); err != nil {
			return err
		}
		// A damaged game cannot be opened either way, and must not keep the server from starting.
		if json.Unmarshal(save, &p.State) != nil || p.Totals.Caught == 0 {
			continue
		}
		p.Dex, err = dexes.getOrLoad(VersionID(p.DexID), p.DexEntries, func() (*dex.Dex, error) { return loadUnversionedDex(ctx, t, p.DexID) })
		if err != nil || p.Validate() != nil {
			continue
		}
		if err := giveScore(ctx, t, &p.Game); err != nil {
			return err
		}
		if _, err := collect(t, p.Game, game.State{}, time.Unix(p.at, 0)); err != nil {
			return err
		}
	}
	return nil
}}, nil)

// loadUnversionedDex reads a Pokédex as it was stored up to schema 5, in one piece.
func loadUnversionedDex(ctx context.Context, q querier, id DexID) (*dex.Dex, error) {
	whole, err := scanOne[[]byte](q.QueryRowContext(ctx, `SELECT species FROM dex_species WHERE dex_id = ?`, id))
	if err != nil {
		return nil, err
	}
	text, err := gzip.NewReader(bytes.NewReader(whole))
	if err != nil {
		return nil, err
	}
	return decodeDex(text, 0)
}
