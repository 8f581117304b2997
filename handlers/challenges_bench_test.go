package handlers

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/trek"
)

// fill writes rows that would take too long to play.
func fill(b *testing.B, folder, statements string, args ...any) {
	database, err := sql.Open("sqlite3", filepath.Join(folder, db.FileName))
	if err != nil {
		b.Fatal(err)
	}
	defer database.Close()
	if _, err := database.Exec(statements+"; PRAGMA wal_checkpoint(TRUNCATE)", args...); err != nil {
		b.Fatal(err)
	}
}

func median(times []time.Duration) float64 {
	return float64(slices.Sorted(slices.Values(times))[len(times)/2])
}

// crowdedChallenge has so many attempts, with scores and skills as widely spread as real ones.
func crowdedChallenge(b *testing.B, attempts int) (testSite, string) {
	folder := b.TempDir()
	s := newSiteIn(b, folder, Config{})
	path := s.visitor(b).host("")
	dice := rand.New(rand.NewPCG(1, 2))
	results := make([][2]int, attempts)
	for i := range results {
		results[i] = [2]int{max(0, int(260+90*dice.NormFloat64())), dice.IntN(101)}
	}
	list, _ := json.Marshal(results)
	fill(b, folder, `
		INSERT INTO players (id) SELECT key + 2 FROM json_each(?);
		INSERT INTO attempts (challenge_id, player_id, trainer, name_key, joined_at, finished, throws, score, skill)
		SELECT 1, key + 2, 'Pupil ' || key, 'pupil' || key, 0, key % 2, 30, value ->> 0, iif(key % 2, value ->> 1, -1) FROM json_each(?)`,
		string(list), string(list))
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
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(large.boards)/median(small.boards), "board-ratio")
	b.ReportMetric(median(large.throws)/median(small.throws), "last-throw-ratio")
	b.ReportMetric(median(large.boards)/1e6, "board-ms")
}

// largeClub has 300 members, who have all played its 200 rounds.
func largeClub(b *testing.B) testClub {
	folder := b.TempDir()
	c := newSiteIn(b, folder, Config{}).club(b, "")
	for i := range 300 {
		c.member(fmt.Sprint("Pupil ", i))
	}
	for range 200 {
		c.close(c.round(""))
	}
	fill(b, folder, `
		INSERT INTO attempts (challenge_id, player_id, member_id, trainer, name_key, joined_at, finished, throws, score, skill)
		SELECT challenges.id, members.player_id, members.id, name, name_key, 0, 1, 10, 100, (members.id * 37 + challenges.id * 11) % 101
		FROM challenges, members ORDER BY challenges.id`)
	return c
}

// A member's steps in a round take turns with a stranger's in a plain challenge. Run it with -benchtime=40x.
func BenchmarkClubOf300With200Rounds(b *testing.B) {
	c := largeClub(b)
	member, stranger := c.member("Ann"), c.site.visitor(b)
	var pages []time.Duration
	var steps [2][]time.Duration
	for b.Loop() {
		pages = append(pages, member.timed(func() reply { return member.Get(c.path) }))
		for i, e := range []*entrant{member.join(c.round(""), ""), stranger.join(c.host("mode=trek"), "Bo")} {
			e.Header.Set("HX-Request", "true")
			for turn := range trek.Rows {
				g := e.stored()
				choice := slices.Collect(g.TrekPosition().Choices())[0]
				fields := fmt.Sprintf("turn=%d&lane=%d&ball=%s", turn, choice.Lane, g.Trek.Map.Balls()[choice.Kind])
				steps[i] = append(steps[i], e.timed(func() reply { return e.Post(e.game+"/moves/step", fields) }))
			}
			e.Header.Del("HX-Request")
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(pages)/1e6, "page-ms")
	b.ReportMetric(median(steps[0])/median(steps[1]), "step-ratio")
}
