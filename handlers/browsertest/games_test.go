package browsertest

import (
	"net/http"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/network"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/webtest"
)

const (
	trainer = "Fern"
	seed    = "tall grass"

	mostAdvisedMoves = 3_000
)

// savedGame is a game that a test reads and plays behind the browser's back.
type savedGame struct {
	t    *testing.T
	site *site
	id   db.GameID
}

func (b *browser) newGame(mode game.Mode) savedGame {
	b.t.Helper()
	return b.newGameOf(trainer, mode, db.Kanto)
}

// newGameOf stores a seeded game, and signs the browser in as its player.
func (b *browser) newGameOf(trainer string, mode game.Mode, dexID db.DexID) savedGame {
	b.t.Helper()
	ctx, store := b.t.Context(), b.site.store
	player, err := store.Player(ctx, b.site.device)
	must(b.t, err)
	info, err := store.FindDex(ctx, b.site.device, dexID)
	must(b.t, err)
	d, err := store.Dex(ctx, info.Version)
	must(b.t, err)
	g, err := game.New(game.Setup{Trainer: trainer, Mode: mode, Seed: seed, Dex: d})
	must(b.t, err)
	id, err := store.CreateGame(ctx, db.Author{Device: b.site.device}, info.At(), g.State)
	must(b.t, err)
	if !player.Known {
		b.signIn()
	}
	return savedGame{b.t, b.site, id}
}

// changed stores a copy of the game, set up as a test needs it.
func (s savedGame) changed(change func(*game.Game)) savedGame {
	s.t.Helper()
	g := s.now()
	g.Adventure = new(*g.Adventure)
	change(&g)
	id, err := s.site.store.CreateGame(s.t.Context(), db.Author{Device: s.site.device}, db.BuiltInAt(db.Kanto), g.State)
	must(s.t, err)
	return savedGame{s.t, s.site, id}
}

func withMoney(money farm.Money) func(*game.Game) {
	return func(g *game.Game) { g.Adventure.Farm.Money = money }
}

// richAndDoneForToday can afford anything, and skips ahead without a question.
func richAndDoneForToday(g *game.Game) {
	g.Adventure.Farm.Money, g.Adventure.HuntsLeft, g.Adventure.Requests, g.Meeting = 22_110, 0, game.Board{}, nil
}

// signIn fetches the cookie for the browser, which spares it two pages.
func (b *browser) signIn() {
	b.t.Helper()
	code, err := b.site.store.NewRecoveryCode(b.t.Context(), b.site.device)
	must(b.t, err)
	client := webtest.New(b.t, b.site.url, http.DefaultTransport)
	cookies := client.Post("/account/recover", "code="+code).Expect(http.StatusSeeOther).Cookies
	if len(cookies) != 1 {
		b.t.Fatalf("signing in set %d cookies", len(cookies))
	}
	call(b, network.SetCookie, network.SetCookieParams{
		URL: b.site.url, Name: cookies[0].Name, Value: cookies[0].Value, HTTPOnly: new(true), SameSite: network.CookieSameSiteLax,
	})
}

func (s savedGame) path(page string) string { return "/games/" + string(s.id) + "/" + page }

func (s savedGame) now() game.Game {
	s.t.Helper()
	g, err := s.site.store.Game(s.t.Context(), s.site.device, s.id)
	must(s.t, err)
	return g.Game
}

// playUntil follows the coach, and returns the first state that is wanted.
func (s savedGame) playUntil(wanted func(game.Game) bool) game.Game {
	s.t.Helper()
	g := s.now()
	for range mostAdvisedMoves {
		if wanted(g) {
			return g
		}
		next, err := s.site.store.MakeMove(s.t.Context(), s.site.device, s.id, g.Turn, advisedMove(g))
		must(s.t, err)
		g = next.Game
	}
	s.t.Fatalf("the game did not get there in %d moves", mostAdvisedMoves)
	return g
}

func advisedMove(g game.Game) game.Move {
	move := coach.Advise(g).Move
	move.Confirmed = true
	return move
}

// advisedBall selects the button of the ball that the coach would throw.
func advisedBall(g game.Game) string { return "#throw-" + string(advisedMove(g).Ball) }

func inMeeting(g game.Game) bool { return g.Meeting != nil }

// aboutToThrow wants a throw that the page makes without a question.
func aboutToThrow(g game.Game) bool {
	move := coach.Advise(g).Move
	move.Careful = true
	_, _, err := g.Play(move)
	return move.Action == game.Throw && err == nil
}

func advising(action game.Action) func(game.Game) bool {
	return func(g game.Game) bool { return advisedMove(g).Action == action }
}

func atLastBall(g game.Game) bool { return inMeeting(g) && g.Bag.Total() == 1 }

func onDay(day int) func(game.Game) bool {
	return func(g game.Game) bool { return g.Adventure.Day >= day }
}

// aboutTo wants a game whose advised move brings a matching event.
func aboutTo(matches func(game.Event) bool) func(game.Game) bool {
	return func(g game.Game) bool {
		_, events, _ := g.Play(advisedMove(g))
		return slices.ContainsFunc(events, matches)
	}
}

func catchNew(e game.Event) bool { return e.Kind == game.EventCaught && e.New }

func catchAgain(e game.Event) bool { return e.Kind == game.EventCaught && !e.New }

func win(e game.Event) bool { return e.Kind == game.EventWon }

func lastWords(g game.Game) string { return locale.English.Text(g.JournalLine().Message(g.Dex)) }
