package db

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/challenge"
)

// ExportGame returns one of the player's games, all but its pictures' files. It refuses one that would
// give away the seed of an open challenge.
func (s *Store) ExportGame(ctx context.Context, device Device, id GameID) (file savefile.File, err error) {
	var g Game
	err = s.readTx(ctx, func(q querier) error {
		if g, err = s.scanGame(q.QueryRowContext(ctx, selectOneGame, device.arg(), idArg(id))); err != nil {
			return err
		}
		if g.SeedHidden {
			return challenge.ErrSeedHidden
		}
		if file.Tallies, err = queryTallies(ctx, q, g); err != nil {
			return err
		}
		file.Journal, err = queryJournal(ctx, q, g, game.MaxJournalLines)
		return err
	})
	if err != nil {
		return file, err
	}
	slices.Reverse(file.Journal)
	if g.Dex, err = s.Dex(ctx, g.DexVersion); err != nil {
		return file, err
	}
	file.Game, file.DexName = g.Game, g.DexName
	return file, nil
}

// ImportGame stores a file as a new game of the player's. Its pictures must have been made safe by package picture.
func (s *Store) ImportGame(ctx context.Context, author Author, file savefile.File, quota Quota) (id GameID, err error) {
	g := newGame{state: file.Game.State, imported: true}
	save, saveErr := json.Marshal(g.state)
	tallies, talliesErr := json.Marshal(append([]game.Tally{}, file.Tallies...))
	journal, journalErr := json.Marshal(file.Journal)
	if err := errors.Join(saveErr, talliesErr, journalErr); err != nil {
		return "", err
	}
	const tallyBytes = 16
	bytes := int64(len(save) + tallyBytes*len(file.Tallies) + len(journal))
	author = author.withContent(fmt.Sprintf("%.8x", sha256.Sum256(save)))
	insert := func(t tx) (err error) {
		var row int64
		if id, row, err = insertGame(t, author, g); row == 0 {
			return err
		}
		return insertHistory(t, row, string(tallies), file.Journal)
	}
	if builtIn, found := builtInID(file.Game.Dex); found {
		g.dex = BuiltInAt(builtIn)
		err = withQuota(quota, bytes, func() error { return s.writer.writeThrottled(ctx, insert) })
		return id, err
	}
	if err := CheckDexName(file.DexName); err != nil {
		return "", err
	}
	// Any other Pokédex is the game's own, and hidden.
	err = s.storeVersion(ctx, Upload{Dex: file.Game.Dex, Pictures: file.Pictures, Quota: quota}, "", bytes, func(t tx, version VersionID) error {
		g.dex = DexAt{ID: DexID(shortID()), Version: version}
		if err := t.exec(`INSERT INTO dexes (id, kind, name) VALUES (?, ?, ?)`, g.dex.ID, hidden, file.DexName); err != nil {
			return err
		}
		return insert(t)
	})
	return id, err
}

// insertHistory takes the tallies as JSON: one statement for 50,000 of them holds the writer far less long than one each.
func insertHistory(t tx, gameRow int64, tallies string, journal []game.JournalLine) error {
	err := t.exec(`
		INSERT INTO tallies (game_id, entry, seen, caught)
		SELECT ?, value ->> 'entry', value ->> 'seen', value ->> 'caught' FROM json_each(?)`, gameRow, tallies)
	for i := 0; err == nil && i < len(journal); i++ {
		err = addJournalLine(t, gameRow, journal[i])
	}
	return err
}

func builtInID(d *dex.Dex) (DexID, bool) {
	for id, builtIn := range builtInDexes {
		if d.Len() == builtIn().Len() && reflect.DeepEqual(d.Species(), builtIn().Species()) {
			return id, true
		}
	}
	return "", false
}
