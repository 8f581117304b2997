package db

import (
	"bytes"
	"encoding/json"
	"sync"

	"github.com/tallgrass/tallgrass/game"
)

// outcome is a move worked out and ready to be stored. That takes no database,
// so most moves do it before they wait for the one writer.
type outcome struct {
	from fingerprint // of the save that the move was played on; zero for none
	next game.Game
	line game.JournalLine
	save *bytes.Buffer
}

var saveBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func newOutcome() *outcome { return &outcome{save: saveBuffers.Get().(*bytes.Buffer)} }

func (o *outcome) release() { saveBuffers.Put(o.save) }

// foresee plays the move on the cached game. The writer plays it again if that was
// not the stored one or if it failed, and only the writer knows whose game it is.
func (s *Store) foresee(o *outcome, id GameID, turn int, move game.Move) {
	if cached, found := s.saves.recent.Peek(id); found && cached.state.Turn == turn {
		if d, loaded := s.dexes.get(cached.dex); loaded {
			_ = o.play(game.Game{State: cached.state, Dex: d}, cached.fingerprint, move)
		}
	}
}

func (o *outcome) play(g game.Game, stored fingerprint, move game.Move) (err error) {
	o.from = fingerprint{}
	if o.next, _, err = g.Play(move); err != nil {
		return err
	}
	o.save.Reset()
	if err := json.NewEncoder(o.save).Encode(&o.next.State); err != nil {
		return err
	}
	o.save.Write(bytes.Repeat([]byte(" "), paddedLength(o.save.Len(), stored.bytes)-o.save.Len()))
	o.from, o.line = stored, o.next.LastLine()
	return nil
}

// paddedLength keeps a save as long as the stored one where that wastes little.
// SQLite then overwrites the row in place, and has no pages to free, wipe and split.
func paddedLength(needed, stored int) int {
	const step = 256
	if needed <= stored && stored <= needed+needed/4+step {
		return stored
	}
	return (needed + step - 1) / step * step
}
