package db

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"

	"github.com/tallgrass/tallgrass/game/dex"
)

const (
	maxCachedEntries = 150_000
	entriesPerDex    = 20 // what an empty Pokédex weighs, counted in entries
)

var builtInDexes = func() map[DexID]func() *dex.Dex {
	dexes := map[DexID]func() *dex.Dex{National: dex.National}
	for _, region := range dex.Regions() {
		dexes[DexID(region.ID)] = region.Dex
	}
	return dexes
}()

// dexCache keeps the versions in use. They never change, so none goes stale.
type dexCache struct {
	loads   singleflight.Group
	mu      sync.Mutex
	recent  *simplelru.LRU[VersionID, *dex.Dex]
	entries int
}

func newDexCache() *dexCache {
	c := &dexCache{}
	// The bound is on entries, not Pokédexes. NewLRU fails only on a size below 1.
	c.recent, _ = simplelru.NewLRU(math.MaxInt, func(_ VersionID, d *dex.Dex) { c.entries -= d.Len() + entriesPerDex })
	return c
}

func (c *dexCache) get(id VersionID) (*dex.Dex, bool) {
	if builtIn, found := builtInDexes[DexID(id)]; found {
		return builtIn(), true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.recent.Get(id)
}

func (c *dexCache) getOrLoad(id VersionID, load func() (*dex.Dex, error)) (*dex.Dex, error) {
	if d, found := c.get(id); found {
		return d, nil
	}
	loaded, err, _ := c.loads.Do(string(id), func() (any, error) {
		d, err := load()
		if err == nil {
			c.add(id, d)
		}
		return d, err
	})
	return loaded.(*dex.Dex), err
}

// forget makes room at once, where waiting would push out versions that are in use.
func (c *dexCache) forget(id VersionID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent.Remove(id)
}

func (c *dexCache) add(id VersionID, d *dex.Dex) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.recent.Remove(id)
	c.recent.Add(id, d)
	for c.entries += d.Len() + entriesPerDex; c.entries > maxCachedEntries; {
		c.recent.RemoveOldest()
	}
}
