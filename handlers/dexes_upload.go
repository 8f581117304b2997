package handlers

import (
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/packed"
	"github.com/tallgrass/tallgrass/views/dexes"
)

func (s *server) listDexes(x *exchange) error {
	return s.showDexes(x, http.StatusOK, dexes.UploadForm{})
}

func (s *server) showDexes(x *exchange, status int, form dexes.UploadForm) error {
	choices, err := s.dexChoices(x, "")
	if err != nil {
		return err
	}
	return x.render(status, dexes.UploadPage(form, choices))
}

func (s *server) uploadDex(x *exchange) error {
	var form dexes.UploadForm
	err := s.receive(x, dexBody.limit, func() error { return s.storeUpload(x, &form) })
	status := http.StatusUnprocessableEntity
	switch {
	case errors.Is(err, errUploadTooLarge):
		status = http.StatusRequestEntityTooLarge
		form.Errors, form.ErrorCount = []string{fmt.Sprintf("A Pokédex file is at most %d MB.", dexfile.MaxBytes>>20)}, 1
	case isRefusal(err):
		form.Errors, form.ErrorCount = []string{err.Error()}, 1
	case !errors.Is(err, errFileRejected):
		return err
	}
	return s.showDexes(x, status, form)
}

// storeUpload fills in form as it goes, so that a failure can give it back.
func (s *server) storeUpload(x *exchange, form *dexes.UploadForm) error {
	form.Name, form.Text = strings.TrimSpace(x.field("name")), x.field("text")
	filename, content, err := x.dexFile()
	if err != nil {
		return err
	}
	upload, err := readUpload(x, cmp.Or(form.Name, db.DexNameFor(filename)), content, form)
	if errors.Is(err, errFileRejected) && form.Reading.IsCorrectable {
		form.Kept, form.KeptName = pack(content), filename
	}
	if err != nil {
		return err
	}
	var id db.DexID
	err = s.asPlayer(x, func() (err error) {
		id, err = s.Store.AddUpload(x.ctx, x.device, upload)
		return err
	})
	if err != nil {
		return err
	}
	return x.redirect(dexURL(id))
}

// dexFile is the file that was chosen, kept from the last try, or pasted.
func (x *exchange) dexFile() (name string, content []byte, err error) {
	name, content, err = x.uploadedFile()
	switch {
	case err != nil || name != "":
		return name, content, err
	case x.field("kept") != "":
		content, err = unpack(x.field("kept"))
		return x.field("kept_name"), content, err
	case strings.TrimSpace(x.field("text")) != "":
		return "", []byte(x.field("text")), nil
	}
	return "", nil, refusal.Newf(refusal.BadInput, "Choose a file, or paste its text.")
}

// pack lets a rejected file travel in the error page, since nothing of it may be stored.
func pack(content []byte) string { return base64.RawURLEncoding.EncodeToString(packed.Pack(content)) }

func unpack(text string) (content []byte, err error) {
	if content, err = base64.RawURLEncoding.DecodeString(text); err == nil {
		content, err = packed.Unpack(content, dexfile.MaxBytes+1)
	}
	if err != nil {
		return nil, refusal.Newf(refusal.BadInput, "The file did not come back whole. Upload it again.")
	}
	return content, nil
}
