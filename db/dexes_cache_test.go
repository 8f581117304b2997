package db

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tallgrass/tallgrass/game/dex"
)

func cacheWithRoomFor(dexes int, d *dex.Dex) *dexCache {
	cache := newDexCache()
	cache.most = int64(dexes * d.Footprint())
	return cache
}

func TestTheCacheFallsOffGentlyPastItsBound(t *testing.T) {
	const room, rounds = 4, 200
	d := madeUpDex(t, 100)
	for players, mostMissed := range map[int]float64{room: 0.01, room + 1: 0.45, 2 * room: 0.9} {
		cache, missed := cacheWithRoomFor(room, d), 0
		for move := range rounds * players {
			must(cache.getOrLoad(VersionID(fmt.Sprint(move%players)), d.Len(), func() (*dex.Dex, error) { missed++; return d, nil }))(t)
			if held := int64(cache.recent.Len() * d.Footprint()); held != cache.bytes || held > cache.most {
				t.Fatalf("it holds %d bytes, counts %d, and may hold %d", held, cache.bytes, cache.most)
			}
		}
		if share := float64(missed) / float64(rounds*players); share > mostMissed {
			t.Errorf("%d players in turn missed on %.2f of their moves", players, share)
		}
	}
}

func TestIdlePokedexesLeaveTheCacheFirst(t *testing.T) {
	d := madeUpDex(t, 100)
	synctest.Test(t, func(t *testing.T) {
		cache := cacheWithRoomFor(3, d)
		cache.add("in use", d)
		for i := range 20 {
			time.Sleep(2 * idleAfter)
			if _, found := cache.get("in use"); !found {
				t.Fatal("the Pokédex in use was dropped")
			}
			cache.add(VersionID(fmt.Sprint(i)), d)
		}
	})
}

func TestConcurrent_LargePokedexesLoadOneAtATimeAndHoldUpNoSmallOne(t *testing.T) {
	d := madeUpDex(t, 1)
	synctest.Test(t, func(t *testing.T) {
		cache, began, finish := newDexCache(), make(chan VersionID, 3), make(chan struct{})
		for id, entries := range map[VersionID]int{"large": 50_000, "as large": 50_000, "small": smallDexEntries} {
			go func() {
				_, _ = cache.getOrLoad(id, entries, func() (*dex.Dex, error) { began <- id; <-finish; return d, nil })
			}()
		}
		synctest.Wait()
		expectEqual(t, 2, len(began))
		if first, second := <-began, <-began; first != "small" && second != "small" {
			t.Errorf("%s and %s load at once", first, second)
		}
		close(finish)
	})
}

func TestIdenticalPokedexesAreHeldOnce(t *testing.T) {
	s := open(t)
	var games []Game
	for range 2 {
		device := NewDevice()
		games = append(games, startGame(t, s, device, must(s.AddDex(t.Context(), Author{Device: device}, moss, smallUpload(t)))(t), "safari"))
	}
	if games[0].Dex != games[1].Dex {
		t.Error("each player has a copy")
	}
}
