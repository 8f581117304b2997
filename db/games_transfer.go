package db

import (
	"context"
	"encoding/json"
	"errors"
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
func (s *Store) ImportGame(ctx context.Context, device Device, file savefile.File, quota Quota) (GameID, error) {
	g := newGame{id: GameID(shortID()), state: file.Game.WithScoreFrom(file.Tallies).State, imported: true}
	var row int64
	err := s.staged(ctx, quota, func(st *staging) (err error) {
		if row, err = st.storeGame(ctx, &g, file); err != nil {
			return err
		}
		return st.storeHistory(ctx, row, file)
	}, func(t tx) error {
		player, err := ensurePlayer(t, device)
		if err != nil {
			return err
		}
		if err := checkRoomForGame(context.Background(), t, device); err != nil {
			return err
		}
		return t.exec(`UPDATE games SET player_id = ? WHERE id = ?`, player, row)
	})
	if _, builtIn := builtInDexes[g.dex.ID]; err == nil && !builtIn {
		s.dexes.add(g.dex.Version, file.Game.Dex)
	}
	return g.id, err
}

// storeGame fills in g's Pokédex, which is a hidden one of its own unless it is built in.
func (st *staging) storeGame(ctx context.Context, g *newGame, file savefile.File) (row int64, err error) {
	insertDex := func(tx) error { return nil }
	if id, builtIn := builtInID(file.Game.Dex); builtIn {
		g.dex = BuiltInAt(id)
	} else {
		if err := CheckDexName(file.DexName); err != nil {
			return 0, err
		}
		v, err := st.storeVersion(ctx, file.Game.Dex, file.Pictures)
		if err != nil {
			return 0, err
		}
		g.dex = DexAt{ID: DexID(shortID()), Version: v.ID()}
		insertDex = func(t tx) error {
			return errors.Join(v.insert(t), t.exec(`INSERT INTO dexes (id, kind, name) VALUES (?, ?, ?)`, g.dex.ID, hidden, file.DexName))
		}
	}
	save, err := json.Marshal(g.state)
	if err != nil {
		return 0, err
	}
	err = st.add(ctx, len(save), func(t tx) (err error) {
		if err = insertDex(t); err == nil {
			row, err = insertGameOf(t, st.standIn, *g)
		}
		return err
	})
	if err == nil {
		err = st.flush(ctx)
	}
	return row, err
}

func (st *staging) storeHistory(ctx context.Context, gameRow int64, file savefile.File) error {
	const bytesPerTally = 16
	for _, tally := range file.Tallies {
		if err := st.add(ctx, bytesPerTally, func(t tx) error { return addTally(t, gameRow, tally) }); err != nil {
			return err
		}
	}
	for _, line := range file.Journal {
		if err := st.add(ctx, bytesPerRow+len(line.Text), func(t tx) error { return addJournalLine(t, gameRow, line) }); err != nil {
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
