package handlers

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/url"
	"reflect"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/dexedit"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/intake"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/views/dexes"
	"github.com/tallgrass/tallgrass/views/ui"
)

var errStalePage = newProblem(http.StatusConflict, "problem.stale.title", "problem.stale.text")

// openEntry is an entry in the newest version of one of the player's own. One past the last is a new entry.
type openEntry struct {
	info  db.DexInfo
	dex   *dex.Dex
	entry int
}

func (s *server) openEntry(x *exchange) (e openEntry, err error) {
	if e.info, err = s.ownDex(x); err == nil {
		e.dex, err = s.Store.Dex(x.ctx, e.info.Version)
	}
	if err != nil {
		return e, err
	}
	position, _ := strconv.Atoi(x.r.PathValue("entry")) // 0 is no entry's
	if e.entry = position - 1; x.r.PathValue("entry") == "" {
		e.entry = e.dex.Len()
	} else if !e.dex.Has(e.entry) && x.field("was") == "" {
		return e, newProblem(http.StatusNotFound, "problem.no-entry.title", "problem.no-entry.text")
	}
	if shown := locale.Named(x.field("types_in")); shown != nil {
		dexedit.UntranslateTypes(x.r.Form, shown.Names, e.dex, e.entry)
	}
	return e, nil
}

func (e openEntry) url() string { return dexes.EntryPath(dexURL(e.info.ID), e.dex, e.entry) }

// isStale reports that the form was made for something else than now stands there. A program need not say what it has seen.
func (e openEntry) isStale(x *exchange) bool {
	return x.field("seen") != "" && x.field("seen") != dexedit.Fingerprint(e.dex, e.entry) || x.r.PathValue("entry") != "" && !e.dex.Has(e.entry)
}

// form holds what was typed, and otherwise what is stored.
func (e openEntry) form(typed url.Values) dexes.EntryForm {
	form := dexes.EntryForm{
		DexName: e.info.Name, DexPath: dexURL(e.info.ID), Stored: e.dex, Entry: e.entry,
		Fields: dexedit.Fields(e.dex, e.entry), Fingerprint: dexedit.Fingerprint(e.dex, e.entry),
	}
	maps.Copy(form.Fields, typed)
	return form
}

func (e openEntry) with(fields url.Values) (*dex.Dex, error) {
	species, err := dexedit.Read(fields, e.dex, e.entry)
	if err != nil {
		return nil, err
	}
	return dexedit.With(e.dex, e.entry, species)
}

// editing runs a job that makes a new version of one of the player's own, or previews one. It holds weight bytes beside the Pokédex.
func (s *server) editing(x *exchange, weight int64, job func(openEntry) error) error {
	if err := s.throttle(x, editing); err != nil {
		return err
	}
	info, err := s.ownDex(x)
	if err != nil {
		return err
	}
	return s.withMemory(x, weight+int64(info.Entries)*perEntry, func() error { return s.onNewest(x, job) })
}

// onNewest makes a change again if another request's version came between.
func (s *server) onNewest(x *exchange, change func(openEntry) error) error {
	var tried db.VersionID
	for {
		e, err := s.openEntry(x)
		if err == nil && e.info.Version == tried {
			return db.ErrDexChanged
		}
		if tried = e.info.Version; err == nil {
			err = change(e)
		}
		if !errors.Is(err, db.ErrDexChanged) || x.ctx.Err() != nil {
			return err
		}
	}
}

// entryForm also shows the fields in its address as they would be, and stores nothing.
func (s *server) entryForm(x *exchange) error {
	x.r.Form = x.r.URL.Query()
	return s.editing(x, 0, func(e openEntry) error {
		if e.isStale(x) {
			return s.showEntry(x, http.StatusOK, e.afterConflict(x))
		}
		form := e.form(x.r.Form)
		form.Kept, form.KeptName = x.field("kept"), x.field("kept_name")
		return s.showEntry(x, http.StatusOK, form)
	})
}

func (s *server) showEntry(x *exchange, status int, form dexes.EntryForm) error {
	fields := maps.Clone(form.Fields)
	if !form.Stored.Has(form.Entry) {
		fields.Set("name", cmp.Or(fields.Get("name"), ui.T(x.ctx, "would-be.unnamed")))
	}
	origin, err := s.Store.OriginOf(x.ctx, x.device, x.dexID())
	if err != nil {
		return err
	}
	if r := origin.Reading; r != nil && r.ColumnOf("habitat") != dexfile.NoColumn && form.Stored.Has(form.Entry) && !x.r.Form.Has("habitat") {
		form.Fields.Set("habitat", string(form.Stored.At(form.Entry).Home)) // the file gave it, so it must not follow a change of type
	}
	form.Spare = origin.Album.Spare(form.Stored)
	if form.Edited, err = (openEntry{dex: form.Stored, entry: form.Entry}).with(fields); isRefusal(err) {
		form.Invalid = ui.SayError(x.ctx, err)
	} else if err != nil {
		return err
	}
	form.Meeting, form.Ball = x.field("meet") != "", capture.Ball(x.field("meet"))
	if form.Edited != nil {
		// Anything but a ball only begins the meeting.
		if odds, err := dexes.FreshAttempt(form.Edited.At(form.Entry), form.Ball).Odds(); err == nil {
			form.Thrown = odds.Throw(rand.New(rand.NewChaCha8(sha256.Sum256([]byte(randomSeed())))))
		}
	}
	return x.render(status, dexes.EntryPage(form))
}

func (s *server) saveEntry(x *exchange) error { return s.receiveEntry(x, false) }

func (s *server) uploadPicture(x *exchange) error { return s.receiveEntry(x, true) }

// receiveEntry takes in an entry's form, which may bring a picture. One that is refused comes back with all that it held.
func (s *server) receiveEntry(x *exchange, needsPicture bool) error {
	if _, err := s.ownDex(x); err != nil {
		return err
	}
	read := func(sent *uploadForm) error {
		made, refused := s.sentPicture(x, sent, needsPicture)
		if refused != nil && !isRefusal(refused) {
			return refused
		}
		return s.editing(x, 0, func(e openEntry) error {
			status, form, err := s.storeEntry(x, e, made, refused)
			if status == 0 {
				return err
			}
			if made.ID != "" {
				form.Kept, form.KeptName = s.keepFile(x, sent), sent.fileName
			}
			return s.showEntry(x, status, form)
		})
	}
	if x.r.ContentLength >= 0 && x.r.ContentLength <= formBody.limit { // an edit, which counts as no upload
		return s.receiveBody(x, read)
	}
	status, err := http.StatusUnprocessableEntity, s.receive(x, entryBody.limit, read)
	if errors.Is(err, errUploadTooLarge) {
		status, err = http.StatusRequestEntityTooLarge, picture.ErrTooLarge
	} else if !isRefusal(err) {
		return err
	}
	return s.editing(x, 0, func(e openEntry) error { return s.showEntry(x, status, e.refused(x.ctx, nil, err)) })
}

// sentPicture is the zero Picture if the form brought none.
func (s *server) sentPicture(x *exchange, sent *uploadForm, isNeeded bool) (made picture.Picture, err error) {
	switch {
	case !sent.hasFile && x.field("kept") == "" && isNeeded:
		return made, refusal.New(refusal.BadInput, "upload.no-picture")
	case !sent.hasFile && (x.field("kept") == "" || x.field("picture") != ""):
		return made, nil
	case sent.file.Size() > picture.MaxBytes:
		return made, picture.ErrTooLarge
	case x.r.ContentLength <= formBody.limit: // a small file can be a large picture
		err = s.throttle(x, uploading)
	}
	if err = cmp.Or(err, s.chooseFile(x, sent)); err != nil {
		return made, err
	}
	err = s.withMemory(x, largestJob, func() error {
		file, err := sent.file.Bytes()
		if err == nil {
			made, err = s.pictures.Make(x.ctx, file)
		}
		return err
	})
	return made, err
}

// storeEntry either answers, or returns a form to be shown with a status. refused is what was wrong with the picture.
func (s *server) storeEntry(x *exchange, e openEntry, made picture.Picture, refused error) (status int, _ dexes.EntryForm, _ error) {
	fields := maps.Clone(x.r.Form)
	if made.ID != "" {
		fields.Set("picture", string(made.ID))
	}
	if e.isStale(x) {
		if saved, found := e.savedAlready(x, fields); found && refused == nil {
			return 0, dexes.EntryForm{}, saved.goOn(x)
		}
		return http.StatusConflict, e.afterConflict(x), nil
	}
	next, err := e.with(fields)
	if err = cmp.Or(refused, err); err == nil {
		edited := !reflect.DeepEqual(dexedit.Fields(e.dex, e.entry), dexedit.Fields(next, e.entry))
		if !edited && e.dex.At(e.entry).Picture == next.At(e.entry).Picture && x.field("then") != "" { // the maker is only leafing through
			return 0, dexes.EntryForm{}, x.redirect(e.urlAfter(x))
		}
		err = s.changeDex(x, e.info.At(), db.Upload{Dex: next, Edited: edited, Pictures: picture.Set{made.ID: made.File}})
	}
	switch {
	case errors.Is(err, picture.ErrTooLarge):
		return http.StatusRequestEntityTooLarge, e.refused(x.ctx, x.r.Form, err), nil
	case isRefusal(err):
		return http.StatusUnprocessableEntity, e.refused(x.ctx, x.r.Form, err), nil
	case err == nil:
		e.dex = next
		err = e.goOn(x)
	}
	return 0, dexes.EntryForm{}, err
}

func (e openEntry) refused(ctx context.Context, typed url.Values, err error) dexes.EntryForm {
	form := e.form(typed)
	form.Notice = ui.SayError(ctx, err)
	return form
}

func (e openEntry) goOn(x *exchange) error {
	if x.field("then") != "" {
		return x.done(e.urlAfter(x), ui.T(x.ctx, "editor.saved-name", message.Nested("Name", e.dex.Name(e.entry))))
	}
	return x.done(e.url(), ui.T(x.ctx, "editor.saved"))
}

// urlAfter is where the button that was pressed leads.
func (e openEntry) urlAfter(x *exchange) string {
	e.entry = map[string]int{"previous": max(e.entry-1, 0), "next": e.entry + 1, "new": e.dex.Len()}[x.field("then")]
	return e.url()
}

// savedAlready finds the entry that the same form has made, as on a second tap.
func (e openEntry) savedAlready(x *exchange, sent url.Values) (openEntry, bool) {
	if x.r.PathValue("entry") == "" {
		e.entry--
	}
	if !e.dex.Has(e.entry) {
		return e, false
	}
	fields := maps.Clone(sent)
	if strings.TrimSpace(strings.Join(fields["types"], "")) == "" {
		fields.Del("types") // a new entry may leave them to us
	}
	next, err := e.with(fields)
	return e, err == nil && reflect.DeepEqual(next.At(e.entry), e.dex.At(e.entry))
}

// afterConflict keeps what was typed, in a form for the entry wherever it now stands.
func (e openEntry) afterConflict(x *exchange) dexes.EntryForm {
	was, typed := x.field("was"), maps.Clone(x.r.Form)
	if was != "" {
		e.entry = dexedit.Find(e.dex, was, e.entry)
	}
	typed.Del("evolves_from") // its place may be another entry's by now
	form := e.form(typed)
	switch {
	case e.dex.Has(e.entry):
		form.Notice = ui.T(x.ctx, "edit.conflict")
		form.Conflict = true
	case was != "":
		form.Notice = ui.T(x.ctx, "edit.entry-gone", message.Text("Name", was))
	default:
		form.Notice = ui.T(x.ctx, "edit.list-changed")
	}
	return form
}

func (s *server) deleteEntry(x *exchange, e openEntry) error {
	if !e.dex.Has(e.entry) {
		return errStalePage
	}
	species := e.dex.At(e.entry)
	place := ui.T(x.ctx, "remove-entry.place", message.Text("Number", ui.DexNumber(species.Number)), message.Number("Entry", e.entry+1), message.Number("Entries", e.dex.Len()))
	question := ui.Question{
		Title:  ui.T(x.ctx, "remove-entry.title"),
		Text:   ui.Say(x.ctx, message.Join(message.New("remove-entry.text"), familyAfter(e.dex, e.entry))),
		Items:  []ui.Item{{Name: species.Label(), Detail: place}},
		Cancel: e.url(),
	}
	version := e.info.Version
	return s.ask(x, question, func() error {
		return s.editing(x, largeJob/2, func(e openEntry) error { // its file is loaded too
			if e.info.Version != version {
				return errStalePage
			}
			upload, err := intake.Job{Store: s.Store, Device: x.device, Old: e.info}.Remove(x.ctx, e.dex, e.entry)
			if err == nil {
				err = s.Store.ChangeDex(x.ctx, x.device, e.info.At(), upload)
			}
			if err != nil {
				return err
			}
			return x.done(dexes.ListPath(dexURL(e.info.ID), e.entry), ui.T(x.ctx, "remove-entry.done", message.Nested("Name", e.dex.Name(e.entry))))
		})
	})
}

func familyAfter(d *dex.Dex, entry int) message.Message {
	earlier, found := d.EarlierStage(entry)
	switch {
	case len(d.LaterStages(entry)) == 0:
		return message.Message{}
	case found:
		return message.New("remove-entry.skipped", message.Nested("Name", d.Name(earlier)))
	}
	return message.New("remove-entry.first-stage")
}

func (s *server) servePicture(x *exchange) error {
	file, err := s.Store.Picture(x.ctx, dex.PictureID(x.r.PathValue("picture")))
	var kept bytes.Buffer
	if err != nil && s.refusedUploads.CopyTo(&kept, x.r.URL.Query().Get("kept")+"/"+x.r.PathValue("picture")) == nil {
		file, err = kept.Bytes(), nil
	}
	if err == nil && strings.HasSuffix(x.r.Pattern, "/shiny") {
		file, err = picture.Shiny(file)
	}
	if err != nil {
		return err
	}
	// Private, so that no proxy goes on showing what its owner has deleted.
	x.w.Header().Set("Cache-Control", "private, max-age=31536000, immutable")
	x.w.Header().Set("Content-Type", http.DetectContentType(file))
	_, _ = x.w.Write(file) // a reader who has left needs no answer
	return nil
}

func (s *server) serveShinyPicture(x *exchange) error {
	return s.withMemory(x, 2*smallJob, func() error { return s.servePicture(x) })
}

func (s *server) removePicture(x *exchange, e openEntry) error {
	if !e.dex.Has(e.entry) || e.dex.At(e.entry).Picture == "" {
		return x.redirect(e.url())
	}
	species := e.dex.At(e.entry)
	question := x.question(e.url(), "remove-picture.title", "remove-picture.text")
	question.Items = []ui.Item{{Name: species.Label(), Detail: ui.DexNumber(species.Number)}}
	question.Fields = []forms.Field{{Name: "seen", Value: dexedit.Fingerprint(e.dex, e.entry)}}
	return s.ask(x, question, func() error {
		return s.editing(x, 0, func(e openEntry) error {
			if e.isStale(x) {
				return errStalePage
			}
			species := e.dex.At(e.entry)
			species.Picture = ""
			next, err := dexedit.With(e.dex, e.entry, species)
			if err == nil {
				err = s.Store.ChangeDex(x.ctx, x.device, e.info.At(), db.Upload{Dex: next})
			}
			if err != nil {
				return err
			}
			return x.done(e.url(), ui.T(x.ctx, "remove-picture.done"))
		})
	})
}
