package handlers

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/account"
	"github.com/tallgrass/tallgrass/views/ui"
)

const (
	accountURL = "/account"
	signInURL  = "/account/recover"
)

func (s *server) account(x *exchange) error {
	if typed := x.takeFlash(wrongCodeFlash); typed != "" {
		return s.showAccount(x, http.StatusOK, wrongCode(x.ctx, typed))
	}
	return s.showAccount(x, http.StatusOK, account.Saves{NewCode: x.takeFlash(newCodeFlash)})
}

func (s *server) showAccount(x *exchange, status int, saves account.Saves) error {
	player, err := s.Store.Player(x.ctx, x.device)
	if err != nil {
		return err
	}
	saves.Known, saves.HasCode = player.Known, player.HasRecoveryCode
	saves.Player, saves.CodeFields = s.playerField(player), codeFields(player)
	var heldErr, setAsideErr, devicesErr error
	saves.Held, heldErr = s.describeSaves(x, player.ID)
	saves.SetAside, setAsideErr = s.describeSetAside(x)
	saves.OtherDevices, devicesErr = s.Store.OtherDevices(x.ctx, x.device)
	if err := errors.Join(heldErr, setAsideErr, devicesErr); err != nil {
		return err
	}
	return x.render(status, account.Page(saves))
}

// describeSaves counts what a player has, as in "2 games and 1 Pokédex". It is "" for nothing.
func (s *server) describeSaves(x *exchange, player db.PlayerID) (string, error) {
	holdings, err := s.Store.Holdings(x.ctx, player)
	return ui.Say(x.ctx, message.Of(message.Nested("Saves", holdings...))), err
}

// describeSetAside counts what waits for this browser to be signed out.
func (s *server) describeSetAside(x *exchange) (string, error) {
	waiting, err := s.Store.SetAsideOn(x.ctx, x.device)
	if err != nil {
		return "", err
	}
	return s.describeSaves(x, waiting)
}

// ownItems names the player's games and Pokédexes.
func (s *server) ownItems(x *exchange) ([]ui.Item, error) {
	games, gamesErr := s.Store.Games(x.ctx, x.device)
	dexes, dexesErr := s.Store.Dexes(x.ctx, x.device)
	var items []ui.Item
	for _, g := range games {
		items = append(items, gameItem(x.ctx, g))
	}
	for _, info := range dexes {
		if info.Kind == db.Own {
			items = append(items, dexItem(x.ctx, info))
		}
	}
	return items, errors.Join(gamesErr, dexesErr)
}

func gameItem(ctx context.Context, g db.Game) ui.Item {
	return ui.Item{Name: gameName(ctx, g), Detail: ui.T(ctx, "saves.game-detail", message.Count(g.Caught.Len()), message.Grouped("Entries", g.DexEntries))}
}

func dexItem(ctx context.Context, info db.DexInfo) ui.Item {
	return ui.Item{Name: ui.Name(ctx, info.Name), Detail: ui.T(ctx, "saves.dex-detail", message.Count(info.Entries))}
}

// codeFields let a form make one code, however often it is sent.
func codeFields(player db.Player) []forms.Field {
	return []forms.Field{{Name: "replaces", Value: string(player.CodeStamp)}, {Name: "once", Value: rand.Text()}}
}

func (s *server) askAboutCode(x *exchange, player db.Player) error {
	if !player.HasRecoveryCode {
		return x.redirect(accountURL)
	}
	return s.askToReplaceCode(x, player)
}

func (s *server) askToReplaceCode(x *exchange, player db.Player) error {
	question := x.question(accountURL, "account.replace.title", "account.replace.text")
	question.Fields = codeFields(player)
	return s.ask(x, question, func() error { return s.makeCodeAtOnce(x) })
}

func (s *server) newRecoveryCode(x *exchange, player db.Player) error {
	switch {
	case !player.Known:
		return s.showAccount(x, http.StatusUnprocessableEntity, account.Saves{Notice: ui.T(x.ctx, "account.nothing-to-recover")})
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
		return s.showAccount(x, http.StatusConflict, account.Saves{Notice: ui.T(x.ctx, "account.code-changed")})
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
