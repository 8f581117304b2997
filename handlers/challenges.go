package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/skip2/go-qrcode"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/daily"
	"github.com/tallgrass/tallgrass/views/challenges"
	"github.com/tallgrass/tallgrass/views/summary"
	"github.com/tallgrass/tallgrass/views/ui"
)

var errNoSuchChallenge = newProblem(http.StatusNotFound, "challenge-page.no-such.title", "challenge-page.no-such.text")
var errMembersOnly = newProblem(http.StatusForbidden, "challenge-page.not-member.title", "challenge-page.not-member.text")

// now is in the zone that days turn by.
func (s *server) now() time.Time { return s.Store.Now().In(s.TimeZone) }

// loadChallenge opens the challenge that the path names, by its code or its day.
func (s *server) loadChallenge(x *exchange) (db.Challenge, error) {
	if code := x.r.PathValue("code"); code != "" {
		return s.challengeByCode(x, code)
	}
	for mode, path := range challenge.DailyPaths {
		if strings.HasPrefix(x.r.URL.Path, path) {
			return s.loadDaily(x, mode)
		}
	}
	return db.Challenge{}, db.ErrNotFound
}

// guessing looks a code up. It counts only wrong codes against the limit, but past
// it refuses right ones too, or they could be told apart.
func (s *server) guessing(x *exchange, noSuch error, lookUp func() error) error {
	if err := s.checkUnspent(x, wrongCodes); err != nil {
		return err
	}
	err := lookUp()
	if errors.Is(err, db.ErrNotFound) {
		return cmp.Or[error](s.throttle(x, wrongCodes), noSuch)
	}
	return err
}

func (s *server) challengeByCode(x *exchange, code string) (c db.Challenge, err error) {
	err = s.guessing(x, errNoSuchChallenge, func() (err error) {
		c, err = s.Store.Challenge(x.ctx, x.device, code)
		return err
	})
	return c, err
}

// challengeView has up to rows attempts in each of the board's lists.
func (s *server) challengeView(x *exchange, c db.Challenge, offset, rows int) (view challenges.View, err error) {
	view = challenges.View{Challenge: c.Challenge, Now: s.now(), Link: s.link(x, c.Path())}
	view.Board, err = s.Store.Board(x.ctx, x.device, c, offset, rows)
	return view, err
}

// invite adds what the form for joining needs.
func (s *server) invite(x *exchange, view *challenges.View) (err error) {
	if view.Trainer, err = s.Store.LastTrainer(x.ctx, x.device); err != nil || !view.IsDaily() {
		return err
	}
	played, err := s.Store.DaysPlayed(x.ctx, x.device)
	view.Streak = daily.StreakOf(played, daily.Of(view.Now))
	return err
}

func (s *server) challengePage(x *exchange, c db.Challenge) error { return s.showChallenge(x, c, nil) }

func (s *server) showChallenge(x *exchange, c db.Challenge, refused error) error {
	view, err := s.challengeView(x, c, 0, challenges.BoardRows)
	if err != nil {
		return err
	}
	if err := s.invite(x, &view); err != nil {
		return err
	}
	if c.Hosted {
		if err := s.remindMaker(x); err != nil {
			return err
		}
	}
	view.Paused, x.layout.Description = x.r.URL.Query().Get("live") == "no", ui.Say(x.ctx, view.Pitch())
	if refused != nil {
		view.Trainer, view.Notice = x.field("trainer"), ui.SayError(x.ctx, refused)
		return x.render(http.StatusUnprocessableEntity, challenges.Page(view))
	}
	return x.render(http.StatusOK, challenges.Page(view))
}

// board answers a page that polls. Once the challenge has closed or gone, or a page
// that shows today's Daily has outlived its day, the whole page is out of date.
func (s *server) board(x *exchange) error {
	c, err := s.loadChallenge(x)
	query := x.r.URL.Query()
	switch {
	case x.fromHTMX() && (c.Closed || errors.Is(err, errNoSuchChallenge) || err == nil && query.Has("today") && c.Day != s.today()):
		return x.refresh()
	case err != nil:
		return err
	case !x.fromHTMX():
		return x.redirect(c.Path())
	}
	view, err := s.challengeView(x, c, 0, ui.Choose(query.Has("card"), 0, challenges.BoardRows))
	if err != nil {
		return err
	}
	return x.render(http.StatusOK, challenges.Update(view, !query.Has("card")))
}

func (s *server) joinChallenge(x *exchange, c db.Challenge) error {
	err := s.addGame(x, func(author db.Author) (db.GameID, error) {
		return s.Store.JoinChallenge(x.ctx, author, c, x.field("trainer"))
	})
	switch {
	case errors.Is(err, db.ErrAttemptSpent):
		return x.redirect(c.Path())
	case isRefusal(err):
		return s.showChallenge(x, c, err)
	}
	return err
}

func (s *server) renameAttempt(x *exchange, c db.Challenge) error {
	switch err := s.Store.RenameAttempt(x.ctx, x.device, c, x.field("trainer")); {
	case isRefusal(err):
		return s.showChallenge(x, c, err)
	case err != nil:
		return err
	}
	return x.redirect(c.Path())
}

func openChallenge(x *exchange, c db.Challenge) error { return x.redirect(c.Path()) }

func (s *server) challengeQR(x *exchange, c db.Challenge) error { return s.sendQR(x, c.Path()) }

func (s *server) sendQR(x *exchange, path string) error {
	const eightPixelsAModule = -8
	png, err := qrcode.Encode(s.link(x, path), qrcode.Medium, eightPixelsAModule)
	if err != nil {
		return err
	}
	x.w.Header().Set("Content-Type", "image/png")
	_, _ = x.w.Write(png) // a reader who has left needs no answer
	return nil
}

func (s *server) attemptsThrows(x *exchange, c db.Challenge) error {
	view, err := s.challengeView(x, c, 0, 0)
	if err != nil {
		return err
	}
	if !view.Board.ShowsThrows(c.Challenge) {
		return newProblem(http.StatusForbidden, "board.no-peeking.title", "board.no-peeking.text")
	}
	attempt, scoresheet, err := s.Store.Attempt(x.ctx, c, x.attemptID())
	if err != nil {
		return err
	}
	g, err := s.Store.Opening(x.ctx, c)
	if err == nil {
		g, err = g.WithScoresheet(scoresheet)
	}
	if err != nil {
		return err
	}
	attempt.Own = view.Board.Own != nil && view.Board.Own.ID == attempt.ID
	return x.render(http.StatusOK, challenges.Throws(view, attempt, g))
}

// attemptID is 0, which no attempt has, for what is not a number.
func (x *exchange) attemptID() int64 {
	id, _ := strconv.ParseInt(x.r.PathValue("attempt"), 10, 64)
	return id
}

// challengeHandler is a handler for a path that names a challenge.
type challengeHandler func(*exchange, db.Challenge) error

func (s *server) onChallenge(handle challengeHandler) handler { return with(s.loadChallenge, handle) }

// sharing is where a game's summary leads.
func (s *server) sharing(x *exchange, g db.Game) (summary.Sharing, error) {
	c, found, err := s.Store.ChallengeOf(x.ctx, x.device, g)
	link := s.link(x, ui.Choose(found, c.Path(), "/"))
	sharing := summary.Sharing{Link: ui.Choose(ui.IsLocal(link), "", link)}
	if found {
		sharing.Challenge = &c.Challenge
		sharing.Board, err = s.Store.Board(x.ctx, x.device, c, 0, 0)
	}
	return sharing, err
}
