package db

import (
	"bytes"
	"encoding/json"
	"hash/maphash"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/tallgrass/tallgrass/game"
)

const maxCachedSaves = 4_000

// saveCache spares the writer, its only user, from decoding the saves that it
// has just encoded. The database stays the truth: an entry counts only while
// the stored text has its digest, so a rollback needs no care here.
type saveCache struct {
	recent *simplelru.LRU[GameID, cachedSave]
	seed   maphash.Seed // secret, so that nobody can make two saves with one digest
	text   *bytes.Buffer
}

type cachedSave struct {
	digest uint64
	state  game.State
}

func newSaveCache() saveCache {
	recent, _ := simplelru.NewLRU[GameID, cachedSave](maxCachedSaves, nil) // fails only on a size below 1
	return saveCache{recent, maphash.MakeSeed(), new(bytes.Buffer)}
}

// encode returns text that holds until the next call.
func (c saveCache) encode(g *Game, storedBytes int) ([]byte, error) {
	c.text.Reset()
	if err := json.NewEncoder(c.text).Encode(&g.State); err != nil {
		return nil, err
	}
	for range paddedLength(c.text.Len(), storedBytes) - c.text.Len() {
		c.text.WriteByte(' ')
	}
	c.recent.Add(g.ID, cachedSave{maphash.Bytes(c.seed, c.text.Bytes()), g.State})
	return c.text.Bytes(), nil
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

func (c saveCache) decode(g *Game, save string) error {
	if cached, found := c.recent.Get(g.ID); found && cached.digest == maphash.String(c.seed, save) {
		g.State = cached.state
		return nil
	}
	return json.Unmarshal([]byte(save), &g.State)
}
