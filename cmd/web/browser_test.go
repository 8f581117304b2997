package main

import (
	"bytes"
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
)

const formType = "application/x-www-form-urlencoded"

// browser is one player's cookie. Point it at another server to carry the cookie there.
type browser struct {
	server *process
	cookie string
}

type reply struct {
	status int
	header http.Header
	body   string
}

func (b *browser) send(tb testing.TB, method, path, contentType string, body io.Reader) reply {
	tb.Helper()
	request := must(http.NewRequest(method, b.server.url+path, body))(tb)
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("Cookie", b.cookie)
	response, err := b.server.transport.RoundTrip(request)
	check(tb, err)
	defer response.Body.Close()
	for _, cookie := range response.Cookies() {
		b.cookie = cookie.Name + "=" + cookie.Value
	}
	return reply{response.StatusCode, response.Header, string(must(io.ReadAll(response.Body))(tb))}
}

func (b *browser) get(tb testing.TB, path string) reply {
	tb.Helper()
	return b.send(tb, http.MethodGet, path, "", nil)
}

func (b *browser) post(tb testing.TB, path string, form url.Values) reply {
	tb.Helper()
	return b.send(tb, http.MethodPost, path, formType, strings.NewReader(form.Encode()))
}

func (r reply) expect(tb testing.TB, status int) reply {
	tb.Helper()
	if r.status != status {
		tb.Fatalf("got status %d, want %d: %.2000s", r.status, status, r.body)
	}
	return r
}

func (r reply) location(tb testing.TB) string {
	tb.Helper()
	return r.expect(tb, http.StatusSeeOther).header.Get("Location")
}

// player is a browser with a game, and a copy of that game as the server last answered it.
type player struct {
	browser
	path string // as in /games/ID
	game game.Game
}

func newPlayer(tb testing.TB, server *process, mode game.Mode, seed int) *player {
	tb.Helper()
	return newPlayerOn(tb, server, db.Kanto, dex.Kanto(), mode, seed)
}

func newPlayerOn(tb testing.TB, server *process, id db.DexID, d *dex.Dex, mode game.Mode, seed int) *player {
	tb.Helper()
	setup := game.Setup{Trainer: "Red", Mode: mode, Seed: strconv.Itoa(seed), Dex: d}
	p := &player{browser: browser{server: server}, game: must(game.New(setup))(tb)}
	form := url.Values{"trainer": {setup.Trainer}, "mode": {string(mode)}, "seed": {setup.Seed}, "dex": {string(id)}}
	p.path = strings.TrimSuffix(p.post(tb, "/games", form).location(tb), "/hunt")
	return p
}

func importPlayer(tb testing.TB, server *process, file savefile.File) *player {
	tb.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	check(tb, savefile.Write(must(form.CreateFormFile("file", "game.json"))(tb), file))
	check(tb, form.Close())
	p := &player{browser: browser{server: server}, game: file.Game}
	p.path = strings.TrimSuffix(p.send(tb, http.MethodPost, "/games/import", form.FormDataContentType(), &body).location(tb), "/hunt")
	return p
}

// saved is the game as the server has it. Reading the export also checks that its parts agree.
func (p *player) saved(tb testing.TB) game.Game {
	tb.Helper()
	export := p.get(tb, p.path+"/export").expect(tb, http.StatusOK)
	return must(savefile.Read([]byte(export.body)))(tb).Game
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
		"Content-Type":    {formType},
		"Cookie":          {p.cookie},
		"Hx-Current-Url":  {p.server.url + p.path + "/hunt"},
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
