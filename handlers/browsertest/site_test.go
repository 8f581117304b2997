package browsertest

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/handlers"
)

// site is the real server on a database of its own.
type site struct {
	url    string
	store  *db.Store
	device db.Device // the test's own way into the player's games
	fault  atomic.Pointer[fault]
}

// A fault stands between the browser and the site.
type fault func(w http.ResponseWriter, r *http.Request, site http.Handler)

func newSite(t *testing.T) *site {
	t.Helper()
	store, err := db.Open(t.Context(), t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, store.Close()) })
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	handler, err := handlers.New(t.Context(), handlers.Config{Store: store, Log: log, NetworkURL: networkURL})
	must(t, err)

	s := &site{store: store, device: db.NewDevice()}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if fault := s.fault.Load(); fault != nil {
			(*fault)(w, r, handler)
			return
		}
		handler.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	s.url = server.URL
	return s
}

// inject applies a fault to every POST.
func (s *site) inject(f fault) {
	s.injectWhen(func(r *http.Request) bool { return r.Method == http.MethodPost }, f)
}

func (s *site) injectWhen(applies func(*http.Request) bool, f fault) {
	s.fault.Store(new(fault(func(w http.ResponseWriter, r *http.Request, site http.Handler) {
		if applies(r) {
			f(w, r, site)
		} else {
			site.ServeHTTP(w, r)
		}
	})))
}

func (s *site) clearFault() { s.fault.Store(nil) }

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// networkURL is only ever shown, in a challenge's link and QR code.
func networkURL() string { return "http://192.168.1.7:8080" }
