package main

import (
	"fmt"
	"net/url"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/webtest"
)

// BenchmarkLongestWait times the moves of a bystander, whole, while others give the writer its longest jobs.
func BenchmarkLongestWait(b *testing.B) {
	for _, load := range []struct {
		name    string
		prepare func(*class) (job func())
	}{
		{"Nothing", func(*class) func() { return func() { time.Sleep(3 * time.Second) } }},
		{"UploadOf16MB", func(c *class) func() {
			c.enrol(1, csvOf16MB)
			return func() { c.send("/dexes") }
		}},
		{"ZipOf1600", func(c *class) func() {
			c.enrol(1, func(seed int) string { return zipOfPictures(seed, picture.MaxPerDex, noisyPicture) })
			return func() { c.send("/dexes") }
		}},
		{"EightImports", func(c *class) func() {
			c.enrol(8, func(seed int) string { return allSeen(c.b, japaneseSpecies(seed)) })
			return func() { c.send("/games/import") }
		}},
		{"DeletingAHundredLargeGames", func(c *class) func() {
			hoarder := &pupil{visitor: c.server.visit()}
			for seed := range db.MaxGamesPerPlayer {
				species := japaneseSpecies(seed)
				for i := range species {
					species[i].Form, species[i].Types = "", []string{"Grass"}
				}
				must(hoarder.send("/games/import", postingOf(c.b, "game.json", allSeen(c.b, species))))(c.b)
			}
			return func() {
				check(c.b, hoarder.submit("/account/delete", url.Values{"confirm": {"yes"}}))
				c.waitUntilTidy()
			}
		}},
	} {
		b.Run(load.name, func(b *testing.B) {
			c := &class{b: b, data: b.TempDir()}
			c.server = startWeb(b, c.data, noRateLimits)
			job, began := load.prepare(c), time.Now()
			waits := newFarmer(b, &pupil{visitor: c.server.visit()}, string(db.Kanto)).waitsDuring(b, job)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(time.Since(began).Seconds(), "job-s")
			b.ReportMetric(milliseconds(waits[len(waits)/2]), "p50-ms")
			b.ReportMetric(milliseconds(waits[len(waits)*99/100]), "p99-ms")
			b.ReportMetric(milliseconds(slices.Max(waits)), "longest-ms")
		})
	}
}

// BenchmarkOwnLargeDexes has players move in turn, each on 50,000 entries of their own, which is the worst order for a cache.
func BenchmarkOwnLargeDexes(b *testing.B) {
	const rounds = 20
	for _, players := range []int{2, 3, 8, 12, 16} {
		b.Run(fmt.Sprint(players, "Players"), func(b *testing.B) {
			c := &class{b: b, data: b.TempDir()}
			c.server = startWeb(b, c.data)
			c.upload(players, "/dexes", func(seed int) string { return japaneseCSV(seed, dex.MaxEntries, dex.MaxNameLength) })
			var farmers []*farmer
			for _, p := range c.pupils {
				farmers = append(farmers, newFarmer(b, p, path.Base(p.made)))
			}
			began := time.Now()
			for move := range rounds * players {
				check(b, farmers[move%players].endDay())
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(time.Since(began))/float64(rounds*players), "ms/move")
			b.ReportMetric(c.server.megabytes(b, "VmHWM"), "peak-RSS-MB")
		})
	}
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }

// allSeen is an exported game with a tally for every entry.
func allSeen(tb testing.TB, species []dex.Species) string {
	file := savefile.File{DexName: "Large"}
	file.Game = must(game.New(game.Setup{Trainer: "Red", Mode: game.Adventure, Seed: "1", Dex: must(dex.New(species))(tb)}))(tb)
	file.Game.Totals.Seen, file.Game.Turn = len(species), 2*len(species)
	for entry := range species {
		file.Tallies = append(file.Tallies, game.Tally{Entry: entry, Seen: 1})
	}
	var text strings.Builder
	check(tb, file.Write(&text, locale.English.Text))
	return text.String()
}

func (c *class) waitUntilTidy() {
	database := openDatabase(c.b, c.data)
	defer database.Close()
	for left := true; left; time.Sleep(100 * time.Millisecond) {
		check(c.b, database.QueryRowContext(c.b.Context(), `SELECT EXISTS (SELECT 1 FROM pieces)`).Scan(&left))
	}
}

// farmer lets day after day go by.
type farmer struct {
	*pupil
	path string
	turn int
}

func newFarmer(tb testing.TB, p *pupil, dexID string) *farmer {
	form := url.Values{"trainer": {"Red"}, "mode": {"adventure"}, "dex": {dexID}}
	return &farmer{pupil: p, path: path.Dir(must(p.send("/games", posting{webtest.FormType, form.Encode()}))(tb))}
}

func (f *farmer) endDay() error {
	f.turn++
	return f.submit(f.path+"/moves/end-day", url.Values{"turn": {strconv.Itoa(f.turn - 1)}})
}

// waitsDuring returns them in order, the shortest first.
func (f *farmer) waitsDuring(tb testing.TB, job func()) (waits []time.Duration) {
	var done atomic.Bool
	var playing sync.WaitGroup
	playing.Go(func() {
		for ; !done.Load(); time.Sleep(2 * time.Millisecond) {
			began := time.Now()
			if err := f.endDay(); err != nil {
				tb.Error(err)
				done.Store(true)
			}
			waits = append(waits, time.Since(began))
		}
	})
	job()
	done.Store(true)
	playing.Wait()
	slices.Sort(waits)
	return waits
}
