package handlers

import (
	"errors"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/draft"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) servePicture(x *exchange) error {
	file, err := s.Store.Picture(x.ctx, dex.PictureID(x.r.PathValue("picture")))
	if err != nil {
		return err
	}
	return sendPicture(x, file)
}

func (s *server) serveShinyPicture(x *exchange) error {
	file, err := s.Store.Picture(x.ctx, dex.PictureID(x.r.PathValue("picture")))
	if err != nil {
		return err
	}
	const cost = 2 << 20
	err = s.working(x, cost, func() (err error) {
		file, err = picture.Shiny(file)
		return err
	})
	if err != nil {
		return err
	}
	return sendPicture(x, file)
}

func sendPicture(x *exchange, file []byte) error {
	// Private, so that no proxy goes on showing what its owner has deleted.
	x.w.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	x.w.Header().Set("Content-Type", http.DetectContentType(file))
	_, _ = x.w.Write(file) // a reader who has left needs no answer
	return nil
}

func (s *server) uploadPicture(x *exchange) error {
	if _, err := s.openEntry(x); err != nil {
		return err
	}
	err := s.receive(x, pictureBody.limit, func(sent *uploadForm) error {
		if sent.file == nil {
			return refusal.Newf(refusal.BadInput, "Choose a picture.")
		}
		made, err := s.studio.Make(x.ctx, sent.file)
		if err != nil {
			return err
		}
		return s.workingOnDex(x, func() error { return s.setPicture(x, made, "The picture was saved.") })
	})
	if errors.Is(err, errUploadTooLarge) {
		return s.refusePicture(x, http.StatusRequestEntityTooLarge, picture.ErrTooLarge)
	}
	if isRefusal(err) {
		return s.refusePicture(x, http.StatusUnprocessableEntity, err)
	}
	return err
}

func (s *server) refusePicture(x *exchange, status int, why error) error {
	return s.workingOnDex(x, func() error {
		e, err := s.openEntry(x)
		if err != nil {
			return err
		}
		form := e.form(nil)
		form.Notice = locale.Error(why)
		return showEntry(x, status, form)
	})
}

func (s *server) removePicture(x *exchange) error {
	e, err := s.openEntry(x)
	if err != nil {
		return err
	}
	if !e.dex.Has(e.entry) || e.dex.At(e.entry).Picture == "" {
		return x.redirect(e.url())
	}
	species := e.dex.At(e.entry)
	question := ui.Question{
		Title:  "Remove this picture",
		Text:   "We will draw the creature again. Games that have begun keep the picture.",
		Items:  []ui.Item{{Name: species.Label(), Detail: ui.DexNumber(species.Number)}},
		Fields: []forms.Field{{Name: "seen", Value: draft.Seen(e.dex, e.entry)}},
		Cancel: e.url(),
	}
	return s.ask(x, question, func() error {
		return s.editing(x, func() error { return s.setPicture(x, picture.Picture{}, "The picture was removed.") })
	})
}

func (s *server) setPicture(x *exchange, p picture.Picture, done string) error {
	return s.onNewest(x, func(e openEntry) (err error) {
		if e.dex.Has(e.entry) && e.dex.At(e.entry).Picture == p.ID {
			return x.done(e.url(), done)
		}
		if e.isStale(x) {
			return errStalePage
		}
		species := e.dex.At(e.entry)
		species.Picture = p.ID
		next := db.Upload{Pictures: picture.Set{p.ID: p.File}}
		if p.ID != "" {
			next.Quota = s.quota(x)
		}
		if next.Dex, err = draft.With(e.dex, e.entry, species); err != nil {
			return err
		}
		if err := s.Store.ChangeDex(x.ctx, x.device, e.info.At(), next); err != nil {
			return err
		}
		return x.done(e.url(), done)
	})
}
