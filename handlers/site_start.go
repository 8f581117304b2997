package handlers

import (
	"net/http"
	"slices"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/views/site"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) home(x *exchange) error { return s.showHome(x, http.StatusOK, ui.NewGame{}) }

func help(x *exchange) error { return x.renderDetour(site.Help()) }

func (s *server) showHome(x *exchange, status int, form ui.NewGame) error {
	dexes, err := s.dexChoices(x, form.Dex)
	if err != nil {
		return err
	}
	games, err := s.Store.Games(x.ctx, x.device)
	if err != nil {
		return err
	}
	home := site.Home{Form: form, Dexes: dexes}
	for _, g := range games {
		home.Games = append(home.Games, site.GameCard{State: g.State, ID: string(g.ID), Dex: ui.DexChoice{Name: g.DexName, Entries: g.DexEntries}})
	}
	if len(games) > 0 {
		if form.Error == "" {
			home.Form.Trainer = games[0].Trainer
		}
		worthKeeping := slices.ContainsFunc(games, func(g db.Game) bool { return hasSomethingToLose(g.State) })
		if home.MentionRecovery, err = s.welcomeBack(x, worthKeeping); err != nil {
			return err
		}
	}
	return x.render(status, site.Start(home))
}
