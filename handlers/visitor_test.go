package handlers

import (
	"bytes"
	"cmp"
	"io"
	"log/slog"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/PuerkitoBio/goquery"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/savefile"
)

// testSite is the real handler over a real database.
type testSite struct {
	http.Handler
	store *db.Store
	clock *atomic.Pointer[time.Time]
}

// setClock takes a time as RFC 3339 writes it. The clock stands still in between.
func (s testSite) setClock(t testing.TB, text string) {
	t.Helper()
	now, err := time.Parse(time.RFC3339, text)
	if err != nil {
		t.Fatal(err)
	}
	s.clock.Store(&now)
}

func newSite(t testing.TB, config Config) testSite {
	t.Helper()
	return newSiteIn(t, t.TempDir(), config)
}

func newSiteIn(t testing.TB, folder string, config Config) testSite {
	t.Helper()
	store, err := db.Open(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	config.Store, config.Log = store, cmp.Or(config.Log, slog.New(slog.NewTextHandler(t.Output(), nil)))
	handler, err := New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	s := testSite{handler, store, new(atomic.Pointer[time.Time])}
	s.setClock(t, "2026-06-15T12:00:00Z")
	store.Now = func() time.Time { return *s.clock.Load() }
	return s
}

// visitor is a browser on a home network's plain HTTP, with a cookie jar.
type visitor struct {
	t      testing.TB
	site   testSite
	jar    *cookiejar.Jar
	header http.Header
}

func (s testSite) visitor(t testing.TB) *visitor {
	jar, _ := cookiejar.New(nil)
	return &visitor{t: t, site: s, jar: jar, header: http.Header{}}
}

func newVisitor(t testing.TB) *visitor { return newSite(t, Config{}).visitor(t) }

type reply struct {
	*httptest.ResponseRecorder
	*goquery.Document
	visitor *visitor
	request *http.Request
}

func (v *visitor) send(method, path, contentType string, body io.Reader) reply {
	v.t.Helper()
	request := httptest.NewRequest(method, "http://tallgrass.home"+path, body)
	request.Header = v.header.Clone()
	request.Header.Set("Content-Type", contentType)
	for _, cookie := range v.jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	recorder := httptest.NewRecorder()
	v.site.ServeHTTP(recorder, request)
	v.jar.SetCookies(request.URL, recorder.Result().Cookies())
	document, err := goquery.NewDocumentFromReader(bytes.NewReader(recorder.Body.Bytes()))
	if err != nil {
		v.t.Fatal(err)
	}
	return reply{recorder, document, v, request}
}

func (v *visitor) get(path string) reply { return v.send(http.MethodGet, path, "", nil) }

// post takes the fields as a query string.
func (v *visitor) post(path, fields string) reply {
	return v.send(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(fields))
}

func (v *visitor) upload(path, content, fields string) reply {
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	values, _ := url.ParseQuery(fields)
	for name := range values {
		_ = form.WriteField(name, values.Get(name))
	}
	file, _ := form.CreateFormFile("file", "my_creatures.txt")
	_, _ = io.WriteString(file, content)
	form.Close()
	return v.send(http.MethodPost, path, form.FormDataContentType(), &body)
}

// start returns the new game's path.
func (v *visitor) start(fields string) string {
	v.t.Helper()
	return strings.TrimSuffix(v.post("/games", fields+"&trainer=Tess&seed=test").location(), "/hunt")
}

// move is sent at the game's present turn.
func (v *visitor) move(gamePath, action, fields string) reply {
	v.t.Helper()
	return v.post(gamePath+"/moves/"+action, fields+"&turn="+strconv.Itoa(v.saved(gamePath).Turn))
}

func (v *visitor) export(gamePath string) string {
	v.t.Helper()
	return v.get(gamePath + "/export").expect(http.StatusOK).Body.String()
}

func (v *visitor) saved(gamePath string) game.Game {
	v.t.Helper()
	file, err := savefile.Read([]byte(v.export(gamePath)))
	if err != nil {
		v.t.Fatal(err)
	}
	return file.Game
}

func (r reply) expect(status int) reply {
	r.visitor.t.Helper()
	if r.Code != status {
		r.visitor.t.Fatalf("got status %d, want %d: %s", r.Code, status, r.text("#notice"))
	}
	return r
}

func (r reply) says(selector, want string) reply {
	r.visitor.t.Helper()
	if got := r.text(selector); !strings.Contains(got, want) {
		r.visitor.t.Errorf("%s says %.300q, want %q", selector, got, want)
	}
	return r
}

func (r reply) text(selector string) string {
	return strings.Join(strings.Fields(r.Find(selector).Text()), " ")
}

func (r reply) has(selector string) bool { return r.Find(selector).Length() > 0 }

func (r reply) location() string {
	r.visitor.t.Helper()
	path, _, _ := strings.Cut(r.expect(http.StatusSeeOther).Header().Get("Location"), "#")
	return path
}

func (r reply) follow() reply {
	r.visitor.t.Helper()
	return r.visitor.get(r.location()).expect(http.StatusOK)
}

// button is the first enabled one that matches.
func (r reply) button(selector string) *goquery.Selection {
	r.visitor.t.Helper()
	button := r.Find(selector).Not("[disabled]").First()
	if button.Length() == 0 {
		r.visitor.t.Fatalf("no enabled %s on %q", selector, r.text("title"))
	}
	return button
}

// fieldsOf is what a browser would send for a button.
func (r reply) fieldsOf(selector string) url.Values {
	r.visitor.t.Helper()
	button, values := r.button(selector), url.Values{}
	fields := button.Closest("form").Find("input[name], select[name]").Not("[type=checkbox]:not([checked])")
	for _, field := range fields.AddSelection(button.Filter("[name]")).EachIter() {
		value := field.AttrOr("value", field.Find("option[selected]").AttrOr("value", field.Find("option").AttrOr("value", "")))
		values.Set(field.AttrOr("name", ""), value)
	}
	return values
}

// press submits a button's form as a browser would, and follows a redirect.
func (r reply) press(selector string) reply {
	r.visitor.t.Helper()
	return r.pressWith(selector, "")
}

// pressWith first changes some fields, given as a query string.
func (r reply) pressWith(selector, changes string) reply {
	r.visitor.t.Helper()
	form, values := r.button(selector).Closest("form"), r.fieldsOf(selector)
	changed, _ := url.ParseQuery(changes)
	maps.Copy(values, changed)
	var next reply
	if action := form.AttrOr("action", ""); form.AttrOr("method", "") == "post" {
		next = r.visitor.post(action, values.Encode())
	} else {
		next = r.visitor.get(action + "?" + values.Encode())
	}
	if next.Code == http.StatusSeeOther {
		return next.follow()
	}
	return next
}

// reload sends the request again that the page came by, which must be a GET.
func (r reply) reload() reply {
	r.visitor.t.Helper()
	if r.request.Method != http.MethodGet {
		r.visitor.t.Fatalf("%q came by %s", r.text("title"), r.request.Method)
	}
	return r.visitor.get(r.request.URL.RequestURI())
}
