package handlers

import (
	"errors"
	"net/http"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/dexes"
)

func (s *server) listDexes(x *exchange) error {
	return s.showDexes(x, http.StatusOK, dexes.UploadForm{})
}

func (s *server) showDexes(x *exchange, status int, form dexes.UploadForm) error {
	infos, err := s.Store.Dexes(x.ctx, x.device)
	if err != nil {
		return err
	}
	return x.render(status, dexes.UploadPage(form, choicesOf(infos)))
}

// receiveDex runs store on an upload. If that is refused, it fills in the form's errors and calls show.
func (s *server) receiveDex(x *exchange, store func(*uploadForm, *dexes.UploadForm) error, show func(*exchange, int, dexes.UploadForm) error) error {
	var form dexes.UploadForm
	err := s.receive(x, dexBody.limit, func(sent *uploadForm) error { return store(sent, &form) })
	status := http.StatusUnprocessableEntity
	switch {
	case errors.Is(err, errUploadTooLarge):
		status = http.StatusRequestEntityTooLarge
		form.Errors, form.ErrorCount = []string{dexes.FileLimit.Words}, 1
	case isRefusal(err):
		form.Errors, form.ErrorCount = []string{locale.Error(err)}, 1
	case !errors.Is(err, errFileRejected):
		return err
	}
	return show(x, status, form)
}

func (s *server) uploadDex(x *exchange) error {
	return s.receiveDex(x, func(sent *uploadForm, form *dexes.UploadForm) error {
		form.Name = strings.TrimSpace(x.field("name"))
		if err := s.Store.CheckNewDex(x.ctx, x.device, db.DexName{Typed: form.Name, Otherwise: db.DexNameFor("")}); err != nil {
			echoText(form, sent.text)
			return err
		}
		return s.takeIn(x, sent, destination{
			load: func() (*dex.Dex, error) { return &dex.Dex{}, nil },
			store: func(filename string, upload db.Upload) error {
				id, err := s.addDex(x, db.DexName{Typed: form.Name, Otherwise: db.DexNameFor(filename)}, upload)
				if err != nil {
					return err
				}
				return x.redirect(dexURL(id))
			},
		}, form)
	}, s.showDexes)
}

func (s *server) newFileForm(x *exchange) error {
	return s.showNewFile(x, http.StatusOK, dexes.UploadForm{})
}

func (s *server) showNewFile(x *exchange, status int, form dexes.UploadForm) error {
	info, err := s.ownDex(x)
	if err != nil {
		return err
	}
	form.Version = string(info.Version)
	return x.render(status, dexes.NewFilePage(form, choiceOf(info)))
}

func (s *server) replaceFile(x *exchange) error {
	if _, err := s.ownDex(x); err != nil {
		return err
	}
	return s.receiveDex(x, func(sent *uploadForm, form *dexes.UploadForm) error {
		info, err := s.ownDex(x)
		if err != nil {
			return err
		}
		if isOldVersion(x, info) {
			return errStalePage
		}
		fileCost, err := s.costOfFile(x, info)
		if err != nil {
			return err
		}
		return s.takeIn(x, sent, destination{
			entries: info.Entries, fileCost: fileCost,
			load: func() (old *dex.Dex, err error) {
				if info, old, err = s.loadOwnDex(x); err == nil && isOldVersion(x, info) {
					return nil, errStalePage
				}
				return old, err
			},
			store: func(_ string, upload db.Upload) error {
				if err := s.changeDex(x, info.At(), upload); err != nil {
					return err
				}
				return x.done(dexURL(info.ID), "The Pokédex was updated. Games that have begun stay as they were.")
			},
		}, form)
	}, s.showNewFile)
}

// isOldVersion reports that the form was made for an earlier version. A program need not name one.
func isOldVersion(x *exchange, info db.DexInfo) bool {
	return x.field("version") != "" && x.field("version") != string(info.Version)
}
