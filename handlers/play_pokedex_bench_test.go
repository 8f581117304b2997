package handlers

import (
	"fmt"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// BenchmarkLargestPokedex logs the median ms of each page, and of the first request for it.
// It reports the slowest game page and move, also against the same on Kanto. Run it with -benchtime=9x -v.
func BenchmarkLargestPokedex(b *testing.B) {
	for _, shape := range []dexShape{{"short", shortNames}, {"japanese", longJapaneseNames}, {"lopsided", lopsided}} {
		b.Run(shape.name, func(b *testing.B) {
			d := shape.build(b)
			for _, mode := range []game.Mode{game.Safari, game.Adventure} {
				b.Run(string(mode)+"/fresh", func(b *testing.B) { timeGame(b, freshGame(b, d, mode)) })
				b.Run(string(mode)+"/played", func(b *testing.B) { timeGame(b, playedGame(b, d, mode)) })
			}
			b.Run("site", func(b *testing.B) { timeSite(b, d) })
		})
	}
}

type dexShape struct {
	name   string
	change func(entry int, s *dex.Species, dice *rand.Rand)
}

func (shape dexShape) build(b *testing.B) *dex.Dex {
	dice, species := rand.New(rand.NewPCG(1, 2)), make([]dex.Species, dex.MaxEntries)
	for entry := range species {
		like := dex.National().At(dice.IntN(dex.National().Len()))
		species[entry] = dex.Species{Number: dice.IntN(1_000_000), Types: like.Types, CatchPercent: like.CatchPercent, CaptureRate: like.CaptureRate}
		if entry%3 > 0 {
			species[entry].EvolvesFrom = entry
		}
		shape.change(entry, &species[entry], dice)
	}
	d, err := dex.New(species)
	if err != nil {
		b.Fatal(err)
	}
	return d
}

func shortNames(_ int, s *dex.Species, dice *rand.Rand) { s.Name = fmt.Sprint("Tuft", dice.Uint32()) }

func longJapaneseNames(_ int, s *dex.Species, dice *rand.Rand) {
	name := make([]rune, dex.MaxNameLength)
	for i := range name {
		name[i] = []rune{'ァ' + dice.Int32N(83), 'ぁ' + dice.Int32N(83), '一' + dice.Int32N(2_000)}[dice.IntN(3)]
	}
	s.Name = string(name)
}

// lopsided is one family of legends, each with a type of its own.
func lopsided(entry int, s *dex.Species, dice *rand.Rand) {
	shortNames(entry, s, dice)
	s.Types, s.Legend, s.EvolvesFrom = []string{s.Name}, new(true), min(entry, 1)
}

func freshGame(b *testing.B, d *dex.Dex, mode game.Mode) savefile.File {
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: mode, Seed: "test", Dex: d})
	if err != nil {
		b.Fatal(err)
	}
	return savefile.File{Game: g, DexName: "Vast"}
}

// playedGame is a Safari near its end, or an Adventure with a farm in which all were seen and most caught.
func playedGame(b *testing.B, d *dex.Dex, mode game.Mode) savefile.File {
	file := freshGame(b, d, mode)
	g, tallies := &file.Game, make([]game.Tally, d.Len())
	for mode == game.Safari && g.Bag.Total() > 2 || mode == game.Adventure && (g.Adventure.Day < 12 || g.Meeting != nil) {
		next, events, err := g.Play(advisedMove(*g))
		if err != nil {
			b.Fatal(err)
		}
		*g = next
		for _, event := range events {
			if tally, counts := event.Tally(); counts {
				tallies[tally.Entry].Seen += tally.Seen
				tallies[tally.Entry].Caught += tally.Caught
			}
		}
	}
	dice := rand.New(rand.NewPCG(3, 4))
	for entry, tally := range tallies {
		if tally.Entry = entry; mode == game.Adventure && tally.Seen == 0 {
			tally.Seen = 1 + dice.IntN(20)
			if dice.IntN(20) > 0 && !g.Caught.Has(entry) {
				tally.Caught, g.Caught = 1+dice.IntN(tally.Seen), g.Caught.With(entry)
			}
			g.Totals.Seen += tally.Seen
			g.Totals.Caught += tally.Caught
			g.Totals.Throws += tally.Caught
			g.Turn += tally.Seen + tally.Caught
		}
		if tally.Seen > 0 {
			file.Tallies = append(file.Tallies, tally)
		}
	}
	return file
}

func advisedMove(g game.Game) game.Move {
	move := coach.Advise(g).Move
	move.Confirmed = true
	return move
}

func (v *visitor) importFile(file savefile.File) string {
	var text strings.Builder
	if err := file.Write(&text, locale.English.Text); err != nil {
		v.T.Fatal(err)
	}
	return strings.TrimSuffix(v.Upload("/games/import", text.String(), "").Location(), "/hunt")
}

func gamePages(g game.Game) []string {
	pages := []string{"hunt", "inventory", "types", "types?page=999", "journal", "summary", "summary?page=499", "pokedex", "pokedex/1", "pokedex/151"}
	if g.Over {
		pages = append(pages, "review")
	}
	if a := g.Adventure; a != nil {
		pages = append(pages, "shop", "farm", "farm?view=list")
		for _, p := range a.Farm.Properties[:min(len(a.Farm.Properties), 3)] {
			pages = append(pages, fmt.Sprintf("farm?cell=%d,%d", p.At.X, p.At.Y))
		}
	}
	name := []rune(g.Dex.At(150).Name)
	letter := url.QueryEscape(string(name[1]))
	queries := []string{
		"page=499", "view=gallery", "show=missing", "show=seen", "show=caught", "type=water", "habitat=lake",
		"q=" + letter, "q=" + url.QueryEscape(string(name)), "q=nowhere", "q=777", "q=%28",
		"q=" + letter + "&show=seen&sort=caught", "type=water&habitat=lake&show=seen&sort=name",
	}
	for _, key := range []string{"number", "name", "type", "habitat", "odds", "seen", "caught"} {
		queries = append(queries, "sort="+key, "sort="+key+"&order=desc&page=499")
	}
	for _, query := range queries {
		pages = append(pages, "pokedex?"+query)
	}
	return pages
}

// timings are the ms that each kind of request took.
type timings map[string][]float64

func (t timings) add(name string, took time.Duration) { t[name] = append(t[name], took.Seconds()*1000) }

func (t timings) get(v *visitor, name, path string) {
	t.add(name, v.timed(func() reply { return v.Get(path) }))
}

func (t timings) median(name string) float64 {
	return slices.Sorted(slices.Values(t[name]))[len(t[name])/2]
}

func (t timings) slowest() (ms float64) {
	for name := range t {
		ms = max(ms, t.median(name))
	}
	return ms
}

func (t timings) log(b *testing.B) {
	var lines []string
	for name, times := range t {
		lines = append(lines, fmt.Sprintf("%6.1f ms (first %6.1f)  %.60s", t.median(name), times[0], name))
	}
	slices.Sort(lines)
	b.Log("\n" + strings.Join(lines, "\n"))
}

// timedGame is an imported game, of which a copy is played alongside.
type timedGame struct {
	*visitor
	path         string
	game         game.Game
	pages, moves timings
}

func newTimedGame(b *testing.B, file savefile.File) *timedGame {
	v := newVisitor(b)
	path := v.importFile(file)
	v.Header.Set("Accept-Encoding", "gzip")
	return &timedGame{v, path, file.Game, timings{}, timings{}}
}

func (t *timedGame) round() {
	t.Header.Del("HX-Request")
	for _, page := range gamePages(t.game) {
		if page != "inventory" || t.game.Adventure != nil {
			t.pages.get(t.visitor, page, t.path+"/"+page)
		}
	}
	t.Header.Set("HX-Request", "true")
	for i := 0; i < 20 && !t.game.Over; i++ {
		move := advisedMove(t.game)
		fields := fmt.Sprintf("%s&turn=%d", forms.Values(forms.EncodeMove(move)...).Encode(), t.game.Turn)
		send := func() reply { return t.Post(t.path+"/moves/"+string(move.Action), fields) }
		t.moves.add("move "+string(move.Action), t.timed(send))
		t.game, _, _ = t.game.Play(move) // the server has just taken it
	}
}

func timeGame(b *testing.B, file savefile.File) {
	large, small := newTimedGame(b, file), newTimedGame(b, playedGame(b, dex.Kanto(), file.Game.Mode))
	for b.Loop() {
		large.round()
		small.round()
	}
	large.pages.log(b)
	large.moves.log(b)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(large.pages.slowest(), "page-ms")
	b.ReportMetric(large.pages.slowest()/small.pages.slowest(), "page-ratio")
	b.ReportMetric(large.moves.slowest(), "move-ms")
	b.ReportMetric(large.moves.slowest()/small.moves.slowest(), "move-ratio")
}

// timeSite is for the pages outside a game.
func timeSite(b *testing.B, d *dex.Dex) {
	v, file := newVisitor(b), "name,type,type 2,capture rate\n"
	var rows strings.Builder
	for _, s := range d.All() {
		fmt.Fprintf(&rows, "%s,%s,%s,%d\n", s.Name, s.Types[0], strings.Join(s.Types[1:], ""), s.CaptureRate)
	}
	path := v.Upload("/dexes", file+rows.String(), "").Location()
	id := db.DexID(strings.TrimPrefix(path, "/dexes/"))
	v.start("mode=adventure&dex=" + string(id))
	name := []rune(d.At(150).Name)
	letter, lab := url.QueryEscape(string(name[1])), "/lab?dex="+string(id)
	pages := timings{}
	for b.Loop() {
		for _, page := range []string{
			"/", "/dexes", path, path + "?page=800", path + "?q=" + letter, path + "?show=no-picture", path + "/entries", path + "/entries/151",
			lab + "&entry=151", lab + "&find=" + letter, lab + "&find=" + url.QueryEscape(string(name)), lab + "&listed=kanto&entry=25",
		} {
			pages.get(v, strings.ReplaceAll(page, string(id), "ID"), page)
		}
	}
	pages.log(b)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(pages.slowest(), "page-ms")
}
