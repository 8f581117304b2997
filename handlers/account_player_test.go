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
	v.move(over, "quit", "confirm=yes").Location()
	exported := v.export(over)
	own := v.Upload("/dexes", dexfile.Sample, "").Location()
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
			page := v.Get(c.page)
			action, fields := page.Button(c.button).Closest("form").AttrOr("action", ""), c.typed+"&"+page.FieldsOf(c.button).Encode()
			return func() string {
				if c.file != "" {
					return v.Upload(action, c.file, strings.Replace(fields, "file=", "", 1)).Location()
				}
				return v.Post(action, fields).Location()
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
	once := v.Get("/challenges").FieldsOf("#create-challenge").Encode()
	friday := v.Post("/challenges", "title=Friday&"+once).Location()
	v.Post("/challenges", "title=Monday&"+once).Follow().Says("h1", "Monday")
	v.Post(friday+"/delete", "confirm=yes").Location()
	v.Post("/challenges", "title=Friday&"+once).Follow().Says("h1", "Friday")
	if v.Upload("/dexes", "1\n1 Oak Grass 5", once).Location() == v.Upload("/dexes", "1\n1 Elm Grass 5", once).Location() {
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
		cookie, _, _ := strings.Cut(laptop.Post("/games", "trainer=Tess&mode=safari").Header().Get("Set-Cookie"), ";")
		lateTab.Header.Set("Cookie", cookie)
		phone.signInAs(laptop)
		body := io.MultiReader(interrupted{func() { laptop.Post("/account/delete", "confirm=yes").Location() }}, strings.NewReader(fields))
		phone.Send(http.MethodPost, path, "application/x-www-form-urlencoded", body).Expect(http.StatusConflict).Says("#notice", "Nothing of it was stored")
		// This one left the laptop before the answer that took its cookie away had come.
		lateTab.Post(path, fields).Expect(http.StatusConflict)
		if status, err := s.store.Status(t.Context()); err != nil || status.Players+status.Games+status.Uploads+status.Challenges > 0 {
			t.Fatalf("after %s: %+v, %v", path, status, err)
		}
		for _, v := range []*visitor{laptop, phone} {
			v.Post(path, fields).Location()
			v.Post("/account/delete", "confirm=yes").Location()
		}
	}
}

func TestDeletingAllSaysHowLongItTakes(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	v.start("mode=safari")
	v.Get("/account/delete").Says("#question", "Within a day").Press("button.danger").Says("#done", "Within a day")
}

func TestHostsAndMakersAreAskedToSaveACode(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	host, maker := s.visitor(t), s.visitor(t)
	challenge := host.host("")
	for v, page := range map[*visitor]string{host: challenge, maker: maker.Upload("/dexes", dexfile.Sample, "").Location()} {
		for _, asked := range []bool{true, false} {
			if v.Get(page).Has("#recovery-tip") != asked || v.Get("/").Has("#recovery-tip") != asked {
				t.Errorf("on %s and the start page, the tip is not %t", page, asked)
			}
			v.Post("/account/code", "confirm=yes").Says("#copy-code", "Copy")
		}
	}
	if s.visitor(t).Get(challenge).Has("#recovery-tip") {
		t.Error("a visitor is asked")
	}
}

func TestSigningOutForOnesOwnTurnComesBackToTheChallenge(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	for _, path := range []string{s.visitor(t).host(""), "/daily/2026-06-15"} {
		v := s.visitor(t).join(path, "Ann")
		question := v.Get(v.Get(path).Find("#take-a-turn").AttrOr("href", ""))
		back := question.Press("button.danger").Says("#play", "Play")
		if cancel := question.Find("form a.button").AttrOr("href", ""); back.Request.URL.Path != path || cancel != path {
			t.Errorf("a yes leads to %s, and Cancel to %s", back.Request.URL.Path, cancel)
		}
	}
}

func TestAVisitorsSlowUploadJoinsTheGameBegunMeanwhile(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	fields := v.Get("/dexes").FieldsOf("#start-empty").Encode() + "&text=" + url.QueryEscape(dexfile.Sample)
	var begun string
	meanwhile := interrupted{func() { begun = v.Get("/").PressWith("#start", "trainer=Tess&mode=safari").Request.URL.Path }}
	v.Send(http.MethodPost, "/dexes", "application/x-www-form-urlencoded", io.MultiReader(meanwhile, strings.NewReader(fields))).Follow()
	v.Get(begun).Expect(http.StatusOK)
}
