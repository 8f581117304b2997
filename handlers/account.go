package handlers

import (
	"errors"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/views/account"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) account(x *exchange) error { return s.showAccount(x, http.StatusOK, account.Saves{}) }

func (s *server) showAccount(x *exchange, status int, saves account.Saves) error {
	player, err := s.Store.Player(x.ctx, x.device)
	if err != nil {
		return err
	}
	saves.Known, saves.HasCode = player.Known, player.HasRecoveryCode
	return x.render(status, account.Page(saves))
}

func askOnAccount(x *exchange, title, text string) error {
	return x.ask(ui.Confirmation{Title: title, Text: text, Cancel: "/account"})
}

func (s *server) newRecoveryCode(x *exchange) error {
	player, err := s.Store.Player(x.ctx, x.device)
	switch {
	case err != nil:
		return err
	case !player.Known:
		return s.showAccount(x, http.StatusUnprocessableEntity, account.Saves{Notice: "Start a game first: there is nothing to recover yet."})
	case player.HasRecoveryCode && !x.confirmed():
		return askOnAccount(x, "Replace your code", "The code that you have will stop working. Devices that are signed in stay so.")
	}
	code, err := s.Store.NewRecoveryCode(x.ctx, x.device)
	if err != nil {
		return err
	}
	return s.showAccount(x, http.StatusOK, account.Saves{NewCode: code})
}

func (s *server) recoverPlayer(x *exchange) error {
	if err := s.throttle(x, recovering); err != nil {
		return err
	}
	player, err := s.Store.Player(x.ctx, x.device)
	if err != nil {
		return err
	}
	if player.HasRecoveryCode && !x.confirmed() {
		return x.ask(ui.Confirmation{
			Title:  "Switch to that code’s games",
			Text:   "The games in this browser have a recovery code of their own. They stay with it, and you will need it to open them here again. To take one along, export it first.",
			Cancel: "/account",
			Code:   x.field("code"),
		})
	}
	err = s.asPlayer(x, func() error { return s.Store.Recover(x.ctx, x.device, x.field("code")) })
	if errors.Is(err, db.ErrNotFound) {
		return s.showAccount(x, http.StatusUnprocessableEntity, account.Saves{
			Notice:    "No player on this server has that code. It has 20 letters and digits, and a replaced one no longer works.",
			TypedCode: x.field("code"),
		})
	}
	if err != nil {
		return err
	}
	return x.redirect("/")
}

func (s *server) signOut(x *exchange) error {
	player, err := s.Store.Player(x.ctx, x.device)
	switch {
	case err != nil:
		return err
	case x.confirmed():
		return s.leave(x, s.Store.SignOut(x.ctx, x.device))
	case player.HasRecoveryCode:
		return askOnAccount(x, "Sign out", "Your games stay on the server. You will need your recovery code to open them here again.")
	}
	return askOnAccount(x, "Sign out", "You have no recovery code, so you could never open your games again. Cancel and make a code first, unless you mean to leave them.")
}

func (s *server) deletePlayer(x *exchange) error {
	if !x.confirmed() {
		return askOnAccount(x, "Delete all your data", "Every game, every Pokédex that you uploaded and your recovery code will be gone for good, on all your devices.")
	}
	return s.leave(x, s.Store.DeletePlayer(x.ctx, x.device))
}

// leave removes the cookie, once the write that ended its use has succeeded.
func (s *server) leave(x *exchange, writeErr error) error {
	if writeErr != nil {
		return writeErr
	}
	x.device = ""
	if err := s.cookies.keep(x); err != nil {
		return err
	}
	return x.redirect("/")
}
