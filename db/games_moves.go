package db

import (
	"context"
	"encoding/json"
	"errors"
	"hash/maphash"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
)

var (
	// ErrRepeated is the last move sent again. The game holds its result.
	ErrRepeated = errors.New("that move was made already")
	// ErrStaleTurn is any other move from a page that the game has moved on from.
	ErrStaleTurn = errors.New("the game has moved on")

	errDexNotLoaded = errors.New("the Pokédex is not loaded")
	errNotJudged    = errors.New("the game's result is not worked out")
)

// MakeMove makes a move at the given turn, and returns once it is on disk. With
// ErrRepeated, ErrStaleTurn or a refusal it returns the game as it stands.
func (s *Store) MakeMove(ctx context.Context, device Device, id GameID, turn int, move game.Move) (Game, error) {
	s.lastMove.Store(time.Now().Unix())
	var g Game
	var loaded *dex.Dex
	var ended game.Game
	write := func(t tx) (err error) {
		if g, err = s.scanGame(t.row(selectOneGame, device.arg(), idArg(id))); err != nil {
			return err
		}
		if g.Dex = loaded; loaded == nil {
			g.Dex, _ = s.dexes.get(g.DexVersion)
		}
		switch {
		case g.Dex == nil:
			return errDexNotLoaded
		case g.IsResend(turn, move):
			return ErrRepeated
		case turn != g.Turn:
			return ErrStaleTurn
		}
		if err := refuseSecondTry(t, g); err != nil {
			return err
		}
		next, _, err := g.Play(move)
		if err != nil {
			return err
		}
		if next.Over && !ended.Over {
			ended = next
			return errNotJudged
		}
		return s.saveMove(t, &g, next)
	}
	err := s.writer.do(ctx, write)
	if errors.Is(err, errDexNotLoaded) {
		// A large Pokédex is slow to load, and the writer must not wait for it.
		if loaded, err = s.Dex(ctx, g.DexVersion); err == nil {
			err = s.writer.do(ctx, write)
		}
	}
	if errors.Is(err, errNotJudged) {
		// Nor for the solver, whose answer is cached.
		ended.Result()
		err = s.writer.do(ctx, write)
	}
	return g, err
}

func (s *Store) saveMove(t tx, g *Game, next game.Game) error {
	save, err := json.Marshal(&next.State)
	if err != nil {
		return err
	}
	before, now := g.State, s.Now()
	g.Game = next
	if g.News, err = collect(t, *g, before, now); err != nil {
		return err
	}
	s.saves.Add(g.ID, decodedSave{maphash.Bytes(digestSeed, save), g.State})
	err = t.exec(`UPDATE games SET save = CAST(? AS TEXT), save_version = ?, news = ?, played_at = unixepoch() WHERE id = ?`,
		save, saveVersion, g.News, g.row)
	if err != nil {
		return err
	}
	for _, event := range g.Last.Events {
		if tally, counts := event.Tally(); counts {
			if err := addTally(t, g.row, tally); err != nil {
				return err
			}
		}
	}
	if err := updateAttempt(t, *g, now); err != nil {
		return err
	}
	return addJournalLine(t, g.row, g.JournalLine())
}

const maxDecodedSaves = 4_000

// decodedSave spares the next move from decoding the save that this one encoded. It
// counts only while the stored text has its digest, so a rollback needs no care here.
type decodedSave struct {
	digest uint64
	state  game.State
}

// digestSeed is secret, so that nobody can make two saves with one digest.
var digestSeed = maphash.MakeSeed()

func (s *Store) decodeSave(id GameID, save string) (state game.State, err error) {
	if cached, found := s.saves.Get(id); found && cached.digest == maphash.String(digestSeed, save) {
		return cached.state, nil
	}
	err = json.Unmarshal([]byte(save), &state)
	return state, err
}
