package db

import (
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
}

type cachedSave struct {
	digest uint64
	state  game.State
}

func newSaveCache() saveCache {
	recent, _ := simplelru.NewLRU[GameID, cachedSave](maxCachedSaves, nil) // fails only on a size below 1
	return saveCache{recent, maphash.MakeSeed()}
}

func (c saveCache) encode(g *Game) ([]byte, error) {
	save, err := json.Marshal(g.State)
	if err == nil {
		c.recent.Add(g.ID, cachedSave{maphash.Bytes(c.seed, save), g.State})
	}
	return save, err
}

func (c saveCache) decode(g *Game, save []byte) error {
	if cached, found := c.recent.Get(g.ID); found && cached.digest == maphash.Bytes(c.seed, save) {
		g.State = cached.state
		return nil
	}
	return json.Unmarshal(save, &g.State)
}
