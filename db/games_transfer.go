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

// ExportGame returns one of the player's games, all but its pictures' files. It refuses one that would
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
	if g.Dex, err = s.Dex(ctx, g.DexVersion); err != nil {
		return file, err
	}
	file.Game, file.DexName = g.WithScoreFrom(file.Tallies), g.DexName
	return file, nil
}

// ImportGame stores a file as a new game of the player's. Its pictures must have come from a picture.Studio.
func (s *Store) ImportGame(ctx context.Context, device Device, file savefile.File) (GameID, error) {
	id := GameID(shortID())
	insert := func(t tx, at DexAt) error {
		row, err := insertGame(t, device, newGame{id: id, dex: at, state: file.Game.WithScoreFrom(file.Tallies).State, imported: true})
		if err != nil {
			return err
		}
		return insertHistory(t, row, file)
	}
	if dexID, builtIn := builtInID(file.Game.Dex); builtIn {
		return id, s.writer.do(ctx, func(t tx) error { return insert(t, BuiltInAt(dexID)) })
	}
	if err := CheckDexName(file.DexName); err != nil {
		return "", err
	}
	return id, s.storeVersion(ctx, file.Game.Dex, file.Pictures, func(t tx, version VersionID) error {
		brought := DexAt{ID: DexID(shortID()), Version: version}
		if err := t.exec(`INSERT INTO dexes (id, kind, name) VALUES (?, ?, ?)`, brought.ID, hidden, file.DexName); err != nil {
			return err
		}
		return insert(t, brought)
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
