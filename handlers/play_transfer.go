package handlers

import (
	"errors"
	"io"
	"net/http"
	"strconv"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/tempfile"
	"github.com/tallgrass/tallgrass/views/account"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) exportGame(x *exchange, g db.Game) error {
	return s.withMemory(x, downloadWeight(g.Dex, true), func() error {
		file, err := s.Store.ExportGame(x.ctx, x.device, x.gameID())
		if err == nil {
			file.Pictures, err = s.Store.PicturesOf(x.ctx, file.Game.Dex)
		}
		if err != nil {
			return err
		}
		name := fileName(file.Game.Trainer+" "+string(file.Game.Mode), ".json")
		return x.download(name, "application/json", func(w io.Writer) error { return file.Write(w, locale.English.Text) })
	})
}

func (s *server) importGame(x *exchange) error {
	err := s.receive(x, importBody.limit, func(sent *uploadForm) error {
		if !sent.hasFile {
			return refusal.New(refusal.BadInput, "upload.no-game")
		}
		if err := s.Store.CheckRoomForGame(x.ctx, x.device); err != nil {
			return err
		}
		return s.withMemory(x, min(15*sent.file.Size(), largestJob), func() error { return s.importFile(x, sent.file) })
	})
	switch {
	case errors.Is(err, errUploadTooLarge):
		return s.showAccount(x, http.StatusRequestEntityTooLarge, account.Saves{Notice: ui.Say(x.ctx, account.TooLarge)})
	case refusal.CauseOf(err) == refusal.BadInput && x.r.ContentLength > savefile.MaxBytes+formBody.limit:
		return s.showAccount(x, http.StatusRequestEntityTooLarge, account.Saves{Notice: ui.SayError(x.ctx, err)})
	case isRefusal(err):
		return s.showAccount(x, http.StatusUnprocessableEntity, account.Saves{Notice: ui.SayError(x.ctx, err)})
	}
	return err
}

func (s *server) importFile(x *exchange, sent *tempfile.File) error {
	file, err := savefile.ReadFrom(sent.Reader(), sent.Size())
	if err != nil {
		return err
	}
	if file.Game.Dex, file.Pictures, err = s.pictures.Remake(x.ctx, file.Game.Dex, file.Pictures); err != nil {
		return err
	}
	return s.addGame(x, func(author db.Author) (db.GameID, error) { return s.Store.ImportGame(x.ctx, author, file, s.quota(x)) })
}

func (s *server) downloadStatistics(x *exchange, g db.Game) error {
	return s.withMemory(x, downloadWeight(g.Dex, false), func() error {
		g, err := s.loadGame(x) // again, so that those who wait hold no Pokédex
		if err != nil {
			return err
		}
		tallies, err := s.Store.Tallies(x.ctx, g)
		if err != nil {
			return err
		}
		rows := [][]string{{"Number", "Name", "Seen", "Caught"}}
		for entry, species := range g.Dex.All() {
			rows = append(rows, []string{strconv.Itoa(species.Number), dexfile.SpreadsheetText(species.Label()), strconv.Itoa(tallies[entry].Seen), strconv.Itoa(tallies[entry].Caught)})
		}
		return x.downloadCSV(fileName(g.Trainer, "-statistics.csv"), rows)
	})
}
