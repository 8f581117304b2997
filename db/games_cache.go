package db

import (
	"encoding/json"
	"hash/maphash"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/tallgrass/tallgrass/game"
)

const maxCachedSaves = 4_000

// saveCache spares moves from decoding the saves that were just encoded. The
// database stays the truth: an entry counts only while the stored text has its
// digest, so a rollback needs no care here.
type saveCache struct {
	recent *lru.Cache[GameID, cachedSave]
}

type cachedSave struct {
	fingerprint
	state game.State
	dex   VersionID
}

// fingerprint tells one stored text from another.
type fingerprint struct {
	digest uint64
	bytes  int
}

// digestSeed is secret, so that nobody can make two saves with one digest.
var digestSeed = maphash.MakeSeed()

func newSaveCache() saveCache {
	recent, _ := lru.New[GameID, cachedSave](maxCachedSaves) // fails only on a size below 1
	return saveCache{recent}
}

func (c saveCache) decode(g *Game, save string) (fingerprint, error) {
	stored := fingerprint{maphash.String(digestSeed, save), len(save)}
	if cached, found := c.recent.Get(g.ID); found && cached.fingerprint == stored {
		g.State = cached.state
		return stored, nil
	}
	return stored, json.Unmarshal([]byte(save), &g.State)
}

func (c saveCache) keep(g Game, save []byte) {
	c.recent.Add(g.ID, cachedSave{fingerprint{maphash.Bytes(digestSeed, save), len(save)}, g.State, g.DexVersion})
}
