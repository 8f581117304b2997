package handlers

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/ui"
)

const contentSecurityPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; " +
	"connect-src 'self'; manifest-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"

// exchange is one request and its reply.
type exchange struct {
	w       http.ResponseWriter
	r       *http.Request
	ctx     context.Context
	device  db.Device   // empty for a visitor with no valid cookie
	player  db.PlayerID // whose the device was as the request began; only where the route makes something
	client  client
	cookies *cookies
	layout  ui.Layout
}

// handler returns an error for fail to answer, or nil once it has answered.
type handler func(*exchange) error

// with makes a handler of one that is given what the request names, such as its game.
func with[T any](load func(*exchange) (T, error), handle func(*exchange, T) error) handler {
	return func(x *exchange) error {
		named, err := load(x)
		if err != nil {
			return err
		}
		return handle(x, named)
	}
}

// serve gives every route the same guards and the same handling of failures.
func (s *server) serve(handle handler, takes body) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		started := time.Now()
		setGuardHeaders(w.Header())
		r.Body = http.MaxBytesReader(w, r.Body, takes.limit)
		x := &exchange{
			w:       w,
			r:       r,
			device:  s.cookies.device(r),
			client:  clientOf(r, s.TrustedProxies),
			cookies: s.cookies,
			layout:  readSettings(r),
		}
		s.warnOfUnnamedProxy(x)
		x.layout.Sprites, x.layout.Origin = s.Sprites != nil, x.origin()
		x.ctx = locale.With(r.Context(), x.language(x.layout.Language))
		if err := s.run(handle, x, takes); err != nil {
			s.fail(x, err)
		}
		// The pattern and not the path, which may hold a share link's secret.
		s.Log.LogAttrs(x.ctx, slog.LevelDebug, "served", slog.String("route", r.Pattern), slog.Duration("took", time.Since(started)))
	})
}

func (s *server) run(handle handler, x *exchange, takes body) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	// Before the body, which may still be arriving when its player is deleted.
	if takes.makes {
		player, err := s.Store.Player(x.ctx, x.device)
		if err != nil {
			return err
		}
		x.player = player.ID
	}
	if takes.limit > 0 && !takes.upload {
		if err := x.parseForm(takes.limit); err != nil {
			return err
		}
	}
	return handle(x)
}

func setGuardHeaders(header http.Header) {
	header.Set("Content-Security-Policy", contentSecurityPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Frame-Options", "DENY")
	// Under no-referrer, browsers hide the Origin that the cross-origin check needs on plain HTTP.
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
}

// parseForm reads a body of either form encoding, all in memory.
func (x *exchange) parseForm(maxBody int64) error {
	err := x.r.ParseForm()
	if err == nil && isMultipart(x.r) {
		err = x.r.ParseMultipartForm(maxBody)
	}
	if err != nil {
		return unreadable(err)
	}
	return nil
}

func (x *exchange) field(name string) string { return x.r.Form.Get(name) }

func (x *exchange) posted() bool { return x.r.Method == http.MethodPost }

func (x *exchange) fromHTMX() bool { return x.r.Header.Get("HX-Request") != "" }
