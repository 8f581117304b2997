package handlers

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/webtest"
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

// visitor is a browser on a home network's plain HTTP. Give it another site to carry its cookies there.
type visitor struct {
	*webtest.Client
	site testSite
}

type reply = webtest.Reply

func (s testSite) visitor(t testing.TB) *visitor {
	v := &visitor{site: s}
	v.Client = webtest.New(t, "http://tallgrass.home", webtest.InProcess(func(w http.ResponseWriter, r *http.Request) { v.site.ServeHTTP(w, r) }))
	return v
}

func newVisitor(t testing.TB) *visitor { return newSite(t, Config{}).visitor(t) }

// start returns the new game's path.
func (v *visitor) start(fields string) string {
	v.T.Helper()
	return strings.TrimSuffix(v.Post("/games", fields+"&trainer=Tess&seed=test").Location(), "/hunt")
}

// move is sent at the game's present turn.
func (v *visitor) move(gamePath, action, fields string) reply {
	v.T.Helper()
	return v.Post(gamePath+"/moves/"+action, fields+"&turn="+strconv.Itoa(v.saved(gamePath).Turn))
}

func (v *visitor) export(gamePath string) string {
	v.T.Helper()
	return v.Get(gamePath + "/export").Expect(http.StatusOK).Body.String()
}

func (v *visitor) saved(gamePath string) game.Game {
	v.T.Helper()
	export := strings.NewReader(v.export(gamePath))
	file, err := savefile.ReadFrom(export, export.Size())
	if err != nil {
		v.T.Fatal(err)
	}
	return file.Game
}
