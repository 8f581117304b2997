package handlers

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/views/account"
	"github.com/tallgrass/tallgrass/views/ui"
)

const (
	accountURL = "/account"
	signInURL  = "/account/recover"
)

func (s *server) account(x *exchange) error {
	if typed := x.takeFlash(wrongCodeFlash); typed != "" {
		return s.showAccount(x, http.StatusOK, wrongCode(typed))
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
	saves.Held, heldErr = s.held(x, player.ID)
	saves.SetAside, setAsideErr = s.heldAside(x)
	saves.OtherDevices, devicesErr = s.Store.OtherDevices(x.ctx, x.device)
	if err := errors.Join(heldErr, setAsideErr, devicesErr); err != nil {
		return err
	}
	return x.render(status, account.Page(saves))
}

// held counts what a player has, as in "2 games and 1 Pokédex". It is "" for nothing.
func (s *server) held(x *exchange, player db.PlayerID) (string, error) {
	holdings, err := s.Store.Holdings(x.ctx, player)
	counts := make([]string, len(holdings))
	for i, holding := range holdings {
		counts[i] = ui.Count(holding.Count, holding.One, holding.Many)
	}
	return ui.List(counts), err
}

// heldAside counts what waits for this browser to be signed out.
func (s *server) heldAside(x *exchange) (string, error) {
	waiting, err := s.Store.SetAsideOn(x.ctx, x.device)
	if err != nil {
		return "", err
	}
	return s.held(x, waiting)
}

// ownItems names the player's games and Pokédexes.
func (s *server) ownItems(x *exchange) ([]ui.Item, error) {
	games, gamesErr := s.Store.Games(x.ctx, x.device)
	dexes, dexesErr := s.Store.Dexes(x.ctx, x.device)
	var items []ui.Item
	for _, g := range games {
		items = append(items, gameItem(g))
	}
	for _, info := range dexes {
		if info.Kind == db.Own {
			items = append(items, dexItem(info))
		}
	}
	return items, errors.Join(gamesErr, dexesErr)
}

func gameItem(g db.Game) ui.Item {
	return ui.Item{Name: gameName(g), Detail: fmt.Sprintf("%s of %s caught", ui.Thousands(g.Caught.Len()), ui.Thousands(g.DexEntries))}
}

func dexItem(info db.DexInfo) ui.Item {
	return ui.Item{Name: game.ShownName(info.Name), Detail: "Pokédex of " + ui.Count(info.Entries, "entry", "entries")}
}
