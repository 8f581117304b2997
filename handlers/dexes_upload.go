package handlers

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/bundle"
	"github.com/tallgrass/tallgrass/internal/draft"
	"github.com/tallgrass/tallgrass/internal/packed"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/views/dexes"
)

// A zip that is larger than this does not travel in its error page, and is chosen again.
const maxKeptZip = 2 << 20

// A file up to this size is left to the reader to refuse, with its other errors.
const maxPlainUpload = dexfile.MaxBytes/3*4 + 1<<20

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
func (s *server) receiveDex(x *exchange, store func(*dexes.UploadForm) error, show func(*exchange, int, dexes.UploadForm) error) error {
	var form dexes.UploadForm
	err := s.receive(x, dexBody.limit, func() error { return store(&form) })
	status := http.StatusUnprocessableEntity
	switch {
	case errors.Is(err, errUploadTooLarge):
		status = http.StatusRequestEntityTooLarge
		form.Errors, form.ErrorCount = []string{fmt.Sprintf("A Pokédex file is at most %d MB, and a zip %d MB. More pictures can follow in further zips.", dexfile.MaxBytes>>20, bundle.MaxBytes>>20)}, 1
		form.Text = ""
	case isRefusal(err):
		form.Errors, form.ErrorCount = []string{err.Error()}, 1
	case !errors.Is(err, errFileRejected):
		return err
	}
	return show(x, status, form)
}

func (s *server) uploadDex(x *exchange) error {
	return s.receiveDex(x, func(form *dexes.UploadForm) error {
		form.Name = strings.TrimSpace(x.field("name"))
		filename, upload, err := s.readSent(x, &dex.Dex{}, form)
		if err != nil {
			return err
		}
		id, err := s.addDex(x, db.DexName{Typed: form.Name, Otherwise: db.DexNameFor(filename)}, upload)
		if err != nil {
			return err
		}
		return x.redirect(dexURL(id))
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
	return s.receiveDex(x, func(form *dexes.UploadForm) error {
		info, old, err := s.loadOwnDex(x)
		if err != nil {
			return err
		}
		if isOldVersion(x, info) {
			return errStalePage
		}
		_, upload, err := s.readSent(x, old, form)
		if err != nil {
			return err
		}
		if err := s.Store.ChangeDex(x.ctx, x.device, info.At(), upload); err != nil {
			return err
		}
		return x.done(dexURL(info.ID), "The Pokédex was updated. Games that have begun stay as they were.")
	}, s.showNewFile)
}

// isOldVersion reports that the form was made for an earlier version. A program need not name one.
func isOldVersion(x *exchange, info db.DexInfo) bool {
	return x.field("version") != "" && x.field("version") != string(info.Version)
}

// readSent makes what follows old of the form's file or zip. It fills in form as it goes, so that a failure can give it back.
func (s *server) readSent(x *exchange, old *dex.Dex, form *dexes.UploadForm) (filename string, upload db.Upload, err error) {
	form.Text = x.field("text")
	filename, content, err := x.dexFile()
	if err != nil {
		return "", upload, err
	}
	zip, err := bundle.Open(content)
	switch {
	case err == nil:
		upload, err = s.readBundle(x, zip, old, form)
	case !errors.Is(err, bundle.ErrNotABundle):
	case len(content) > maxPlainUpload:
		err = errUploadTooLarge
	default:
		var report dexfile.Report
		if upload, report, err = readUpload(x, content, form); err == nil {
			draft.KeepPictures(old, report.Species)
			upload.PictureNotes = &picture.Notes{}
			upload.Dex, err = dex.New(report.Species)
		}
	}
	if errors.Is(err, errFileRejected) && form.Reading.IsCorrectable {
		if form.ChooseAgain = zip != nil && len(content) > maxKeptZip; !form.ChooseAgain {
			form.Kept, form.KeptName = pack(content), filename
		}
	}
	return filename, upload, err
}

// readBundle gives a zip's pictures to the entries of its file, or of old if it has none.
func (s *server) readBundle(x *exchange, zip *bundle.Bundle, old *dex.Dex, form *dexes.UploadForm) (upload db.Upload, err error) {
	content, err := zip.DexFile()
	if err != nil {
		return upload, err
	}
	var report dexfile.Report
	if content != nil {
		upload, report, err = readUpload(x, content, form)
	}
	// A list of credits beside the pictures must not take the place of the Pokédex that they are for.
	stray := false
	if old.Len() > 0 && zip.HasPictures() && !zip.Fits(report.Species, report.Origins) {
		if kept := s.withOrigins(x, old); content == nil || zip.Fits(kept.Species, kept.Origins) && !draft.ShareAName(old, report.Species) {
			upload, report, err, stray = db.Upload{}, kept, nil, content != nil
		}
	}
	switch {
	case err != nil:
		return upload, err
	case len(report.Species) == 0:
		return upload, refusal.Newf(refusal.BadInput, "This zip holds no Pokédex file. Put a CSV, xlsx, JSON or text file beside the pictures.")
	case upload.File != nil:
		draft.KeepPictures(old, report.Species)
	}
	pictures, notes, err := zip.Illustrate(x.ctx, s.studio, report.Species, report.Origins)
	if err != nil {
		return upload, err
	}
	if stray {
		notes.Refused = append(notes.Refused, "The zip's text file was left out: it names none of your entries, and none of the pictures is for its own.")
	}
	upload.Pictures, upload.PictureNotes = pictures, &notes
	upload.Dex, err = dex.New(report.Species)
	return upload, err
}

// withOrigins is a Pokédex with the Image cells and sections that its file gave those names, if it still has a file.
func (s *server) withOrigins(x *exchange, d *dex.Dex) dexfile.Report {
	kept := dexfile.Report{Species: d.Species(), Origins: make([]dexfile.Origin, d.Len())}
	file, err := s.Store.UploadedFile(x.ctx, x.device, x.dexID())
	if err != nil {
		return kept
	}
	source, originOf := dexfile.Read(file, dexfile.Options{SkipBadRows: true}), map[string]dexfile.Origin{}
	for i, origin := range source.Origins {
		originOf[source.Species[i].Label()] = origin
	}
	for entry, species := range d.All() {
		kept.Origins[entry] = originOf[species.Label()]
	}
	return kept
}

// dexFile is the file that was chosen, kept from the last try, or pasted.
func (x *exchange) dexFile() (name string, content []byte, err error) {
	switch {
	case x.file.name != "":
		return x.file.name, x.file.content, nil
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
