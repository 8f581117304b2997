package handlers

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/memory"
	"github.com/tallgrass/tallgrass/internal/spool"
	"github.com/tallgrass/tallgrass/views/ui"
)

// problem is a failure with a status and words that are fit for players.
type problem struct {
	status         int
	title, message string
}

func (p *problem) Error() string { return p.message }

func notFound(*exchange) error { return db.ErrNotFound }

// gone gives a db.ErrNotFound words that fit what was looked for.
func gone(err error, title, message string) error {
	if errors.Is(err, db.ErrNotFound) {
		return &problem{http.StatusNotFound, title, message}
	}
	return err
}

func refuseCrossOrigin(*exchange) error {
	return &problem{http.StatusForbidden, "Refused", "That request came from another site, so nothing was done."}
}

func unreadable(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return &problem{http.StatusRequestEntityTooLarge, "Too large", fmt.Sprintf("That is more than the %d KB that this form takes.", tooLarge.Limit>>10)}
	}
	return &problem{http.StatusBadRequest, "Not understood", "The form did not arrive whole, so nothing was done. Try again."}
}

func isRefusal(err error) bool { return refusal.CauseOf(err) != "" }

// problemOf answers for an error that its handler had no page of its own for.
func problemOf(err error) *problem {
	if known, ok := errors.AsType[*problem](err); ok {
		return known
	}
	switch {
	case errors.Is(err, db.ErrNotFound):
		return &problem{http.StatusNotFound, "Nothing in this grass",
			"There is no such page, or it belongs to another player. If it is yours, sign in with your recovery code."}
	case errors.Is(err, db.ErrDexChanged):
		return errStalePage
	case errors.Is(err, db.ErrPlayerGone):
		return errPlayerGone
	case errors.Is(err, db.ErrNotSaved):
		return &problem{http.StatusServiceUnavailable, "Not saved", "That was not saved, and nothing has changed. Try again in a moment."}
	case errors.Is(err, spool.ErrNoRoom):
		return &problem{http.StatusServiceUnavailable, "No room", "The server's disk has no room for that file just now, so nothing was done. Try again later."}
	case errors.Is(err, memory.ErrBusy):
		return &problem{http.StatusTooManyRequests, "Slow down a little", "There are too many uploads just now, so nothing was done. Try again in a moment."}
	case isRefusal(err):
		return &problem{http.StatusUnprocessableEntity, "That cannot be done", locale.Error(err)}
	}
	return &problem{http.StatusInternalServerError, "Something broke", "Something went wrong on our side. Your saved games are safe. Try again."}
}

func (s *server) fail(x *exchange, err error) {
	p := problemOf(err)
	if p.status >= http.StatusInternalServerError && !errors.Is(err, context.Canceled) {
		s.Log.Error("request failed", "route", x.r.Pattern, "status", p.status, "error", err)
	}
	if p.status == http.StatusServiceUnavailable || errors.Is(err, memory.ErrBusy) {
		x.w.Header().Set("Retry-After", "1")
	}
	mayBeTheirs := errors.Is(err, db.ErrNotFound)
	if mayBeTheirs && x.posted() {
		p.message = "Nothing was done: this has been deleted, or this browser is no longer signed in as its player. Your recovery code signs you in again."
	}
	// With htmx the page stays as it is, and trouble.js shows the words.
	if x.fromHTMX() || x.render(p.status, ui.Problem(p.title, p.message, mayBeTheirs)) != nil {
		http.Error(x.w, p.message, p.status)
	}
}
