package handlers

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/account"
	"github.com/tallgrass/tallgrass/views/ui"
)

// codeFields let a form make one code, however often it is sent.
func codeFields(player db.Player) []forms.Field {
	return []forms.Field{{Name: "replaces", Value: string(player.CodeStamp)}, {Name: "once", Value: rand.Text()}}
}

func (s *server) askAboutCode(x *exchange) error {
	player, err := s.askedPlayer(x)
	if err != nil {
		return err
	}
	if !player.HasRecoveryCode {
		return x.redirect(accountURL)
	}
	return s.askToReplaceCode(x, player)
}

func (s *server) askToReplaceCode(x *exchange, player db.Player) error {
	question := ui.Question{
		Title:  "Replace your code",
		Text:   "The code that you have will stop working. Devices that are signed in stay so.",
		Fields: codeFields(player),
		Cancel: accountURL,
	}
	return s.ask(x, question, func() error { return s.makeCodeAtOnce(x) })
}

func (s *server) newRecoveryCode(x *exchange) error {
	player, err := s.askedPlayer(x)
	switch {
	case err != nil:
		return err
	case !player.Known:
		return s.showAccount(x, http.StatusUnprocessableEntity, account.Saves{Notice: "Start a game, a challenge or a Pokédex first: there is nothing to recover yet."})
	case x.field("replaces") != "":
		return s.makeCodeOnce(x)
	case player.HasRecoveryCode:
		return s.askToReplaceCode(x, player)
	}
	return s.makeCodeAtOnce(x)
}

// makeCodeOnce answers a page's form, by a redirect that is safe to reload.
func (s *server) makeCodeOnce(x *exchange) error {
	code, err := s.Store.ReplaceRecoveryCode(x.ctx, x.device, db.CodeStamp(x.field("replaces")), cmp.Or(x.field("once"), rand.Text()))
	if errors.Is(err, db.ErrCodeChanged) {
		return s.showAccount(x, http.StatusConflict, account.Saves{Notice: "No code was made: you have made one since that page was opened, and it still works."})
	}
	if err != nil {
		return err
	}
	return x.redirectWith(accountURL, newCodeFlash, code)
}

// makeCodeAtOnce answers a program, which expects the code in the reply.
func (s *server) makeCodeAtOnce(x *exchange) error {
	code, err := s.Store.NewRecoveryCode(x.ctx, x.device)
	if err != nil {
		return err
	}
	return s.showAccount(x, http.StatusOK, account.Saves{NewCode: code})
}
