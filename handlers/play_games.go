package handlers

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (x *exchange) gameID() db.GameID { return db.GameID(x.r.PathValue("id")) }

func (s *server) loadGame(x *exchange) (db.Game, error) {
	return s.Store.Game(x.ctx, x.device, x.gameID())
}

func huntURL(id db.GameID) string { return play.Place{Page: play.HuntPage}.URL(string(id)) }

func randomSeed() string { return strings.ToLower(rand.Text()[:16]) }

func (s *server) createGame(x *exchange) error {
	form := ui.NewGame{Trainer: x.field("trainer"), Mode: game.Mode(x.field("mode")), Dex: x.field("dex"), Seed: x.field("seed")}
	err := s.startFromForm(x, form)
	if isRefusal(err) {
		form.Error = ui.SayError(x.ctx, err)
		return s.showHome(x, http.StatusUnprocessableEntity, form)
	}
	return err
}

func (s *server) startFromForm(x *exchange, form ui.NewGame) error {
	info, err := s.usableDex(x, cmp.Or(form.Dex, string(db.Kanto)))
	if err != nil {
		return err
	}
	return s.start(x, info.At(), game.Setup{Trainer: form.Trainer, Mode: form.Mode, Seed: form.Seed})
}

// usableDex finds a Pokédex by its id or by its share link's token.
func (s *server) usableDex(x *exchange, idOrToken string) (db.DexInfo, error) {
	info, err := s.Store.FindDex(x.ctx, x.device, db.DexID(idOrToken))
	if errors.Is(err, db.ErrNotFound) {
		info, err = s.Store.SharedDex(x.ctx, idOrToken)
	}
	if errors.Is(err, db.ErrNotFound) {
		return info, refusal.New(refusal.BadInput, "start.unusable-dex")
	}
	if err == nil && info.Entries == 0 {
		return info, refusal.New(refusal.BadInput, "start.empty-dex")
	}
	return info, err
}

func (s *server) start(x *exchange, at db.DexAt, setup game.Setup) (err error) {
	if setup.Dex, err = s.Store.Dex(x.ctx, at.Version); err != nil {
		return err
	}
	setup.Seed = cmp.Or(setup.Seed, randomSeed())
	g, err := game.New(setup)
	if err != nil {
		return err
	}
	return s.addGame(x, func(author db.Author) (db.GameID, error) { return s.Store.CreateGame(x.ctx, author, at, g.State) })
}

func (s *server) addGame(x *exchange, store func(db.Author) (db.GameID, error)) error {
	return s.create(x, func(author db.Author) (string, error) {
		id, err := store(author)
		return huntURL(id), err
	})
}

func (s *server) playAgain(x *exchange, g db.Game) error {
	at, err := s.Store.NextVersion(x.ctx, x.device, g)
	if err != nil {
		return err
	}
	return s.start(x, at, game.Setup{Trainer: ui.Name(x.ctx, g.Trainer), Mode: g.Mode})
}

func (s *server) deleteGame(x *exchange) error {
	g, err := s.loadGame(x)
	if err != nil {
		return gone(err, "delete-game.gone-title", "delete-game.gone-text")
	}
	question := x.question("/", "delete-game.title", ui.Choose[message.Key](g.SeedHidden, "delete-game.text-ranked", "delete-game.text"))
	question.Items = []ui.Item{gameItem(x.ctx, g)}
	return s.askToWrite(x, question, "/", ui.T(x.ctx, "delete-game.done"), func() error { return s.Store.DeleteGame(x.ctx, x.device, g.ID) })
}
