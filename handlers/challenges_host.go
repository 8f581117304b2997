package handlers

import (
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/challenges"
	"github.com/tallgrass/tallgrass/views/ui"
)

var errNotTheHost = newProblem(http.StatusNotFound, "group.not-host.title", "group.not-host.text")

func (s *server) asHost(handle challengeHandler) handler {
	return s.onChallenge(func(x *exchange, c db.Challenge) error {
		if !c.Hosted {
			return errNotTheHost
		}
		return handle(x, c)
	})
}

// askAboutClosing is the page's way to closeChallenge, which itself asks nothing.
func askAboutClosing(x *exchange, c db.Challenge) error {
	if c.Closed {
		return x.redirect(c.Path())
	}
	question := x.question(c.Path(), "host.close.title", ui.Choose[message.Key](c.ClubCode == "", "host.close.text", "host.close.round-text"), message.Nested("Title", c.Title))
	question.Action = c.Path() + "/close"
	return x.render(http.StatusOK, ui.Ask(question))
}

func (s *server) closeChallenge(x *exchange, c db.Challenge) error {
	if err := s.Store.CloseChallenge(x.ctx, x.device, c); err != nil {
		return err
	}
	return x.redirect(c.Path())
}

func (s *server) holdReviews(x *exchange, c db.Challenge) error {
	if err := s.Store.HoldReviews(x.ctx, x.device, c, x.field("reviews") != "now"); err != nil {
		return err
	}
	return x.redirect(c.Path() + "#hosting")
}

func (s *server) deleteChallenge(x *exchange, c db.Challenge) error {
	question := x.question(c.Path(), "host.delete.title", "host.delete.text", message.Nested("Title", c.Title))
	return s.askToWrite(x, question, "/challenges", ui.T(x.ctx, "host.delete.done"), func() error { return s.Store.DeleteChallenge(x.ctx, x.device, c) })
}

func (s *server) listEntries(x *exchange, c db.Challenge) error {
	view, err := s.challengeView(x, c, 0, 0)
	if err != nil {
		return err
	}
	page, _ := strconv.Atoi(x.r.FormValue("page"))
	paging := ui.Paginate(max(view.Board.RankedCount, view.Board.PlayingCount), challenges.BoardRows, page)
	if view, err = s.challengeView(x, c, paging.From, challenges.BoardRows); err != nil {
		return err
	}
	return x.render(http.StatusOK, challenges.Entries(view, paging))
}

func (s *server) hideEntry(x *exchange, c db.Challenge) error {
	if err := s.Store.HideAttempt(x.ctx, x.device, c, x.attemptID(), x.field("hidden") != "no"); err != nil {
		return err
	}
	page, _ := strconv.Atoi(x.field("page"))
	return x.redirect(fmt.Sprintf("%s/entries?page=%d#attempt-%d", c.Path(), max(page, 1), x.attemptID()))
}

func (s *server) removeEntry(x *exchange, c db.Challenge) error {
	attempt, _, err := s.Store.Attempt(x.ctx, c, x.attemptID())
	entries := c.Path() + "/entries"
	if errors.Is(err, db.ErrNotFound) {
		return x.redirect(entries) // as after Back: the list shows that it is gone
	}
	if err != nil {
		return err
	}
	question := x.question(entries, "board-entries.remove.title", "board-entries.remove.text")
	question.Items = []ui.Item{{Name: ui.Name(x.ctx, attempt.Trainer), Detail: ui.Say(x.ctx, challenges.Joined(attempt, s.now()))}}
	return s.askToWrite(x, question, entries, ui.T(x.ctx, "board-entries.remove.done"), func() error { return s.Store.RemoveAttempt(x.ctx, x.device, c, attempt.ID) })
}

func (s *server) downloadResults(x *exchange, c db.Challenge) error {
	board, err := s.Store.Board(x.ctx, x.device, c, 0, math.MaxInt)
	if err != nil {
		return err
	}
	rows := [][]string{{"rank", "trainer", "score", "skill", "caught", "throws", "finished", "joined", "hidden"}}
	for _, a := range slices.Concat(board.Ranked, board.Playing) {
		rows = append(rows, []string{
			ui.Choose(a.Rank == 0, "", strconv.Itoa(a.Rank)), dexfile.SpreadsheetText(game.ShownName(a.Trainer)),
			strconv.Itoa(a.Score), ui.Choose(a.Skill == challenge.NoSkill, "", strconv.Itoa(a.Skill)), strconv.Itoa(a.Caught), strconv.Itoa(a.Throws),
			ui.Choose(a.Finished, "yes", "no"), a.Joined.In(s.TimeZone).Format(time.DateTime), ui.Choose(a.Hidden, "yes", "no"),
		})
	}
	return x.downloadCSV(fileName(locale.English.Text(c.Title), "-results.csv"), rows)
}
