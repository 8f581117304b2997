package handlers

import (
	"context"
	"errors"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/tempfile"
	"github.com/tallgrass/tallgrass/views/ui"
)

// problem is a failure with a status and words that are fit for players.
type problem struct {
	status      int
	title, text message.Message
}

func newProblem(status int, title, text message.Key, values ...message.Value) *problem {
	return &problem{status, message.New(title), message.New(text, values...)}
}

func (p *problem) Error() string { return p.text.Error() }

func notFound(*exchange) error { return db.ErrNotFound }

// gone gives a db.ErrNotFound words that fit what was looked for.
func gone(err error, title, text message.Key) error {
	if errors.Is(err, db.ErrNotFound) {
		return newProblem(http.StatusNotFound, title, text)
	}
	return err
}

func refuseCrossOrigin(*exchange) error {
	return newProblem(http.StatusForbidden, "problem.cross-origin.title", "problem.cross-origin.text")
}

func unreadable(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return newProblem(http.StatusRequestEntityTooLarge, "problem.form-too-large.title", "problem.form-too-large.text", message.Number("KB", int(tooLarge.Limit>>10)))
	}
	return newProblem(http.StatusBadRequest, "problem.unreadable.title", "problem.unreadable.text")
}

func isRefusal(err error) bool { return refusal.CauseOf(err) != "" }

// problemOf answers for an error that its handler had no page of its own for.
func (x *exchange) problemOf(err error) *problem {
	if known, ok := errors.AsType[*problem](err); ok {
		return known
	}
	switch {
	case errors.Is(err, db.ErrNotFound):
		return newProblem(http.StatusNotFound, "problem.not-found.title", "problem.not-found.text")
	case errors.Is(err, db.ErrDexChanged):
		return errStalePage
	case errors.Is(err, db.ErrMembersOnly):
		return errMembersOnly
	case errors.Is(err, db.ErrPlayerGone):
		return errPlayerGone
	case errors.Is(err, db.ErrNotSaved):
		return newProblem(http.StatusServiceUnavailable, "problem.not-saved.title", "problem.not-saved.text")
	case errors.Is(err, tempfile.ErrNoRoom):
		return newProblem(http.StatusServiceUnavailable, "problem.no-room.title", "problem.no-room.text")
	case errors.Is(err, errBusy):
		return newProblem(http.StatusTooManyRequests, "problem.busy.title", "problem.busy.text")
	case isRefusal(err):
		return &problem{http.StatusUnprocessableEntity, message.New("problem.refused.title"), message.Verbatim(ui.SayError(x.ctx, err))}
	}
	return newProblem(http.StatusInternalServerError, "problem.broken.title", "problem.broken.text")
}

func (s *server) fail(x *exchange, err error) {
	p := x.problemOf(err)
	if p.status >= http.StatusInternalServerError && !errors.Is(err, context.Canceled) {
		s.Log.Error("request failed", "route", x.r.Pattern, "status", p.status, "error", err)
	}
	if p.status == http.StatusServiceUnavailable || errors.Is(err, errBusy) {
		x.w.Header().Set("Retry-After", "1")
	}
	mayBeTheirs, text := errors.Is(err, db.ErrNotFound), ui.Say(x.ctx, p.text)
	if mayBeTheirs && x.posted() {
		text = ui.T(x.ctx, "problem.not-found.posted")
	}
	// With htmx the page stays as it is, and trouble.js shows the words.
	if x.fromHTMX() || x.render(p.status, ui.Problem(ui.Say(x.ctx, p.title), text, mayBeTheirs)) != nil {
		x.varyByLanguage()
		http.Error(x.w, text, p.status)
	}
}
