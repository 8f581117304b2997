package handlers

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/views/account"
)

func (s *server) exportGame(x *exchange) error {
	file, err := s.Store.ExportGame(x.ctx, x.device, x.gameID())
	if err != nil {
		return err
	}
	name := fileName(file.Game.Trainer+" "+string(file.Game.Mode), ".json")
	return s.withPicturesOf(x, file.Game.Dex, func(pictures picture.Set) error {
		file.Pictures = pictures
		return x.download(name, "application/json", func(w io.Writer) error { return savefile.Write(w, file) })
	})
}

func (s *server) importGame(x *exchange) error {
	err := s.receive(x, importBody.limit, func() error {
		if x.file.name == "" {
			return refusal.Newf(refusal.BadInput, "Choose an exported game to import.")
		}
		file, err := savefile.Read(x.file.content)
		if err != nil {
			return err
		}
		if file.Game.Dex, file.Pictures, err = s.studio.Remake(x.ctx, file.Game.Dex, file.Pictures); err != nil {
			return err
		}
		return s.addGame(x, func() (db.GameID, error) { return s.Store.ImportGame(x.ctx, x.device, file) })
	})
	switch {
	case errors.Is(err, errUploadTooLarge):
		return s.showAccount(x, http.StatusRequestEntityTooLarge, account.Saves{Notice: fmt.Sprintf("A saved game is at most %d MB, and its pictures %d MB more.", savefile.MaxBytes>>20, savefile.MaxPictureBytes>>20)})
	case isRefusal(err) && x.r.ContentLength > savefile.MaxBytes+formBody.limit:
		return s.showAccount(x, http.StatusRequestEntityTooLarge, account.Saves{Notice: err.Error()})
	case isRefusal(err):
		return s.showAccount(x, http.StatusUnprocessableEntity, account.Saves{Notice: err.Error()})
	}
	return err
}

func (s *server) downloadStatistics(x *exchange) error {
	g, err := s.loadGame(x)
	if err != nil {
		return err
	}
	tallies, err := s.Store.Tallies(x.ctx, g)
	if err != nil {
		return err
	}
	return x.downloadCSV(fileName(g.Trainer, "-statistics.csv"), []string{"Number", "Name", "Seen", "Caught"}, func(write func(...string)) {
		for entry, species := range g.Dex.All() {
			write(strconv.Itoa(species.Number), dexfile.SpreadsheetText(species.Label()), strconv.Itoa(tallies[entry].Seen), strconv.Itoa(tallies[entry].Caught))
		}
	})
}
