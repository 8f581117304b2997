package handlers

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/ui"
)

var errPlayerGone = newProblem(http.StatusConflict, "account.gone.title", "account.gone.text")

// asAuthor runs a write that makes something. A visitor becomes a player by it, and gets a cookie only if it succeeds.
func (s *server) asAuthor(x *exchange, write func(db.Author) error) error {
	if x.player == 0 {
		// The browser sent this before it lost its cookie, and would lose a new one the same way.
		if at, removed := s.removedCookies.Get(x.device); removed && time.Since(at) < 2*transferTime {
			return db.ErrPlayerGone
		}
		if err := s.throttle(x, newPlayers); err != nil {
			return err
		}
		x.device = s.newDevice(x)
	}
	author := db.Author{Device: x.device, Player: x.player, Language: locale.Of(x.ctx).Tag.String()}
	if x.field(ui.OnceFieldName) != "" {
		author.Form = s.sign(fmt.Sprintf("%s %.1000q", x.r.URL.Path, x.r.Form))[:16]
	}
	if err := write(author); err != nil {
		return err
	}
	return s.cookies.keep(x)
}

// create is asAuthor for a write that returns the page of what it made, and leads there.
func (s *server) create(x *exchange, write func(db.Author) (page string, err error)) error {
	var page string
	err := s.asAuthor(x, func(author db.Author) (err error) {
		page, err = write(author)
		return err
	})
	if err != nil {
		return err
	}
	return x.redirect(page)
}

// visitorCookie holds a random text from a page with an upload until the visitor becomes a player.
const visitorCookie = "tallgrass_visitor"

// offersUpload marks a visitor. While their upload is on its way, another tab may make a player
// of them, and the upload must then go to that player and not replace their cookie.
func offersUpload(page handler) handler {
	return func(x *exchange) error {
		if _, err := x.r.Cookie(visitorCookie); err != nil && x.device == "" {
			x.setCookie(visitorCookie, rand.Text(), 0)
		}
		return page(x)
	}
}

// newDevice is the same for all of a marked visitor's forms, and for a form that is sent
// twice, as by a double tap or after a lost reply, so that they become one player and not two.
func (s *server) newDevice(x *exchange) db.Device {
	token := x.field(ui.OnceFieldName)
	if mark, err := x.r.Cookie(visitorCookie); err == nil {
		token = mark.Value
	}
	if len(token) < len(rand.Text()) {
		return db.NewDevice()
	}
	return db.Device(s.sign("visitor " + token))
}

func hasSomethingToLose(state game.State) bool {
	return state.Totals.Caught > 0 || state.Day() > 1
}

// reachedMilestone reports whether the last move gave the game something to lose,
// or ended it. Asking about the recovery code after every move would cost a query each.
func reachedMilestone(state game.State) bool {
	_, caught := state.LastEvent(game.EventCaught)
	ended, _ := state.LastEvent(game.EventDayEnded)
	return caught && state.Totals.Caught == 1 || ended.Day == 1 || state.Over && hasSomethingToLose(state)
}

// welcomeBack renews a player's cookie, and says whether to mention the recovery code.
func (s *server) welcomeBack(x *exchange, worthKeeping bool) (mention bool, err error) {
	if err := s.cookies.keep(x); err != nil || !worthKeeping {
		return false, err
	}
	player, err := s.Store.Player(x.ctx, x.device)
	return !player.HasRecoveryCode, err
}

// remindMaker is welcomeBack for the page of a player's own challenge or Pokédex, to which one cookie may be the only key.
func (s *server) remindMaker(x *exchange) (err error) {
	x.layout.RecoveryTip, err = s.welcomeBack(x, true)
	return err
}
