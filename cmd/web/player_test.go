package main

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"mime/multipart"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/webtest"
)

// player is a browser with a game, and a copy of that game as the server last answered it.
type player struct {
	visitor
	path string // as in /games/ID
	game game.Game

	language   string // that its moves ask for
	moveCookie string // worked out once, so that a benchmark spends no time on it
}

func (p *player) gameID() string { return strings.TrimPrefix(p.path, "/games/") }

// opening is a request that starts a game, and the game that it starts.
type opening struct {
	path, contentType, body string
	game                    game.Game
}

func newGame(tb testing.TB, id db.DexID, d *dex.Dex, mode game.Mode, seed int) opening {
	tb.Helper()
	setup := game.Setup{Trainer: "Red", Mode: mode, Seed: strconv.Itoa(seed), Dex: d}
	form := url.Values{"trainer": {setup.Trainer}, "mode": {string(mode)}, "seed": {setup.Seed}, "dex": {string(id)}}
	return opening{"/games", webtest.FormType, form.Encode(), must(game.New(setup))(tb)}
}

func importedGame(tb testing.TB, file savefile.File) opening {
	tb.Helper()
	var body strings.Builder
	form := multipart.NewWriter(&body)
	check(tb, file.Write(must(form.CreateFormFile("file", "game.json"))(tb), locale.English.Text))
	check(tb, form.Close())
	return opening{"/games/import", form.FormDataContentType(), body.String(), file.Game}
}

// newChallenge hosts one on Kanto. No page tells its seed, which the moves are planned by, so that comes from the database.
func newChallenge(tb testing.TB, server *process, data string) opening {
	tb.Helper()
	path := server.visit().Post("/challenges", "title=Class&dex="+string(db.Kanto)).Location()

	database := openDatabase(tb, data)
	defer database.Close()
	setup := game.Setup{Trainer: "Red", Mode: game.Safari, Dex: dex.Kanto()}
	check(tb, database.QueryRowContext(tb.Context(), `SELECT seed FROM challenges WHERE code = ?`, strings.TrimPrefix(path, "/c/")).Scan(&setup.Seed))
	return opening{path + "/play", webtest.FormType, "trainer=" + setup.Trainer, must(game.New(setup))(tb)}
}

// join starts the game as a new player, and follows the redirect to its page.
func (o opening) join(server *process) (*player, error) {
	p := &player{visitor: server.visit(), game: o.game}
	answer, err := p.Try(http.MethodPost, o.path, o.contentType, strings.NewReader(o.body))
	if page := answer.Header().Get("Location"); err == nil && page != "" {
		p.path = strings.TrimSuffix(page, "/hunt")
		answer, err = p.Try(http.MethodGet, page, "", nil)
	}
	if err == nil && answer.Code != http.StatusOK {
		err = fmt.Errorf("starting a game: status %d: %.2000s", answer.Code, answer.Body.String())
	}
	p.moveCookie = p.cookie()
	return p, err
}

func newPlayer(tb testing.TB, server *process, mode game.Mode, seed int) *player {
	tb.Helper()
	return must(newGame(tb, db.Kanto, dex.Kanto(), mode, seed).join(server))(tb)
}

// saved is the game as the server has it. Reading the export also checks that its parts agree.
func (p *player) saved(tb testing.TB) game.Game {
	tb.Helper()
	export := p.Get(p.path + "/export").Expect(http.StatusOK)
	return must(savefile.ReadFrom(bytes.NewReader(export.Body.Bytes()), int64(export.Body.Len())))(tb).Game
}

// request is a move as htmx sends it from a browser.
func (p *player) request(step step) (*http.Request, error) {
	request, err := http.NewRequest(http.MethodPost, p.server.url+p.path+"/moves/"+string(step.action), strings.NewReader(step.form))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{
		"Accept":          {"text/html"},
		"Accept-Encoding": {"gzip"},
		"Accept-Language": {cmp.Or(p.language, "en-US,en;q=0.9")},
		"Content-Type":    {webtest.FormType},
		"Cookie":          {p.moveCookie},
		"Hx-Current-Url":  {p.server.url + step.from.URL(p.gameID())},
		"Hx-Request":      {"true"},
		"Hx-Request-Type": {"partial"},
		"Hx-Source":       {"form"},
		"Hx-Target":       {"div#page"},
		"Origin":          {p.server.url},
		"Sec-Fetch-Site":  {"same-origin"},
	}
	return request, nil
}

// connectionError is a move that got no whole answer.
type connectionError struct{ error }

// play sends a move and only drains the reply, whose size on the wire it returns.
func (p *player) play(step step) (int64, error) {
	request, err := p.request(step)
	if err != nil {
		return 0, err
	}
	response, err := p.server.transport.RoundTrip(request)
	if err != nil {
		return 0, connectionError{err}
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return 0, fmt.Errorf("%s with %s: %s", step.action, step.form, response.Status)
	}
	p.game = step.after
	size, err := io.Copy(io.Discard, response.Body)
	if err != nil {
		return 0, connectionError{err}
	}
	return size, nil
}
