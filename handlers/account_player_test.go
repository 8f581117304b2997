package handlers

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

func TestEveryFormThatMakesSomethingMakesItOnce(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	over := v.start("mode=safari")
	v.move(over, "quit", "confirm=yes").location()
	exported := v.export(over)
	own := v.upload("/dexes", dexfile.Sample, "").location()
	for _, c := range []struct{ page, button, typed, file string }{
		{page: "/", button: "#start", typed: "trainer=Tess&mode=safari"},
		{page: "/challenges", button: "#create-challenge", typed: "title=Friday"},
		{page: "/daily/2026-01-01", button: "#play", typed: "trainer=Tess"},
		{page: over + "/summary", button: "#challenge-friend"},
		{page: over + "/summary", button: "form[action$='/again'] button"},
		{page: "/dexes", button: "#start-empty"},
		{page: own, button: "#copy-dex"},
		{page: "/dexes", button: "#upload", file: dexfile.Sample},
		{page: "/account", button: "#import", file: exported},
	} {
		sender := func() func() string {
			page := v.get(c.page)
			action, fields := page.button(c.button).Closest("form").AttrOr("action", ""), c.typed+"&"+page.fieldsOf(c.button).Encode()
			return func() string {
				if c.file != "" {
					return v.upload(action, c.file, strings.Replace(fields, "file=", "", 1)).location()
				}
				return v.post(action, fields).location()
			}
		}
		send := sender()
		if first, again, anew := send(), send(), sender()(); first != again || first == anew {
			t.Errorf("%s made %s, sent again %s, and from a new page %s", c.button, first, again, anew)
		}
	}
}

func TestAFormThatIsChangedOrWhoseResultIsGoneMakesAnother(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	once := v.get("/challenges").fieldsOf("#create-challenge").Encode()
	friday := v.post("/challenges", "title=Friday&"+once).location()
	v.post("/challenges", "title=Monday&"+once).follow().says("h1", "Monday")
	v.post(friday+"/delete", "confirm=yes").location()
	v.post("/challenges", "title=Friday&"+once).follow().says("h1", "Friday")
	if v.upload("/dexes", "1\n1 Oak Grass 5", once).location() == v.upload("/dexes", "1\n1 Elm Grass 5", once).location() {
		t.Error("another file was taken for the same")
	}
}

// interrupted is a body that arrives only once something else has happened.
type interrupted struct{ meanwhile func() }

func (i interrupted) Read([]byte) (int, error) {
	i.meanwhile()
	return 0, io.EOF
}

func TestAWriteThatBeganBeforeItsPlayerWasDeletedIsRefused(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	for path, fields := range map[string]string{
		"/dexes": "text=" + url.QueryEscape(dexfile.Sample), "/dexes/new": "name=Mine", "/dexes/kanto/copy": "name=Mine",
		"/challenges": "title=Friday", "/games": "trainer=Tess&mode=safari", "/daily/play": "trainer=Tess",
	} {
		laptop, phone, lateTab := s.visitor(t), s.visitor(t), s.visitor(t)
		cookie, _, _ := strings.Cut(laptop.post("/games", "trainer=Tess&mode=safari").Header().Get("Set-Cookie"), ";")
		lateTab.header.Set("Cookie", cookie)
		phone.signInAs(laptop)
		body := io.MultiReader(interrupted{func() { laptop.post("/account/delete", "confirm=yes").location() }}, strings.NewReader(fields))
		phone.send(http.MethodPost, path, "application/x-www-form-urlencoded", body).expect(http.StatusConflict).says("#notice", "Nothing of it was stored")
		// This one left the laptop before the answer that took its cookie away had come.
		lateTab.post(path, fields).expect(http.StatusConflict)
		if status, err := s.store.Status(t.Context()); err != nil || status.Players+status.Games+status.Uploads+status.Challenges > 0 {
			t.Fatalf("after %s: %+v, %v", path, status, err)
		}
		for _, v := range []*visitor{laptop, phone} {
			v.post(path, fields).location()
			v.post("/account/delete", "confirm=yes").location()
		}
	}
}

func TestDeletingAllSaysHowLongItTakes(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	v.start("mode=safari")
	v.get("/account/delete").says("#question", "within a day").press("button.danger").says("#done", "within a day")
}

func TestHostsAndMakersAreAskedToSaveACode(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	host, maker := s.visitor(t), s.visitor(t)
	challenge := host.host("")
	for v, page := range map[*visitor]string{host: challenge, maker: maker.upload("/dexes", dexfile.Sample, "").location()} {
		for _, asked := range []bool{true, false} {
			if v.get(page).has("#recovery-tip") != asked || v.get("/").has("#recovery-tip") != asked {
				t.Errorf("on %s and the start page, the tip is not %t", page, asked)
			}
			v.post("/account/code", "confirm=yes").says("#copy-code", "Copy")
		}
	}
	if s.visitor(t).get(challenge).has("#recovery-tip") {
		t.Error("a visitor is asked")
	}
}

func TestSigningOutForOnesOwnTurnComesBackToTheChallenge(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	for _, path := range []string{s.visitor(t).host(""), "/daily/2026-06-15"} {
		v := s.visitor(t).join(path, "Ann")
		question := v.get(v.get(path).Find("#take-a-turn").AttrOr("href", ""))
		back := question.press("button.danger").says("#play", "Play")
		if cancel := question.Find("form a.button").AttrOr("href", ""); back.request.URL.Path != path || cancel != path {
			t.Errorf("a yes leads to %s, and Cancel to %s", back.request.URL.Path, cancel)
		}
	}
}
