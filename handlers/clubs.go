package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/internal/daily"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/clubs"
	"github.com/tallgrass/tallgrass/views/ui"
)

var (
	errNoSuchClub = newProblem(http.StatusNotFound, "club-page.no-such.title", "club-page.no-such.text")
	errNoSuchSeat = newProblem(http.StatusNotFound, "seat.no-such.title", "seat.no-such.text")
)

func (s *server) today() daily.Day { return daily.Of(s.now()) }

func (s *server) clubByCode(x *exchange, code string) (c db.Club, err error) {
	err = s.guessing(x, errNoSuchClub, func() (err error) {
		c, err = s.Store.Club(x.ctx, x.device, code)
		return err
	})
	return c, err
}

// clubHandler is a handler for a path that names a club.
type clubHandler func(*exchange, db.Club) error

func (s *server) onClub(handle clubHandler) handler {
	return func(x *exchange) error {
		c, err := s.clubByCode(x, x.r.PathValue("code"))
		if errors.Is(err, errNoSuchClub) && x.fromHTMX() {
			return x.refresh() // or its page would go on asking, and spend the address's wrong codes
		} else if err != nil {
			return err
		}
		return handle(x, c)
	}
}

func openClub(x *exchange, c db.Club) error { return x.redirect(c.Path()) }

func (s *server) playersClubs(x *exchange) ([]clubs.Listed, error) {
	stored, err := s.Store.Clubs(x.ctx, x.device)
	all := make([]clubs.Listed, len(stored))
	for i, c := range stored {
		all[i] = clubs.Listed{Club: c.Club, Waiting: c.Waiting}
	}
	return all, err
}

func (s *server) listClubs(x *exchange) error { return s.showClubs(x, http.StatusOK, clubs.Form{}) }

func (s *server) showClubs(x *exchange, status int, form clubs.Form) error {
	all, err := s.playersClubs(x)
	if err != nil {
		return err
	}
	return x.render(status, clubs.IndexPage(form, all))
}

func (s *server) createClub(x *exchange) error {
	form := clubs.Form{Title: x.field("title"), Counts: cmp.Or(x.field("counts"), "rounds")}
	title, err := tidyTitle(message.New("club.title"), form.Title)
	if form.Counts != "rounds" && form.Counts != "daily" {
		err = refusal.New(refusal.BadInput, "club.bad-counts", message.Quoted("Found", form.Counts))
	}
	if err == nil {
		err = s.throttle(x, hosting)
	}
	if err == nil {
		err = s.create(x, func(author db.Author) (string, error) {
			return s.Store.CreateClub(x.ctx, author, title, form.Counts == "daily", s.today())
		})
	}
	if isRefusal(err) {
		form.Error = ui.SayError(x.ctx, err)
		return s.showClubs(x, http.StatusUnprocessableEntity, form)
	}
	return err
}

// month is the first day of the month that the request names, if the club has had it, and else of this one.
func (s *server) month(x *exchange, c db.Club) daily.Day {
	named, err := time.Parse(daily.MonthLayout, x.r.FormValue("month"))
	if err != nil || daily.Of(named) < c.FirstDay.FirstOfMonth() || daily.Of(named) > s.today() {
		return s.today().FirstOfMonth()
	}
	return daily.Of(named)
}

func (s *server) clubPage(x *exchange, c db.Club) error { return s.showClub(x, c, nil) }

func (s *server) showClub(x *exchange, c db.Club, refused error) (err error) {
	view := clubs.View{Club: c.Club, Link: s.link(x, c.Path()), Month: s.month(x, c), Today: s.today()}
	x.layout.Description = ui.T(x.ctx, "club-page.pitch")
	if c.Admits() {
		if view.Rounds, err = s.Store.Rounds(x.ctx, c); err != nil {
			return err
		}
		if x.fromHTMX() { // a page that waits for the next round
			return x.render(http.StatusOK, clubs.OpenRounds(view))
		}
		var tableErr, winnersErr error
		view.Table, tableErr = s.Store.Table(x.ctx, c, view.Month, view.Today)
		view.Winners, winnersErr = s.Store.Winners(x.ctx, c, daily.Of(s.now().Add(-daily.Grace)))
		err = errors.Join(tableErr, winnersErr)
	} else if x.fromHTMX() {
		return x.refresh()
	}
	if c.Hosted && err == nil {
		err = s.remindMaker(x)
	}
	if c.Own != nil {
		view.Trainer = c.Own.Name
	} else if err == nil {
		view.Trainer, err = s.Store.LastTrainer(x.ctx, x.device)
	}
	switch {
	case err != nil:
		return err
	case refused != nil:
		view.Trainer, view.Notice = x.field("trainer"), ui.SayError(x.ctx, refused)
		return x.render(http.StatusUnprocessableEntity, clubs.Page(view))
	}
	return x.render(http.StatusOK, clubs.Page(view))
}

func (s *server) joinClub(x *exchange, c db.Club) error {
	// A second tap on Join finds the seat that the first one made, under the same name.
	if seat := x.field("seat"); seat != "" && c.Own != nil && seat != clubs.SeatField(c.Club) && c.Own.Name != strings.TrimSpace(x.field("trainer")) {
		return s.showClub(x, c, refusal.New(refusal.NotNow, "club.other-seat", game.NameValue("Name", c.Own.Name)))
	}
	err := s.create(x, func(author db.Author) (string, error) {
		return c.Path(), s.Store.JoinClub(x.ctx, author, c, x.field("trainer"), s.today())
	})
	if isRefusal(err) {
		return s.showClub(x, c, err)
	}
	return err
}

func (s *server) leaveClub(x *exchange, c db.Club) error {
	if c.Own == nil || c.Own.Removed {
		return x.redirect(c.Path())
	}
	question := x.question(c.Path(), "club-page.leave.title", "club-page.leave.text", game.NameValue("Name", c.Own.Name), message.Text("Title", c.Title))
	return s.askToWrite(x, question, "/", ui.T(x.ctx, "club-page.leave.done"), func() error { return s.Store.LeaveClub(x.ctx, x.device, c) })
}

func (s *server) seatByCard(x *exchange, card string) (c db.Club, m club.Member, err error) {
	err = s.guessing(x, errNoSuchSeat, func() (err error) {
		c, m, err = s.Store.Seat(x.ctx, x.device, card)
		return err
	})
	return c, m, err
}

// takeSeat asks first, so that neither a link's preview nor a card scanned by mistake moves a seat.
func (s *server) takeSeat(x *exchange) error {
	c, m, err := s.seatByCard(x, x.r.PathValue("card"))
	if err != nil {
		return err
	}
	// A new seat takes the language chosen in this browser, unless another member may have left that here.
	if chosen := cmp.Or(x.r.FormValue("language"), m.Language); chosen != "" || c.Own != nil || len(x.r.CookiesNamed(cardCookie)) > 0 {
		x.ctx = locale.With(x.ctx, x.language(chosen))
	}
	if c.Own == nil || c.Own.ID != m.ID {
		if !x.posted() {
			return x.render(http.StatusOK, clubs.SeatPage(c.Club, m))
		}
		if err := s.asAuthor(x, func(author db.Author) error { return s.Store.TakeSeat(x.ctx, author, m, s.today()) }); err != nil {
			return err
		}
	}
	x.setCookie(languageCookie, locale.Of(x.ctx).Tag.String(), cookieSeconds)
	x.setCookie(cardCookie, "used", cookieSeconds)
	return x.redirect(c.Path())
}

func (s *server) clubQR(x *exchange, c db.Club) error { return s.sendQR(x, c.Path()) }

func (s *server) seatQR(x *exchange) error {
	_, m, err := s.seatByCard(x, x.r.PathValue("card"))
	if err != nil {
		return err
	}
	return s.sendQR(x, m.CardPath())
}
