package handlers

import (
	"bytes"
	"crypto/rand"
	"errors"
	"html"
	"io"
	"net/http"
	"os"
	"strings"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/intake"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/reading"
	"github.com/tallgrass/tallgrass/views/dexes"
	"github.com/tallgrass/tallgrass/views/ui"
)

const (
	zipSlice   = 3 * time.Second // of work on a zip's pictures, after which others go first
	maxZipTime = 5 * time.Minute // of work on one zip

	maxEchoedText   = 256 << 10 // of pasted text, in an error page
	maxKeptPictures = 50        // of one zip, since each takes the place of a refused upload
)

var errConflicts = errors.New("the file and the maker have changed the same things")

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
		form.Name, form.Asked = strings.TrimSpace(x.field("name")), x.r.Form
		err := s.takeUpload(x, sent, info.Entries, &form)
		if err != nil {
			s.offerRetry(x, sent, &form)
		}
		return err
	})
	status := http.StatusUnprocessableEntity
	switch {
	case errors.Is(err, errUploadTooLarge), errors.Is(err, picture.ErrFileTooLarge):
		status = http.StatusRequestEntityTooLarge
		form.Errors, form.ErrorCount = []message.Message{dexes.TooLarge}, 1
	case isRefusal(err):
		form.Errors, form.ErrorCount = []message.Message{message.Verbatim(ui.SayError(x.ctx, err))}, 1
	case !errors.Is(err, intake.ErrRejected) && !errors.Is(err, errConflicts):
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
	if form.KeptName = sent.fileName; form.Reading.IsCorrectable && form.Kept == "" {
		form.Kept = s.keepFile(x, sent)
	}
}

// keepFile returns the token under which a refused form's file waits, or "" if the disk has no room.
func (s *server) keepFile(x *exchange, sent *uploadForm) string {
	token := x.field("kept")
	if sent.hasFile || token == "" {
		token = rand.Text()
	}
	if s.refusedUploads.Keep(token, s.temp, sent.file.Reader()) != nil {
		return ""
	}
	return token
}

// keepPictures lets servePicture show the new side of picture conflicts, which is not stored yet. The rest are only named.
func (s *server) keepPictures(form *dexes.UploadForm, made picture.Set) {
	room := maxKeptPictures
	for i, c := range form.Conflicts {
		if file := made[c.FilePicture]; file != nil {
			if room--; room < 0 || s.refusedUploads.Keep(form.Kept+"/"+string(c.FilePicture), s.temp, bytes.NewReader(file)) != nil {
				form.Conflicts[i].FilePicture = ""
			}
		}
	}
}

func (s *server) takeUpload(x *exchange, sent *uploadForm, oldEntries int, form *dexes.UploadForm) error {
	if x.dexID() == "" {
		if err := s.Store.CheckNewDex(x.ctx, x.device, x.newDexName("")); err != nil {
			return err
		}
	}
	if err := s.chooseFile(x, sent); err != nil {
		return err
	}
	weight := min(sent.file.Size()*perEntry, largeJob) + int64(oldEntries)*perEntry // a row can be as short as two bytes
	if oldEntries > 0 {                                                             // its last file may be read too
		weight = max(weight, min(4*int64(oldEntries)*perEntry, largeJob))
	}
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

func (s *server) storeUpload(x *exchange, sent *uploadForm, progress *picture.Progress, form *dexes.UploadForm) error {
	job, err := s.intakeJob(x)
	if err != nil {
		return err
	} else if x.dexID() != "" && isOldVersion(x, job.Old) {
		return errStalePage
	}
	keep := x.field("keep")
	job.Progress, job.TimeLimit, job.DropsEdits = progress, zipSlice, x.field("edits") == "drop"
	job.TakesFile = func(conflict string) bool { return keep == "file" || x.field("keep_"+conflict) == "file" }
	result, err := job.Send(x.ctx, sent.file.Reader())
	if err != nil {
		return form.Explain(result, err)
	}
	if len(result.Conflicts) > 0 && keep != "mine" && keep != "file" {
		form.Conflicts, form.Kept = result.Conflicts, s.keepFile(x, sent)
		s.keepPictures(form, result.Pictures)
		return errConflicts
	}
	upload, info := result.Upload, job.Old
	if x.dexID() == "" {
		return s.addDex(x, x.newDexName(sent.fileName), upload)
	}
	if err := s.changeDex(x, info.At(), upload); err != nil {
		return err
	}
	return x.done(dexURL(info.ID), ui.T(x.ctx, "new-file.done"))
}

// isOldVersion reports that the form was made for an earlier version. A program need not name one.
func isOldVersion(x *exchange, info db.DexInfo) bool {
	return x.field("version") != "" && x.field("version") != string(info.Version)
}

// intakeJob is for the Pokédex that the path names, if any, with the form's corrections.
func (s *server) intakeJob(x *exchange) (job intake.Job, err error) {
	if job.Store, job.Device = s.Store, x.device; x.dexID() != "" {
		job.Old, err = s.ownDex(x)
	}
	if err == nil {
		job.Options, err = readOptions(x)
	}
	return job, err
}

func (s *server) correctReading(x *exchange, _ db.DexInfo) error {
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	var preview dexes.Preview
	err := s.withMemory(x, largeJob, func() error { return s.readAgain(x, &preview.Rejected) })
	if isRefusal(err) {
		preview.Notice = ui.SayError(x.ctx, err)
	} else if !errors.Is(err, intake.ErrRejected) {
		return err
	}
	return s.showPreview(x, http.StatusUnprocessableEntity, preview)
}

func (s *server) readAgain(x *exchange, rejected *dexes.UploadForm) error {
	job, err := s.intakeJob(x)
	if err != nil {
		return err
	}
	result, err := job.Correct(x.ctx)
	if err != nil {
		return rejected.Explain(result, err)
	}
	// An old tab may undo a newer reading, which can be had again, but must not move edits.
	if result.Edited && isOldVersion(x, job.Old) {
		return errStalePage
	}
	if err := s.changeDex(x, job.Old.At(), result.Upload); err != nil {
		return err
	}
	return x.redirect(dexURL(job.Old.ID))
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
