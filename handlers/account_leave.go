package handlers

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/views/ui"
)

// farewell is one way for a browser to part from its player.
type farewell struct {
	title, warning, done string
	write                func(context.Context, db.Device) error
}

func (s *server) signOut(x *exchange) error {
	return s.leave(x, func(player db.Player, held string) farewell {
		f := farewell{title: "Sign out", write: s.Store.SignOut}
		if player.HasRecoveryCode {
			f.warning = fmt.Sprintf("Your saves (%s) stay on the server. You will need your recovery code to open them here again.", held)
			f.done = "You are signed out. Your recovery code opens your games again."
		} else {
			f.warning = fmt.Sprintf("You have no recovery code, so you could never open your saves (%s) again. Cancel and make a code first, unless you mean to leave them.", held)
			f.done = "You are signed out."
		}
		return f
	})
}

func (s *server) deletePlayer(x *exchange) error {
	return s.leave(x, func(player db.Player, held string) farewell {
		code := ui.Choose(player.HasRecoveryCode, " and your recovery code", "")
		return farewell{
			title:   "Delete all your data",
			warning: fmt.Sprintf("Your saves (%s)%s will be gone for good, on all your devices.", held, code),
			done:    fmt.Sprintf("Your saves (%s)%s were deleted.", held, code),
			write:   s.Store.DeletePlayer,
		}
	})
}

func (s *server) leave(x *exchange, describe func(player db.Player, held string) farewell) error {
	player, err := s.askedPlayer(x)
	if err != nil {
		return err
	}
	if !player.Known && !x.posted() {
		return x.redirect(accountURL)
	}
	held, heldErr := s.held(x, player.ID)
	setAside, setAsideErr := s.heldAside(x)
	items, itemsErr := s.ownItems(x)
	if err := errors.Join(heldErr, setAsideErr, itemsErr); err != nil {
		return err
	}
	f := describe(player, cmp.Or(held, "no games"))
	return s.ask(x, ui.Question{Title: f.title, Text: f.warning, Items: items, Cancel: accountURL}, func() error {
		if err := f.write(x.ctx, x.device); err != nil {
			return err
		}
		if setAside != "" {
			return x.done("/", fmt.Sprintf("%s This browser has its own %s back.", f.done, setAside))
		}
		x.device = ""
		if err := s.cookies.keep(x); err != nil {
			return err
		}
		return x.done("/", f.done)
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
