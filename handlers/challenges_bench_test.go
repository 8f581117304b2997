package handlers

import (
	"database/sql"
	"encoding/json"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
)

// crowdedChallenge has so many attempts, with scores and skills as widely spread as real ones.
func crowdedChallenge(b *testing.B, attempts int) (testSite, string) {
	folder := b.TempDir()
	s := newSiteIn(b, folder, Config{})
	path := s.visitor(b).host("")
	database, err := sql.Open("sqlite3", filepath.Join(folder, db.FileName))
	if err != nil {
		b.Fatal(err)
	}
	defer database.Close()
	dice := rand.New(rand.NewPCG(1, 2))
	results := make([][2]int, attempts)
	for i := range results {
		results[i] = [2]int{max(0, int(260+90*dice.NormFloat64())), dice.IntN(101)}
	}
	list, _ := json.Marshal(results)
	_, err = database.Exec(`
		INSERT INTO players (id) SELECT key + 2 FROM json_each(?);
		INSERT INTO attempts (challenge_id, player_id, trainer, name_key, joined_at, finished, throws, score, skill)
		SELECT 1, key + 2, 'Pupil ' || key, 'pupil' || key, 0, key % 2, 30, value ->> 0, iif(key % 2, value ->> 1, -1) FROM json_each(?);
		PRAGMA wal_checkpoint(TRUNCATE)`, string(list), string(list))
	if err != nil {
		b.Fatal(err)
	}
	return s, path
}

// timed is how long the server takes over a request, without the visitor's parsing.
func (v *visitor) timed(send func() reply) (took time.Duration) {
	inner := v.site.Handler
	v.site.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		started := time.Now()
		inner.ServeHTTP(w, r)
		took = time.Since(started)
	})
	send().Expect(http.StatusOK)
	v.site.Handler = inner
	return took
}

// Both sizes take turns, and the figures are ratios of medians. Run it with -benchtime=40x.
func BenchmarkAttempts100000Against100(b *testing.B) {
	type crowd struct {
		site           testSite
		path           string
		boards, throws []time.Duration
	}
	var small, large crowd
	small.site, small.path = crowdedChallenge(b, 100)
	large.site, large.path = crowdedChallenge(b, 100_000)
	for b.Loop() {
		for _, c := range []*crowd{&small, &large} {
			e := c.site.visitor(b).join(c.path, "Ann").throwUntil(game.SafariLength-1, worstFirst)
			e.Post(e.game+"/moves/hunt", "turn=58").Location()
			e.Header.Set("HX-Request", "true")
			c.throws = append(c.throws, e.timed(func() reply { return e.Post(e.game+"/moves/throw", "turn=59&ball=ultra") }))
			c.boards = append(c.boards, e.timed(func() reply { return e.Get(c.path) }))
			e.Post("/account/delete", "confirm=yes").Location() // so that the crowd keeps its size
		}
	}
	median := func(times []time.Duration) float64 { return float64(slices.Sorted(slices.Values(times))[len(times)/2]) }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(large.boards)/median(small.boards), "board-ratio")
	b.ReportMetric(median(large.throws)/median(small.throws), "last-throw-ratio")
	b.ReportMetric(median(large.boards)/1e6, "board-ms")
}
