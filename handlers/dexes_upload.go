package handlers

import (
	"crypto/rand"
	"errors"
	"html"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/dexedit"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/reading"
	"github.com/tallgrass/tallgrass/internal/tempfile"
	"github.com/tallgrass/tallgrass/views/dexes"
)

const (
	zipSlice   = 3 * time.Second // of work on a zip's pictures, after which others go first
	maxZipTime = 5 * time.Minute // of work on one zip

	maxEchoedText = 256 << 10 // of pasted text, in an error page
)

var errFileRejected = errors.New("the file has errors")

func (s *server) uploadPage(x *exchange) error {
	return s.showUpload(x, http.StatusOK, dexes.UploadForm{})
}

// showUpload shows the form for a new Pokédex, or for another file of the one that the path names.
func (s *server) showUpload(x *exchange, status int, form dexes.UploadForm) error {
	if x.dexID() == "" {
		infos, err := s.Store.Dexes(x.ctx, x.device)
		if err != nil {
			return err
		}
		return x.render(status, dexes.UploadPage(form, choicesOf(infos)))
	}
	info, err := s.ownDex(x)
	if err != nil {
		return err
	}
	form.Version = string(info.Version)
	return x.render(status, dexes.NewFilePage(form, choiceOf(info)))
}

// uploadDex makes a new Pokédex of a file or a zip, or the next version of the one that the path names.
func (s *server) uploadDex(x *exchange) (err error) {
	var info db.DexInfo
	if x.dexID() != "" {
		if info, err = s.ownDex(x); err != nil {
			return err
		}
	}
	var form dexes.UploadForm
	err = s.receive(x, dexBody.limit, func(sent *uploadForm) error {
		form.Name = strings.TrimSpace(x.field("name"))
		err := s.takeUpload(x, sent, info.Entries, &form)
		if err != nil {
			s.offerRetry(x, sent, &form)
		}
		return err
	})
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
	return s.showUpload(x, status, form)
}

// chooseFile fills an upload that has no file with the one that was kept from the last try, or with the pasted text.
func (s *server) chooseFile(x *exchange, sent *uploadForm) error {
	switch {
	case sent.hasFile:
		return nil
	case x.field("kept") != "":
		sent.fileName = x.field("kept_name")
		err := s.refusedUploads.CopyTo(sent.file, x.field("kept"))
		if errors.Is(err, os.ErrClosed) {
			return refusal.New(refusal.BadInput, "upload.expired")
		}
		return err
	case sent.text.Size() > 0:
		_, err := io.Copy(sent.file, sent.text.Reader())
		return err
	}
	return refusal.New(refusal.BadInput, "upload.no-file")
}

// offerRetry gives the form its pasted text back, and keeps a file that other choices might mend.
func (s *server) offerRetry(x *exchange, sent *uploadForm, form *dexes.UploadForm) {
	text, err := io.ReadAll(io.LimitReader(sent.text.Reader(), maxEchoedText+1))
	if form.TextTooLong = err != nil || len(html.EscapeString(string(text))) > maxEchoedText; !form.TextTooLong {
		form.Text = string(text)
	}
	if !form.Reading.IsCorrectable {
		return
	}
	token := x.field("kept")
	if sent.hasFile || token == "" {
		token = rand.Text()
	}
	if s.refusedUploads.Keep(token, sent.file) == nil { // without room on disk, the page only lists the errors
		form.Kept, form.KeptName = token, sent.fileName
	}
}

func (s *server) takeUpload(x *exchange, sent *uploadForm, oldEntries int, form *dexes.UploadForm) error {
	if x.dexID() == "" {
		if err := s.Store.CheckNewDex(x.ctx, x.device, db.DexName{Typed: form.Name, Otherwise: db.DexNameFor("")}); err != nil {
			return err
		}
	}
	if err := s.chooseFile(x, sent); err != nil {
		return err
	}
	weight := min(sent.file.Size()*perEntry, largeJob) + int64(oldEntries)*perEntry // a row can be as short as two bytes
	if picture.LooksLikeZip(sent.file.Reader()) {
		weight = largestJob
	}
	// A zip may take minutes, so it is stored in several tries. Only its finished pictures are kept between them.
	progress := &picture.Progress{Files: s.temp.New()}
	defer progress.Files.Close()
	for worked := time.Duration(0); worked < maxZipTime; {
		err := s.withMemory(x, weight, func() error {
			defer func(started time.Time) { worked += time.Since(started) }(time.Now())
			return s.storeUpload(x, sent, progress, form)
		})
		if !errors.Is(err, picture.ErrUnfinished) {
			return err
		}
	}
	return refusal.New(refusal.NotNow, "upload.zip-too-slow")
}

func (s *server) storeUpload(x *exchange, sent *uploadForm, progress *picture.Progress, form *dexes.UploadForm) (err error) {
	info, old := db.DexInfo{}, &dex.Dex{}
	if x.dexID() != "" {
		if info, old, err = s.loadOwnDex(x); err != nil {
			return err
		} else if isOldVersion(x, info) {
			return errStalePage
		}
	}
	upload, species, err := s.readSent(x, sent.file, old, progress, form)
	if err == nil {
		upload.Dex, err = dex.New(species)
	}
	if err != nil {
		return err
	}
	if x.dexID() == "" {
		return s.addDex(x, db.DexName{Typed: form.Name, Otherwise: db.DexNameFor(sent.fileName)}, upload)
	}
	if err := s.changeDex(x, info.At(), upload); err != nil {
		return err
	}
	return x.done(dexURL(info.ID), "The Pokédex was updated. Games that have begun stay as they were.")
}

// isOldVersion reports that the form was made for an earlier version. A program need not name one.
func isOldVersion(x *exchange, info db.DexInfo) bool {
	return x.field("version") != "" && x.field("version") != string(info.Version)
}

// readSent reads a file or a zip. A zip's pictures go to the entries of its file, or to the Pokédex's own if it has none.
func (s *server) readSent(x *exchange, file *tempfile.File, old *dex.Dex, progress *picture.Progress, form *dexes.UploadForm) (upload db.Upload, _ []dex.Species, _ error) {
	zip, content, err := picture.Unpack(file.Reader())
	if errors.Is(err, picture.ErrFileTooLarge) {
		return upload, nil, errUploadTooLarge
	} else if err != nil {
		return upload, nil, err
	}
	var report dexfile.Report
	if content != nil {
		upload, report, err = readUpload(x, content, form)
	}
	// A list of credits beside the pictures must not take the place of the Pokédex that they are for.
	if old.Len() > 0 && zip.HasPictures() && !zip.Fits(report.Species, report.Origins) {
		if kept := s.withOrigins(x, old); content == nil || zip.Fits(kept.Species, kept.Origins) && !dexedit.ShareAName(old, report.Species) {
			upload, report, err = db.Upload{}, kept, nil
			*form = dexes.UploadForm{Name: form.Name}
		}
	}
	switch {
	case err != nil:
		return upload, nil, err
	case len(report.Species) == 0:
		return upload, nil, refusal.New(refusal.BadInput, "upload.zip-without-dex")
	case upload.File != nil:
		dexedit.KeepPictures(old, report.Species)
	}
	pictures, notes, err := s.pictures.Illustrate(x.ctx, zip, report.Species, report.Origins, progress, zipSlice)
	if content != nil && upload.File == nil {
		notes.Refusals = append(notes.Refusals, message.New("upload.stray-text-file"))
	}
	upload.Pictures, upload.PictureNotes = pictures, &notes
	return upload, report.Species, err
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

func (s *server) correctReading(x *exchange) error {
	if _, err := s.ownDex(x); err != nil {
		return err
	}
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	var preview dexes.Preview
	err := s.withMemory(x, largeJob, func() error { return s.readAgain(x, &preview.Rejected) })
	if isRefusal(err) {
		preview.Notice = locale.Error(err)
	} else if !errors.Is(err, errFileRejected) {
		return err
	}
	return s.showPreview(x, http.StatusUnprocessableEntity, preview)
}

func (s *server) readAgain(x *exchange, rejected *dexes.UploadForm) error {
	info, old, err := s.loadOwnDex(x)
	if err != nil {
		return err
	}
	origin, err := s.Store.OriginOf(x.ctx, x.device, info.ID)
	if err != nil {
		return err
	}
	// An old tab may undo a newer reading, which can be had again, but no edit.
	if origin.Edited && isOldVersion(x, info) {
		return errStalePage
	}
	content, err := s.Store.UploadedFile(x.ctx, x.device, info.ID)
	if err != nil {
		return err
	}
	upload, report, err := readUpload(x, content, rejected)
	if err != nil {
		return err
	}
	sameRows := origin.Reading.Layout
	sameRows.Encoding = upload.Reading.Layout.Encoding
	if !origin.Edited && len(report.Species) == old.Len() && sameRows == upload.Reading.Layout {
		// They are the same rows, even if another column or encoding names them.
		for entry := range report.Species {
			report.Species[entry].Picture = old.At(entry).Picture
		}
	} else {
		dexedit.KeepPictures(old, report.Species)
	}
	if upload.Dex, err = dex.New(report.Species); err != nil {
		return err
	}
	if len(old.Pictures()) > 0 && len(upload.Dex.Pictures()) == 0 {
		return refusal.New(refusal.NotNow, "upload.pictures-lost")
	}
	if err := s.changeDex(x, info.At(), upload); err != nil {
		return err
	}
	return x.redirect(dexURL(info.ID))
}

// readUpload reads a file as the form asks, and leaves the upload's Dex to be made
// of the report's species. With errFileRejected, the errors are in rejected.
func readUpload(x *exchange, content []byte, rejected *dexes.UploadForm) (db.Upload, dexfile.Report, error) {
	options, err := readOptions(x)
	if err != nil {
		return db.Upload{}, dexfile.Report{}, err
	}
	rejected.Chosen = &options
	report := dexfile.Read(content, options)
	read := reading.Of(report, options)
	if !report.OK() {
		rejected.Errors, rejected.ErrorCount = reading.Texts(report.Errors), report.ErrorCount
		rejected.Skippable, rejected.Reading = report.Skippable, read
		return db.Upload{}, report, errFileRejected
	}
	return db.Upload{File: content, Reading: read}, report, nil
}

func readOptions(x *exchange) (options dexfile.Options, err error) {
	options.Scale, err = dexfile.ParseScale(x.field("scale"))
	if cause, isBad := errors.AsType[message.Message](err); isBad {
		return options, &refusal.Error{Cause: refusal.BadInput, Message: cause}
	}
	if options.SkipBadRows, err = forms.Switch(x.r.Form, "skip"); err != nil {
		return options, err
	}
	options.Encoding, options.Sheet, options.Header = x.field("encoding"), x.field("sheet"), dexfile.Header(x.field("header"))
	// Another layout has other columns than those that the form showed.
	if shown := x.field("columns_of"); shown != "" && shown != reading.LayoutOf(options).String() {
		return options, nil
	}
	options.Columns = map[dexfile.Field]int{}
	for _, field := range dexfile.Fields() {
		if name := "column_" + string(field); x.field(name) != "" {
			if options.Columns[field], err = forms.Whole(x.r.Form, name); err != nil {
				return options, err
			}
		}
	}
	return options, nil
}
