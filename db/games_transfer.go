package db

import (
	"context"
	"reflect"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/savefile"
)

// ExportGame returns all of one of the player's games.
func (s *Store) ExportGame(ctx context.Context, device Device, id GameID) (savefile.File, error) {
	file, dexID, err := s.snapshot(ctx, device, id)
	if err != nil {
		return file, err
	}
	file.Game.Dex, err = s.Dex(ctx, dexID)
	return file, err
}

// snapshot reads in one transaction, so that a move made meanwhile cannot set
// the tallies at odds with the totals.
func (s *Store) snapshot(ctx context.Context, device Device, id GameID) (savefile.File, DexID, error) {
	var file savefile.File
	moment, err := s.readers.BeginTx(ctx, nil)
	if err != nil {
		return file, "", err
	}
	defer func() { _ = moment.Rollback() }()
	g, err := scanGame(moment.QueryRowContext(ctx, selectOneGame, device.arg(), idArg(id)))
	if err != nil {
		return file, "", err
	}
	file.Game, file.DexName = g.Game, g.DexName
	if file.Tallies, err = queryTallies(ctx, moment, g); err != nil {
		return file, "", err
	}
	file.Journal, err = queryJournal(ctx, moment, g, game.MaxJournalLines)
	slices.Reverse(file.Journal)
	return file, g.DexID, err
}

// ImportGame stores a file as a new game of the player's.
func (s *Store) ImportGame(ctx context.Context, device Device, file savefile.File) (GameID, error) {
	dexID, builtIn := builtInID(file.Game.Dex)
	var brought dexRow
	if !builtIn {
		var err error
		if brought, err = newDexRow(file.DexName, file.Game.Dex); err != nil {
			return "", err
		}
		dexID = brought.id
	}
	id := GameID(shortID())
	return id, s.writer.do(ctx, func(t tx) error {
		if !builtIn {
			if err := brought.insert(t, hidden, nil); err != nil {
				return err
			}
		}
		row, err := insertGame(t, device, id, dexID, file.Game.State)
		if err != nil {
			return err
		}
		return insertHistory(t, row, file)
	})
}

func insertHistory(t tx, gameRow int64, file savefile.File) error {
	for _, tally := range file.Tallies {
		if err := addTally(t, gameRow, tally); err != nil {
			return err
		}
	}
	for _, line := range file.Journal {
		if err := addJournalLine(t, gameRow, line); err != nil {
			return err
		}
	}
	return nil
}

func builtInID(d *dex.Dex) (DexID, bool) {
	for id, builtIn := range builtInDexes {
		if d.Len() == builtIn().Len() && reflect.DeepEqual(d.Species(), builtIn().Species()) {
			return id, true
		}
	}
	return "", false
}
