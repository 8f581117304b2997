package db

import (
	"context"
	"reflect"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/challenge"
)

// ExportGame returns all of one of the player's games. It refuses one that would
// give away the seed of an open challenge.
func (s *Store) ExportGame(ctx context.Context, device Device, id GameID) (file savefile.File, err error) {
	var g Game
	err = s.atOneMoment(ctx, func(q querier) error {
		if g, err = s.scanGame(q.QueryRowContext(ctx, selectOneGame, device.arg(), idArg(id))); err != nil {
			return err
		}
		if g.Sealed {
			return refusal.Newf(refusal.NotNow, "%s", challenge.WhySealed)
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
	if g.Dex, err = s.Dex(ctx, g.DexID); err != nil {
		return file, err
	}
	file.Game, file.DexName = g.WithScoreFrom(file.Tallies), g.DexName
	return file, nil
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
		row, err := insertGame(t, device, newGame{id: id, dex: dexID, state: file.Game.WithScoreFrom(file.Tallies).State, imported: true})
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
