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
	"github.com/tallgrass/tallgrass/internal/memory"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/spool"
	"github.com/tallgrass/tallgrass/views/account"
)

func (s *server) exportGame(x *exchange) error {
	return s.sendDownload(x, func() (dexDownload, error) {
		file, err := s.Store.ExportGame(x.ctx, x.device, x.gameID())
		return dexDownload{
			name: fileName(file.Game.Trainer+" "+string(file.Game.Mode), ".json"), contentType: "application/json",
			dex: file.Game.Dex, withPictures: true,
			write: func(w io.Writer, pictures picture.Set) error {
				file.Pictures = pictures
				return file.Write(w, locale.Text)
			},
		}, err
	})
}

func (s *server) importGame(x *exchange) error {
	err := s.receive(x, importBody.limit, func(sent *uploadForm) error {
		if sent.file == nil {
			return refusal.Newf(refusal.BadInput, "Choose an exported game to import.")
		}
		if err := s.Store.CheckRoomForGame(x.ctx, x.device); err != nil {
			return err
		}
		return s.working(x, memory.ForSavedGame(sent.file.Size()), func() error { return s.importFile(x, sent.file) })
	})
	switch {
	case errors.Is(err, errUploadTooLarge):
		return s.showAccount(x, http.StatusRequestEntityTooLarge, account.Saves{Notice: account.ImportLimit.Words})
	case refusal.CauseOf(err) == refusal.BadInput && x.r.ContentLength > savefile.MaxBytes+formBody.limit:
		return s.showAccount(x, http.StatusRequestEntityTooLarge, account.Saves{Notice: locale.Error(err)})
	case isRefusal(err):
		return s.showAccount(x, http.StatusUnprocessableEntity, account.Saves{Notice: locale.Error(err)})
	}
	return err
}

func (s *server) importFile(x *exchange, sent *spool.File) error {
	file, err := savefile.ReadFrom(sent.Reader(), sent.Size())
	if err != nil {
		return err
	}
	if file.Game.Dex, file.Pictures, err = s.studio.Remake(x.ctx, file.Game.Dex, file.Pictures); err != nil {
		return err
	}
	return s.addGame(x, func(author db.Author) (db.GameID, error) { return s.Store.ImportGame(x.ctx, author, file, s.quota(x)) })
}

func (s *server) downloadStatistics(x *exchange) error {
	return s.sendDownload(x, func() (dexDownload, error) {
		g, err := s.loadGame(x)
		if err != nil {
			return dexDownload{}, err
		}
		tallies, err := s.Store.Tallies(x.ctx, g)
		rows := func(write func(...string)) {
			for entry, species := range g.Dex.All() {
				write(strconv.Itoa(species.Number), dexfile.SpreadsheetText(species.Label()), strconv.Itoa(tallies[entry].Seen), strconv.Itoa(tallies[entry].Caught))
			}
		}
		return dexDownload{
			name: fileName(g.Trainer, "-statistics.csv"), contentType: csvType, dex: g.Dex,
			write: func(w io.Writer, _ picture.Set) error {
				return writeCSV(w, []string{"Number", "Name", "Seen", "Caught"}, rows)
			},
		}, err
	})
}
