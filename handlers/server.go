// Package handlers is the HTTP side: each handler reads a request, calls db and
// game, and chooses a view. It is the app's own plumbing and offers no API.
//
// routes.go lists every route. The request_ files are what all routes share, and
// the rest are named after their feature, as in views and db.
package handlers

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"os"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/tempfile"
)

// Config is what the operator decides.
type Config struct {
	Store          *db.Store
	Log            *slog.Logger
	Sprites        *os.Root // nil for none
	RateLimits     bool
	TrustedProxies []netip.Prefix
	TimeZone       *time.Location // that the Daily turns by; nil for UTC
	DailyDex       db.DexID       // empty to go round the regions
	NetworkURL     func() string  // where other devices reach the server, or ""; may be nil
	Memory         int64          // that the process may take; 0 for 512 MB
	Storage        StorageLimits
	TempDir        string // where large uploads and downloads wait; empty for the system's
}

type server struct {
	Config
	key            []byte
	cookies        *cookies
	limiters       *limiters
	removedCookies *lru.Cache[db.Device, time.Time] // by signing out or deleting all
	proxyWarning   sync.Once
	fullWarnings   rate.Sometimes
	memory         *semaphore.Weighted // see withMemory
	temp           *tempfile.Folder
	refusedUploads *tempfile.UploadCache
	pictures       picture.Processor
}

// New returns the whole site.
func New(ctx context.Context, config Config) (http.Handler, error) {
	key, err := config.Store.CookieKey(ctx)
	if err != nil {
		return nil, fmt.Errorf("reading the cookie key: %w", err)
	}
	if err := checkDailyDex(ctx, config); err != nil {
		return nil, err
	}
	config.TimeZone = cmp.Or(config.TimeZone, time.UTC)
	s := &server{Config: config, key: key, cookies: newCookies(key), limiters: newLimiters()}
	s.removedCookies, _ = lru.New[db.Device, time.Time](10_000) // fails only on a size below 1
	s.fullWarnings.Interval = time.Hour
	s.memory = semaphore.NewWeighted(config.jobMemory())
	// What only passes through may borrow half of the reserve, so that exports go on smoothly where uploads have stopped.
	s.temp = &tempfile.Folder{Path: cmp.Or(config.TempDir, os.TempDir()), KeepFree: func(disk int64) int64 { return config.Storage.reserveOf(disk) / 2 }}
	s.refusedUploads = tempfile.NewUploadCache(500, 512<<20, 30*time.Minute)
	s.pictures = picture.Processor{IsStored: config.Store.HasPicture, MakeRoom: config.Store.HalveCache}

	mux := http.NewServeMux()
	for _, route := range s.routes() {
		mux.Handle("GET "+route.path, s.serve(route.get, noBody))
		if route.post != nil {
			mux.Handle("POST "+route.path, s.serve(route.post, route.takes))
		}
	}
	mux.Handle("/", s.serve(notFound, formBody))
	sameOrigin := http.NewCrossOriginProtection()
	sameOrigin.SetDenyHandler(s.serve(refuseCrossOrigin, formBody))
	return s.drainBody(compressed(sameOrigin.Handler(mux))), nil
}

func (s *server) health(x *exchange) error {
	if err := s.Store.Check(x.ctx); err != nil {
		s.Log.Error("moves cannot be saved", "error", err)
		http.Error(x.w, "moves cannot be saved", http.StatusServiceUnavailable)
		return nil
	}
	x.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	fmt.Fprintln(x.w, "ok")
	return nil
}
