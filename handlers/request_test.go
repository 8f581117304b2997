package handlers

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
	"github.com/tallgrass/tallgrass/views/ui"
)

// pathsOf fills in a route's pattern in every way that leads somewhere.
func pathsOf(pattern, game, dex string) []string {
	pattern = strings.NewReplacer("/games/{id}", game, "/dexes/{id}", dex, "{$}", "", "{entry}", "1", "{move}", "end-day").Replace(pattern)
	for wildcard, values := range map[string]string{
		"{page}": "hunt farm shop pokedex inventory types journal summary",
		"{file}": "pokedex.csv pokedex.txt pokedex.zip",
	} {
		if strings.Contains(pattern, wildcard) {
			var paths []string
			for value := range strings.FieldsSeq(values) {
				paths = append(paths, strings.Replace(pattern, wildcard, value, 1))
			}
			return paths
		}
	}
	return []string{pattern}
}

// This walks the table of routes, so a new route is covered as soon as it is added.
func TestEveryRouteWithAnIDRefusesAnotherPlayer(t *testing.T) {
	s := newSite(t, Config{})
	player, stranger := s.visitor(t), s.visitor(t)
	player.start("mode=safari")
	tried := 0
	for route, method := range everyRequest {
		if !strings.Contains(route.path, "{id}") {
			continue
		}
		// A route may end its game's or Pokédex's life, so each has an owner of its own.
		owner := s.visitor(t)
		game, dex := owner.start("mode=adventure"), owner.Upload("/dexes", dexfile.Sample, "").Location()
		for _, path := range pathsOf(route.path, game, dex) {
			send := func(v *visitor) reply {
				switch route.takes {
				case dexBody:
					return v.Upload(path, "1\n1 Oak Grass 5\n", "")
				case entryBody:
					return v.Upload(path, picturetest.Sprite(1), "name=Mine")
				}
				return v.Send(method, path, "application/x-www-form-urlencoded", strings.NewReader("turn=0&confirm=yes&name=Mine&shared=yes"))
			}
			before := owner.export(game) + owner.Get(dex).Text("main")
			send(player).Expect(http.StatusNotFound)
			send(stranger).Expect(http.StatusNotFound)
			if owner.export(game)+owner.Get(dex).Text("main") != before {
				t.Errorf("%s %s changed something of the owner's", method, route.path)
			}
			if status := send(owner).Code; status != http.StatusOK && status != http.StatusSeeOther {
				t.Errorf("%s gives the owner status %d", path, status)
			}
			tried++
		}
	}
	id := strings.TrimPrefix(stranger.Upload("/dexes", dexfile.Sample, "").Location(), "/dexes/")
	player.Post("/games", "trainer=Tess&mode=safari&dex="+id).Expect(http.StatusUnprocessableEntity)
	player.Get("/lab?dex=" + id).Expect(http.StatusUnprocessableEntity)
	player.Post("/dexes/kanto/delete", "confirm=yes").Expect(http.StatusNotFound)
	if tried < 24 || countGames(player) != 1 {
		t.Errorf("after %d tries, the player has %d games", tried, countGames(player))
	}
}

func TestLookingStoresNothingAndPagesAreGuarded(t *testing.T) {
	v := newVisitor(t)
	for _, path := range []string{"/", "/help", "/lab", "/dexes", "/dexes/kanto", "/account", "/settings", "/healthz", "/nowhere",
		"/daily", "/daily/2026-01-01", "/challenges", "/trainer"} {
		header := v.Get(path).Header()
		// A page with an upload marks its visitor, with a random text that opens nothing.
		isMark := strings.HasPrefix(header.Get("Set-Cookie"), visitorCookie+"=") && (path == "/dexes" || path == "/account")
		if len(header.Values("Set-Cookie")) != ui.Choose(isMark, 1, 0) || header.Get("Cache-Control") != "no-store" || header.Get("X-Content-Type-Options") != "nosniff" ||
			!strings.HasPrefix(header.Get("Content-Security-Policy"), "default-src 'none'") {
			t.Errorf("%s: %v", path, header)
		}
	}
	v.Post("/games", "trainer="+strings.Repeat("a", int(formBody.limit))).Expect(http.StatusRequestEntityTooLarge)
	v.Header.Set("Origin", "http://elsewhere.example")
	v.Post("/games", "trainer=Tess&mode=safari").Expect(http.StatusForbidden)
}

func TestAFailureGetsOurOwnPageAndKeepsItsCauseInTheLog(t *testing.T) {
	var log strings.Builder
	s := &server{Config: Config{Log: slog.New(slog.NewTextHandler(&log, nil))}, cookies: newCookies([]byte("key"))}
	v := testSite{Handler: s.serve(func(*exchange) error { panic("a detail") }, noBody)}.visitor(t)
	page := v.Get("/").Expect(http.StatusInternalServerError).Says("h1", "Something broke")
	if strings.Contains(page.Body.String(), "a detail") || !strings.Contains(log.String(), "a detail") {
		t.Errorf("the log has %q", log.String())
	}
}

func TestHealthAsksTheDatabase(t *testing.T) {
	store, err := db.Open(t.Context(), t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	handler, err := New(t.Context(), Config{Store: store, Log: slog.New(slog.DiscardHandler)})
	if err != nil {
		t.Fatal(err)
	}
	v := testSite{Handler: handler}.visitor(t)
	v.Get("/healthz").Expect(http.StatusOK)
	store.Close()
	v.Get("/healthz").Expect(http.StatusServiceUnavailable)
}

func TestTheCookieIsSecureWheneverTheBrowserIsOnHTTPS(t *testing.T) {
	s := newSite(t, Config{})
	for headers, secure := range map[string]bool{
		"":                                   false,
		"Origin=http://tallgrass.home":       false,
		"X-Forwarded-Proto=http":             false,
		"Referer=https://elsewhere.example/": false,
		"Origin=http://tallgrass.home&Sec-Fetch-Dest=document": false,
		"X-Forwarded-Proto=https":                              true,
		"X-Forwarded-Proto=HTTPS,http":                         true,
		"Forwarded=for=192.0.2.6%3Bproto=https":                true,
		"Origin=https://tallgrass.home":                        true,
		"Origin=https://tallgrass.home&X-Forwarded-Proto=http": true,
		"Referer=https://tallgrass.home/help":                  true,
		"Sec-Fetch-Dest=document":                              true,
	} {
		v := s.visitor(t)
		sent, _ := url.ParseQuery(headers)
		v.Header = http.Header(sent)
		cookie, err := http.ParseSetCookie(v.Post("/games", "trainer=Tess&mode=safari").Header().Get("Set-Cookie"))
		if err != nil || cookie.Secure != secure || !cookie.HttpOnly || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge != cookieSeconds {
			t.Fatalf("%s: got %v, %v", headers, cookie, err)
		}
		forger := v.site.visitor(t)
		forger.Header.Set("Cookie", cookie.Name+"=x"+cookie.Value)
		if countGames(forger) != 0 {
			t.Error("a damaged cookie signed someone in")
		}
	}
}

func TestAProxyThatIsNotNamedIsLoggedOnceWithTheFlagToAdd(t *testing.T) {
	for want, proxies := range [][]netip.Prefix{{netip.MustParsePrefix("192.0.2.0/24")}, nil} {
		var log strings.Builder
		v := newSite(t, Config{TrustedProxies: proxies, Log: slog.New(slog.NewTextHandler(&log, nil))}).visitor(t)
		v.Get("/")
		quiet := log.Len() == 0
		v.Header.Set("X-Forwarded-For", "198.51.100.7")
		v.Get("/")
		v.Get("/help")
		if !quiet || strings.Count(log.String(), "--trusted-proxies 192.0.2.1") != want {
			t.Errorf("with the proxies %v, the log has %q", proxies, log.String())
		}
	}
}

func TestForwardedAddressesCountOnlyFromTrustedProxies(t *testing.T) {
	proxies := []netip.Prefix{netip.MustParsePrefix("192.0.2.0/24")}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"198.51.100.9:1", "203.0.113.5", "198.51.100.9/32"},
		{"192.0.2.1:1", "198.51.100.1, 203.0.113.5, 192.0.2.2", "203.0.113.5/32"},
		{"192.0.2.1:1", "nonsense", "192.0.2.1/32"},
		{"[2001:db8::7]:1", "", "2001:db8::/64"},
		{"192.0.2.1:1", "203.0.113.5:5678", "203.0.113.5/32"},
		{"192.0.2.1:1", "198.51.100.1, 203.0.113.5:5678, 192.0.2.2:443", "203.0.113.5/32"},
		{"192.0.2.1:1", "[2001:db8::1]:443", "2001:db8::/64"},
		{"192.0.2.1:1", "[2001:db8::1]", "2001:db8::/64"},
		{"192.0.2.1:1", "2001:db8::1:443", "2001:db8::/64"},
		{"192.0.2.1:1", "203.0.113.5, [::ffff:192.0.2.2]:443", "203.0.113.5/32"},
		{"192.0.2.1:1", "198.51.100.1, 203.0.113.5:port", "192.0.2.1/32"},
		{"198.51.100.9:1", "203.0.113.5:5678", "198.51.100.9/32"},
	} {
		request := httptest.NewRequest(http.MethodGet, "/", nil)
		request.RemoteAddr = c.peer
		request.Header.Set("X-Forwarded-For", c.forwarded)
		if got := clientOf(request, proxies).network(); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestAClassOfThreeHundredMeetsNoLimit(t *testing.T) {
	s := newSite(t, Config{RateLimits: true})
	for range 300 {
		v := s.visitor(t)
		v.Post("/account/recover", "code=typo").Expect(http.StatusUnprocessableEntity)
		v.Upload("/dexes", dexfile.Sample, "").Location()
		v.Post(v.start("mode=safari")+"/moves/hunt", "turn=0").Location()
	}
}

func TestEveryRateHasALimit(t *testing.T) {
	for _, l := range []*limit{newPlayers, uploading, recovering, wrongCodes, hosting, moving} {
		s := &server{Config: Config{RateLimits: true}, limiters: newLimiters()}
		recorder := httptest.NewRecorder()
		x := &exchange{w: recorder, device: "one", client: client{address: netip.MustParseAddr("192.0.2.1")}}
		allowed := 0
		for s.throttle(x, l) == nil {
			allowed++
		}
		other := &exchange{w: recorder, device: "two", client: client{address: netip.MustParseAddr("192.0.2.2")}}
		if allowed < l.burst || recorder.Header().Get("Retry-After") != "1" || s.throttle(other, l) != nil {
			t.Errorf("%s: %d allowed, then %v", l.tooMany, allowed, recorder.Header())
		}
	}
	v := newSite(t, Config{RateLimits: true}).visitor(t)
	for range 2 * recovering.burst {
		if v.Post("/account/recover", "code=guess").Code == http.StatusTooManyRequests {
			return
		}
	}
	t.Error("wrongCodes never met a 429")
}

func TestPicturesAreCacheableAndSpritesStayInTheirFolder(t *testing.T) {
	parent := t.TempDir()
	folder := filepath.Join(parent, "sprites")
	for _, err := range []error{
		os.Mkdir(folder, 0o700),
		os.WriteFile(filepath.Join(parent, "secret"), []byte("secret"), 0o600),
		os.WriteFile(filepath.Join(folder, "1.png"), []byte("a sprite"), 0o600),
		os.Symlink("../secret", filepath.Join(folder, "2.png")),
	} {
		if err != nil {
			t.Fatal(err)
		}
	}
	root, err := os.OpenRoot(folder)
	if err != nil {
		t.Fatal(err)
	}
	defer root.Close()
	v := newSite(t, Config{Sprites: root}).visitor(t)
	page := v.Get("/dexes/kanto")
	for i, want := range []string{"a sprite", "<svg", "<svg"} {
		if got := v.Get(page.Find("#entries img").Eq(i).AttrOr("src", "")).Body.String(); !strings.HasPrefix(got, want) {
			t.Errorf("entry %d: got %.20q", i+1, got)
		}
	}
	v.Get("/sprites/..%2Fsecret/x").Expect(http.StatusNotFound)
	if got := v.Get(page.Find("[rel=stylesheet]").AttrOr("href", "")).Header().Get("Cache-Control"); got != cacheForGood {
		t.Errorf("got %s", got)
	}
}

// everyRequest yields each route once for each of its methods.
func everyRequest(yield func(route, string) bool) {
	for _, r := range new(server).routes() {
		if !yield(route{path: r.path}, http.MethodGet) || r.post != nil && !yield(r, http.MethodPost) {
			return
		}
	}
}
