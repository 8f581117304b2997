package views_test

import (
	"bytes"
	"testing"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	farmview "github.com/tallgrass/tallgrass/views/farm"
	"github.com/tallgrass/tallgrass/views/play"
)

// coached follows the advice until done says to stop.
func coached(t testing.TB, mode game.Mode, done func(game.Game) bool) game.Game {
	t.Helper()
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: mode, Seed: "views", Dex: dex.Kanto()})
	for err == nil && !done(g) {
		g, _, err = g.Play(coach.Advise(g).Move)
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func BenchmarkReplyToAMove(b *testing.B) {
	safari := coached(b, game.Safari, func(g game.Game) bool { return g.Turn == 10 })
	farmed := coached(b, game.Adventure, func(g game.Game) bool { return g.Adventure.Day == 50 })
	for _, c := range []struct {
		game  game.Game
		place play.Place
		view  func(*play.View) templ.Component
	}{
		{safari, play.Place{Page: play.HuntPage}, play.MainPage},
		{farmed, play.Place{Page: play.FarmPage, Selected: &farm.Cell{}}, farmview.Page},
	} {
		b.Run(string(c.place.Page), func(b *testing.B) {
			var reply bytes.Buffer
			for b.Loop() {
				reply.Reset()
				p := &play.View{Game: c.game, Place: c.place, ID: "abcdefghijkl", Reply: play.SwapMove, Fresh: true, Advice: coach.Advise(c.game)}
				if err := c.view(p).Render(b.Context(), &reply); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(reply.Len()), "bytes/reply")
		})
	}
}
