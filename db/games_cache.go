package db

import (
	"crypto/sha256"
	"encoding/json"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/tallgrass/tallgrass/game"
)

const maxCachedSaves = 4_000

// saveCache spares the writer, its only user, from decoding the saves that it
// has just encoded. The database stays the truth: an entry counts only while
// the stored text has its digest, so a rollback needs no care here.
type saveCache struct {
	recent *simplelru.LRU[GameID, cachedSave]
}

type cachedSave struct {
	digest [sha256.Size]byte
	state  game.State
}

func newSaveCache() saveCache {
	recent, _ := simplelru.NewLRU[GameID, cachedSave](maxCachedSaves, nil) // fails only on a size below 1
	return saveCache{recent}
}

func (c saveCache) encode(g *Game) ([]byte, error) {
	save, err := json.Marshal(g.State)
	if err == nil {
		c.recent.Add(g.ID, cachedSave{sha256.Sum256(save), g.State})
	}
	return save, err
}

func (c saveCache) decode(g *Game, save []byte) error {
	if cached, found := c.recent.Get(g.ID); found && cached.digest == sha256.Sum256(save) {
		g.State = cached.state
		return nil
	}
	return json.Unmarshal(save, &g.State)
}
