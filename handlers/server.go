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
	"time"

	"golang.org/x/time/rate"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/memory"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/spool"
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
	Memory         memory.Plan
	Storage        StorageLimits
	TempDir        string // where large uploads and downloads wait; empty for the system's
}

type server struct {
	Config
	key          []byte
	cookies      *cookies
	limiters     *limiters
	budgets      *addressBudgets
	fullWarnings rate.Sometimes
	work, zips   *memory.Budget
	spool        *spool.Folder
	shelf        *spool.Shelf
	studio       *picture.Studio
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
	s := &server{Config: config, key: key, cookies: newCookies(key), limiters: newLimiters(), budgets: newAddressBudgets()}
	s.fullWarnings.Interval = time.Hour
	s.work, s.zips = memory.NewBudget(config.Memory.Work()), memory.NewBudget(config.Memory.Zips())
	s.spool, s.shelf = spool.NewFolder(config.TempDir, bytesInTransit), newShelf()
	// What only passes through may borrow half of the reserve, so that exports go on smoothly where uploads have stopped.
	s.spool.KeepFree = func(disk int64) int64 { return config.Storage.reserveOf(disk) / 2 }
	s.studio = picture.NewStudio(s.work, config.Store.HasPicture)

	mux := http.NewServeMux()
	for _, route := range s.routes() {
		mux.Handle(route.pattern, s.serve(route.handler, route.takes))
	}
	sameOrigin := http.NewCrossOriginProtection()
	sameOrigin.SetDenyHandler(s.serve(refuseCrossOrigin, formBody))
	return lingering(compressed(sameOrigin.Handler(mux))), nil
}

func (s *server) health(x *exchange) error {
	if err := s.Store.Check(x.ctx); err != nil {
		s.Log.Error("the database does not answer", "error", err)
		http.Error(x.w, "the database does not answer", http.StatusServiceUnavailable)
		return nil
	}
	x.w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	fmt.Fprintln(x.w, "ok")
	return nil
}
