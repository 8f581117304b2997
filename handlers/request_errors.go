package handlers

import (
	"context"
	"errors"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/tempfile"
	"github.com/tallgrass/tallgrass/views/ui"
)

// problem is a failure with a status and words that are fit for players.
type problem struct {
	status         int
	title, message string
}

func newProblem(status int, title, text message.Message) *problem {
	return &problem{status, locale.Text(title), locale.Text(text)}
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
	return newProblem(http.StatusForbidden, message.New("problem.cross-origin.title"), message.New("problem.cross-origin.text"))
}

func unreadable(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return newProblem(http.StatusRequestEntityTooLarge, message.New("problem.form-too-large.title"),
			message.New("problem.form-too-large.text", message.Number("KB", int(tooLarge.Limit>>10))))
	}
	return newProblem(http.StatusBadRequest, message.New("problem.unreadable.title"), message.New("problem.unreadable.text"))
}

func isRefusal(err error) bool { return refusal.CauseOf(err) != "" }

// problemOf answers for an error that its handler had no page of its own for.
func problemOf(err error) *problem {
	if known, ok := errors.AsType[*problem](err); ok {
		return known
	}
	switch {
	case errors.Is(err, db.ErrNotFound):
		return newProblem(http.StatusNotFound, message.New("problem.not-found.title"), message.New("problem.not-found.text"))
	case errors.Is(err, db.ErrDexChanged):
		return errStalePage
	case errors.Is(err, db.ErrMembersOnly):
		return errMembersOnly
	case errors.Is(err, db.ErrPlayerGone):
		return errPlayerGone
	case errors.Is(err, db.ErrNotSaved):
		return newProblem(http.StatusServiceUnavailable, message.New("problem.not-saved.title"), message.New("problem.not-saved.text"))
	case errors.Is(err, tempfile.ErrNoRoom):
		return newProblem(http.StatusServiceUnavailable, message.New("problem.no-room.title"), message.New("problem.no-room.text"))
	case errors.Is(err, errBusy):
		return newProblem(http.StatusTooManyRequests, message.New("problem.busy.title"), message.New("problem.busy.text"))
	case isRefusal(err):
		return &problem{http.StatusUnprocessableEntity, locale.Text(message.New("problem.refused.title")), locale.Error(err)}
	}
	return newProblem(http.StatusInternalServerError, message.New("problem.broken.title"), message.New("problem.broken.text"))
}

func (s *server) fail(x *exchange, err error) {
	p := problemOf(err)
	if p.status >= http.StatusInternalServerError && !errors.Is(err, context.Canceled) {
		s.Log.Error("request failed", "route", x.r.Pattern, "status", p.status, "error", err)
	}
	if p.status == http.StatusServiceUnavailable || errors.Is(err, errBusy) {
		x.w.Header().Set("Retry-After", "1")
	}
	mayBeTheirs := errors.Is(err, db.ErrNotFound)
	if mayBeTheirs && x.posted() {
		p.message = locale.Text(message.New("problem.not-found.posted"))
	}
	// With htmx the page stays as it is, and trouble.js shows the words.
	if x.fromHTMX() || x.render(p.status, ui.Problem(p.title, p.message, mayBeTheirs)) != nil {
		http.Error(x.w, p.message, p.status)
	}
}
