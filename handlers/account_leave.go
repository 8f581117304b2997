package handlers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/ui"
)

// leaveAction is signing out or deleting all: the two ways in which a browser loses its player.
type leaveAction struct {
	title, warning, done string
	write                func(context.Context, db.Device) error
}

func (s *server) signOut(x *exchange) error {
	return s.leave(x, func(player db.Player, held string) leaveAction {
		action := leaveAction{title: "Sign out", write: s.Store.SignOut}
		if player.HasRecoveryCode {
			action.warning = fmt.Sprintf("Your saves (%s) stay on the server. You will need your recovery code to open them here again.", held)
			action.done = "You are signed out. Your recovery code opens your games again."
		} else {
			action.warning = fmt.Sprintf("You have no recovery code, so you could never open your saves (%s) again. Cancel and make a code first, unless you mean to leave them.", held)
			action.done = "You are signed out."
		}
		return action
	})
}

const erasedWithin = "Within a day no trace of them is left in the database. A Pokédex that others have games on stays with those games, and the server’s backups keep what they had until they expire."

func (s *server) deletePlayer(x *exchange) error {
	return s.leave(x, func(player db.Player, held string) leaveAction {
		code := ui.Choose(player.HasRecoveryCode, " and your recovery code", "")
		return leaveAction{
			title:   "Delete all your data",
			warning: fmt.Sprintf("Your saves (%s)%s will be gone for good, on all your devices. "+erasedWithin, held, code),
			done:    fmt.Sprintf("Your saves (%s)%s were deleted. "+erasedWithin, held, code),
			write:   s.Store.DeletePlayer,
		}
	})
}

func (s *server) leave(x *exchange, describe func(player db.Player, held string) leaveAction) error {
	player, err := s.askedPlayer(x)
	if err != nil {
		return err
	}
	back := ownPage(x.r.FormValue("back"))
	if !player.Known && !x.posted() {
		return x.redirect(cmp.Or(back, accountURL))
	}
	held, heldErr := s.describeSaves(x, player.ID)
	setAside, setAsideErr := s.describeSetAside(x)
	items, itemsErr := s.ownItems(x)
	if err := errors.Join(heldErr, setAsideErr, itemsErr); err != nil {
		return err
	}
	action := describe(player, cmp.Or(held, "no games"))
	question := ui.Question{Title: action.title, Text: action.warning, Items: items, Cancel: cmp.Or(back, accountURL), Fields: []forms.Field{{Name: "back", Value: back}}}
	return s.ask(x, question, func() error {
		if x.device != "" && setAside == "" {
			s.removedCookies.Add(x.device, time.Now())
		}
		if err := action.write(x.ctx, x.device); err != nil {
			return err
		}
		if setAside != "" {
			return x.done(cmp.Or(back, "/"), fmt.Sprintf("%s This browser has its own %s back.", action.done, setAside))
		}
		x.device = ""
		if err := s.cookies.keep(x); err != nil {
			return err
		}
		return x.done(cmp.Or(back, "/"), action.done)
	})
}

func (s *server) signOutOthers(x *exchange) error {
	others, err := s.Store.OtherDevices(x.ctx, x.device)
	if err != nil {
		return err
	}
	if others == 0 {
		return x.done(accountURL, "No other device is signed in.")
	}
	devices := ui.Count(others, "other device", "other devices")
	question := ui.Question{
		Title:  "Sign out other devices",
		Text:   devices + " will be signed out, and this one stays. Whoever has your recovery code can sign in again, so replace it first if it may be known.",
		Cancel: accountURL,
	}
	return s.ask(x, question, func() error {
		if err := s.Store.SignOutOthers(x.ctx, x.device); err != nil {
			return err
		}
		return x.done(accountURL, "Signed out "+devices+".")
	})
}
