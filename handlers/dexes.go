package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/views/dexes"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (x *exchange) dexID() db.DexID { return db.DexID(x.r.PathValue("id")) }

func dexURL(id db.DexID) string { return "/dexes/" + string(id) }

func choiceOf(info db.DexInfo) ui.DexChoice {
	return ui.DexChoice{ID: string(info.ID), Name: info.Name, Entries: info.Entries, Own: info.Kind == db.Own}
}

func choicesOf(infos []db.DexInfo) []ui.DexChoice {
	choices := make([]ui.DexChoice, len(infos))
	for i, info := range infos {
		choices[i] = choiceOf(info)
	}
	return choices
}

// dexChoices lists what the player can use. If chosen is a share link's token, that Pokédex too.
func (s *server) dexChoices(x *exchange, chosen string) ([]ui.DexChoice, error) {
	infos, err := s.Store.Dexes(x.ctx, x.device)
	if err != nil {
		return nil, err
	}
	choices := choicesOf(slices.DeleteFunc(infos, func(info db.DexInfo) bool { return info.Entries == 0 }))
	shared, err := s.Store.SharedDex(x.ctx, chosen)
	if errors.Is(err, db.ErrNotFound) {
		return choices, nil
	}
	return append(choices, ui.DexChoice{ID: chosen, Name: shared.Name, Entries: shared.Entries}), err
}

// findDex finds the Pokédex that the path names, by its id or its share link.
func (s *server) findDex(x *exchange) (db.DexInfo, error) {
	token := x.r.PathValue("token")
	if token == "" {
		return s.Store.FindDex(x.ctx, x.device, x.dexID())
	}
	info, err := s.Store.SharedDex(x.ctx, token)
	return info, gone(err, "problem.not-shared.title", "problem.not-shared.text")
}

func (s *server) loadDex(x *exchange) (info db.DexInfo, d *dex.Dex, err error) {
	if info, err = s.findDex(x); err == nil {
		d, err = s.Store.Dex(x.ctx, info.Version)
	}
	return info, d, err
}

func (s *server) ownDex(x *exchange) (db.DexInfo, error) {
	info, err := s.Store.FindDex(x.ctx, x.device, x.dexID())
	if err == nil && info.Kind != db.Own {
		return info, db.ErrNotFound
	}
	return info, err
}

// leadsUp answers a GET of an address that only takes forms, as from the browser's history.
func leadsUp(x *exchange, _ db.DexInfo) error { return x.redirect(path.Dir(x.r.URL.EscapedPath())) }

func (s *server) previewDex(x *exchange) error {
	return s.showPreview(x, http.StatusOK, dexes.Preview{})
}

func (s *server) showPreview(x *exchange, status int, preview dexes.Preview) error {
	info, d, err := s.loadDex(x)
	if err != nil {
		return err
	}
	token := x.r.PathValue("token")
	preview.DexChoice, preview.Dex, preview.Path = choiceOf(info), d, dexURL(info.ID)
	preview.Search = dexes.SearchOf(x.r.URL.Query())
	preview.Form.Dex = cmp.Or(token, string(info.ID))
	if preview.Form.Trainer, err = s.Store.LastTrainer(x.ctx, x.device); err != nil {
		return err
	}
	if token != "" {
		preview.Own, preview.Path = false, "/shared/"+token
	}
	if preview.Own {
		if err := s.remindMaker(x); err != nil {
			return err
		}
		origin, err := s.Store.OriginOf(x.ctx, x.device, info.ID)
		if err != nil {
			return err
		}
		preview.Reading, preview.Edited, preview.PictureNotes, preview.Spare = origin.Reading, origin.Edited, origin.PictureNotes, origin.Album.Spare(d)
		preview.Version = string(info.Version)
		if info.ShareToken != "" {
			preview.ShareURL = s.link(x, "/shared/"+info.ShareToken)
		}
	}
	return x.render(status, dexes.PreviewPage(preview))
}

func (s *server) downloadDex(x *exchange) error {
	_, d, err := s.loadDex(x)
	if err != nil {
		return err
	}
	file := x.r.PathValue("file")
	return s.withMemory(x, downloadWeight(d, file == "pokedex.zip"), func() error {
		info, d, err := s.loadDex(x) // again, so that those who wait hold no Pokédex
		if err != nil {
			return err
		}
		switch name := fileName(info.Name, path.Ext(file)); file {
		case "pokedex.csv":
			return x.download(name, csvType, func(w io.Writer) error { return dexfile.WriteCSV(w, d) })
		case "pokedex.txt":
			return x.download(name, textType, func(w io.Writer) error { return dexfile.WriteClassic(w, d) })
		case "pokedex.zip":
			pictures, err := s.Store.PicturesOf(x.ctx, d)
			if err != nil {
				return err
			}
			return x.download(name, "application/zip", func(w io.Writer) error { return picture.WriteZip(w, d, pictures) })
		}
		return db.ErrNotFound
	})
}

func downloadSample(x *exchange) error {
	return x.download(fileName("sample", ".txt"), textType, func(w io.Writer) error {
		_, err := io.WriteString(w, dexfile.Sample)
		return err
	})
}

func (s *server) renameDex(x *exchange, info db.DexInfo) error {
	name := strings.TrimSpace(x.field("name"))
	if err := db.CheckDexName(name); err != nil {
		return s.showPreview(x, http.StatusUnprocessableEntity, dexes.Preview{Notice: ui.SayError(x.ctx, err), TypedName: name})
	}
	if err := s.Store.RenameDex(x.ctx, x.device, info.ID, name); err != nil {
		return err
	}
	return x.redirect(dexURL(info.ID))
}

func (s *server) shareDex(x *exchange) error {
	if err := s.Store.ShareDex(x.ctx, x.device, x.dexID(), x.field("shared") != "no"); err != nil {
		return err
	}
	return x.redirect(dexURL(x.dexID()) + "#keep")
}

func (s *server) deleteDex(x *exchange) error {
	info, err := s.ownDex(x)
	if err != nil {
		return gone(err, "problem.dex-gone.title", "problem.dex-gone.text")
	}
	question := x.question(dexURL(info.ID), "delete-dex.title", "delete-dex.text")
	question.Items = []ui.Item{dexItem(x.ctx, info)}
	return s.askToWrite(x, question, "/dexes", ui.T(x.ctx, "delete-dex.done"), func() error { return s.Store.DeleteDex(x.ctx, x.device, info.ID) })
}

func (s *server) deleteSparePictures(x *exchange, info db.DexInfo) error {
	question := x.question(dexURL(info.ID), "delete-spare.title", "delete-spare.text")
	question.Items = []ui.Item{dexItem(x.ctx, info)}
	return s.askToWrite(x, question, dexURL(info.ID), ui.T(x.ctx, "delete-spare.done"), func() error { return s.Store.DeleteSparePictures(x.ctx, x.device, info.ID) })
}

// newDexName is what the form gives, or else the file's name, or else a default in the maker's language.
func (x *exchange) newDexName(file string) db.DexName {
	return db.DexName{Typed: strings.TrimSpace(x.field("name")), Otherwise: cmp.Or(db.DexNameFor(file), ui.T(x.ctx, "dex-upload.default-name"))}
}

// addDex stores a new Pokédex, and leads to it.
func (s *server) addDex(x *exchange, name db.DexName, upload db.Upload) error {
	upload.Quota = s.quota(x)
	return s.create(x, func(author db.Author) (string, error) {
		id, err := s.Store.AddDex(x.ctx, author, name, upload)
		return dexURL(id), err
	})
}

// changeDex is for a change that may add to what is stored.
func (s *server) changeDex(x *exchange, from db.DexAt, upload db.Upload) error {
	upload.Quota = s.quota(x)
	return s.Store.ChangeDex(x.ctx, x.device, from, upload)
}

func (s *server) startEmptyDex(x *exchange) error {
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	return s.addDex(x, x.newDexName(""), db.Upload{Dex: &dex.Dex{}})
}

func (s *server) copyDex(x *exchange) error {
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	info, err := s.findDex(x)
	if err != nil {
		return err
	}
	copyOf := func(name string) string { return ui.T(x.ctx, "dex-upload.copy-name", message.Text("Name", name)) }
	name, room := x.newDexName(""), dex.MaxNameLength-utf8.RuneCountInString(copyOf(""))
	name.Otherwise = copyOf(fmt.Sprintf("%.*s", room, ui.Say(x.ctx, ui.DexName(info.ID, info.Name))))
	return s.withMemory(x, int64(info.Entries)*perEntry, func() error {
		_, d, err := s.loadDex(x)
		if err != nil {
			return err
		}
		return s.addDex(x, name, db.Upload{Dex: d})
	})
}
