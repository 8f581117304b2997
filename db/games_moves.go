package db

import (
	"context"
	"errors"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
)

var (
	// ErrRepeated is the last move sent again. The game holds its result.
	ErrRepeated = errors.New("that move was made already")
	// ErrStaleTurn is any other move from a page that the game has moved on from.
	ErrStaleTurn = errors.New("the game has moved on")

	errDexNotLoaded = errors.New("the Pokédex is not loaded")
)

// MakeMove makes a move at the given turn, and returns once it is on disk. With
// ErrRepeated, ErrStaleTurn or a refusal it returns the game as it stands.
func (s *Store) MakeMove(ctx context.Context, device Device, id GameID, turn int, move game.Move) (Game, error) {
	var g Game
	var loaded *dex.Dex
	made := newOutcome()
	defer made.release()
	s.foresee(made, id, turn, move)
	attempt := func(t tx) (err error) {
		var save string
		if g, save, err = s.scanSave(t.row(selectOneGame, device.arg(), idArg(id))); err != nil {
			return err
		}
		stored, err := s.saves.decode(&g, save)
		if err != nil {
			return err
		}
		if g.Dex = loaded; loaded == nil {
			if g.Dex, _ = s.dexes.get(g.DexVersion); g.Dex == nil {
				return errDexNotLoaded
			}
		}
		if err := giveScore(context.Background(), t, &g); err != nil {
			return err
		}
		switch {
		case g.IsResend(turn, move):
			return ErrRepeated
		case turn != g.Turn:
			return ErrStaleTurn
		case made.from != stored:
			if err := made.play(g.Game, stored, move); err != nil {
				return err
			}
		}
		return s.saveMove(t, &g, made)
	}
	err := s.writer.do(ctx, attempt)
	if errors.Is(err, errDexNotLoaded) {
		// A large Pokédex is slow to load, and the writer must not wait for it.
		if loaded, err = s.Dex(ctx, g.DexVersion); err == nil {
			err = s.writer.do(ctx, attempt)
		}
	}
	return g, err
}

func (s *Store) saveMove(t tx, g *Game, made *outcome) (err error) {
	g.Before, g.Game = g.State, made.next
	if g.News, err = collect(t, *g, g.Before, s.Now()); err != nil {
		return err
	}
	s.saves.keep(*g, made.save.Bytes())
	err = t.exec(`UPDATE games SET save = CAST(? AS TEXT), save_version = ?, news = ?, played_at = unixepoch() WHERE id = ?`,
		made.save.Bytes(), saveVersion, g.News, g.row)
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
	if err := updateAttempt(t, *g); err != nil {
		return err
	}
	return addJournalLine(t, g.row, made.line)
}
