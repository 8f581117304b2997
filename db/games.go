package db

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// MaxGamesPerPlayer limits the games that a player keeps.
const MaxGamesPerPlayer = 100

// saveVersion is the format of the JSON in games.save.
const saveVersion = 1

// GameID names a game in URLs.
type GameID string

// Game is a stored game. In a list, its Dex is not loaded.
type Game struct {
	game.Game
	ID         GameID
	DexID      DexID
	DexName    string
	DexEntries int

	row int64
}

const (
	selectGame = `
		SELECT games.id, public_id, dex_id, name, entries, save_version, save
		FROM games JOIN dexes ON dexes.id = dex_id
		WHERE games.player_id = ` + playerOfDevice
	// The + hides the value from the planner, which would otherwise compile the
	// query anew for every move, at several times the cost of running it.
	selectOneGame = selectGame + ` AND public_id = +:id`
)

func scanGame(row scanner) (Game, error) {
	g, save, err := scanSave(row)
	if err == nil {
		err = json.Unmarshal(save, &g.State)
	}
	return g, err
}

// scanSave leaves the game's State to be decoded from the save.
func scanSave(row scanner) (g Game, save []byte, err error) {
	var version int
	if err := row.Scan(&g.row, &g.ID, &g.DexID, &g.DexName, &g.DexEntries, &version, &save); err != nil {
		return g, nil, asNotFound(err)
	}
	if version != saveVersion {
		return g, nil, fmt.Errorf("game %s is saved in format %d, and this Tallgrass reads %d", g.ID, version, saveVersion)
	}
	return g, save, nil
}

// Games lists the player's games, the last played first.
func (s *Store) Games(ctx context.Context, device Device) ([]Game, error) {
	return queryAll(ctx, s.readers, scanGame, selectGame+` ORDER BY played_at DESC, games.id DESC`, device.arg())
}

// Game returns one of the player's games.
func (s *Store) Game(ctx context.Context, device Device, id GameID) (Game, error) {
	g, err := scanGame(s.readers.QueryRowContext(ctx, selectOneGame, device.arg(), idArg(id)))
	if err != nil {
		return g, err
	}
	g.Dex, err = s.Dex(ctx, g.DexID)
	return g, err
}

// CreateGame stores a new game, and the player too if this is their first.
func (s *Store) CreateGame(ctx context.Context, device Device, dexID DexID, state game.State) (GameID, error) {
	id := GameID(shortID())
	return id, s.writer.do(ctx, func(t tx) error {
		_, err := insertGame(t, device, id, dexID, state)
		return err
	})
}

// DeleteGame deletes one of the player's games.
func (s *Store) DeleteGame(ctx context.Context, device Device, id GameID) error {
	return s.writer.do(ctx, func(t tx) error {
		if err := t.execSome(`DELETE FROM games WHERE public_id = :id AND player_id = `+playerOfDevice, idArg(id), device.arg()); err != nil {
			return err
		}
		return dropUnusedDexes(t)
	})
}

func insertGame(t tx, device Device, id GameID, dexID DexID, state game.State) (row int64, err error) {
	player, err := ensurePlayer(t, device)
	if err != nil {
		return 0, err
	}
	var count int
	if err := t.row(`SELECT count(*) FROM games WHERE player_id = ?`, player).Scan(&count); err != nil {
		return 0, err
	}
	if count >= MaxGamesPerPlayer {
		return 0, refusal.Newf(refusal.NoRoom, "You can keep %d games. Delete one to make room.", MaxGamesPerPlayer)
	}
	save, err := json.Marshal(state)
	if err != nil {
		return 0, err
	}
	// Selecting from dexes finds no row if the Pokédex was deleted a moment ago.
	err = t.row(`
		INSERT INTO games (public_id, player_id, dex_id, save_version, save)
		SELECT ?, ?, id, ?, ? FROM dexes WHERE id = ? RETURNING id`,
		id, player, saveVersion, string(save), dexID).Scan(&row)
	return row, asNotFound(err)
}
