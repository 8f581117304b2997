package db

import (
	"context"
	"math"
	"math/rand/v2"
	"runtime/debug"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/semaphore"
	"golang.org/x/sync/singleflight"

	"github.com/tallgrass/tallgrass/game/dex"
)

const (
	defaultCacheBytes = 128 << 20
	idleAfter         = time.Minute
	smallDexEntries   = 2_000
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
	loads singleflight.Group
	// Loading takes several times the memory of its result. Small ones never wait behind large ones.
	smallLoads, largeLoads *semaphore.Weighted

	mu          sync.Mutex
	recent      *simplelru.LRU[VersionID, *cachedDex]
	bytes, most int64
	chance      *rand.Rand
}

type cachedDex struct {
	dex   *dex.Dex
	bytes int64
	used  time.Time
}

func newDexCache() *dexCache {
	c := &dexCache{
		smallLoads: semaphore.NewWeighted(2), largeLoads: semaphore.NewWeighted(1),
		most: defaultCacheBytes, chance: rand.New(rand.NewPCG(1, 1)),
	}
	// The bound is on bytes, not Pokédexes. NewLRU fails only on a size below 1.
	c.recent, _ = simplelru.NewLRU(math.MaxInt, func(_ VersionID, cached *cachedDex) { c.bytes -= cached.bytes })
	return c
}

// LimitCache sets how much memory the Pokédexes in use may take.
func (s *Store) LimitCache(bytes int64) {
	s.dexes.mu.Lock()
	defer s.dexes.mu.Unlock()
	s.dexes.most = bytes
}

// HalveCache gives memory back to the system, for a job that needs more than is left beside a full cache.
func (s *Store) HalveCache() {
	c := s.dexes
	c.mu.Lock()
	for c.bytes > c.most/2 {
		c.recent.RemoveOldest()
	}
	c.mu.Unlock()
	debug.FreeOSMemory()
}

func (c *dexCache) get(id VersionID) (*dex.Dex, bool) {
	if builtIn, found := builtInDexes[DexID(id)]; found {
		return builtIn(), true
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	cached, found := c.recent.Get(id)
	if !found {
		return nil, false
	}
	cached.used = time.Now()
	return cached.dex, true
}

func (c *dexCache) getOrLoad(id VersionID, entries int, load func() (*dex.Dex, error)) (*dex.Dex, error) {
	lane := c.largeLoads
	if entries <= smallDexEntries {
		lane = c.smallLoads
	}
	loaded, err, _ := c.loads.Do(string(id), func() (any, error) {
		if d, found := c.get(id); found {
			return d, nil
		}
		_ = lane.Acquire(context.Background(), 1) // fails only with its context
		defer lane.Release(1)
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
	added := &cachedDex{dex: d, bytes: int64(d.Footprint()), used: time.Now()}
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.recent.Contains(id) {
		return
	}
	for c.bytes+added.bytes > c.most && c.recent.Len() > 0 {
		c.recent.Remove(c.victim())
	}
	c.recent.Add(id, added)
	c.bytes += added.bytes
}

// victim is the oldest if that is idle, and else the one that a random byte belongs to.
// Among players who take turns, the oldest is the very one that is wanted next.
func (c *dexCache) victim() VersionID {
	id, cached, _ := c.recent.GetOldest()
	if time.Since(cached.used) > idleAfter {
		return id
	}
	ids, left := c.recent.Keys(), c.chance.Int64N(c.bytes)
	for i, cached := range c.recent.Values() {
		if left -= cached.bytes; left < 0 {
			return ids[i]
		}
	}
	return id
}
