package handlers

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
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
	"github.com/tallgrass/tallgrass/internal/draft"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/memory"
	"github.com/tallgrass/tallgrass/views/dexes"
	"github.com/tallgrass/tallgrass/views/ui"
)

var errStalePage = &problem{status: http.StatusConflict, title: "The Pokédex has changed",
	message: "Nothing was done: the Pokédex has changed since this page was opened. Reload it to see how it stands."}

// openEntry is an entry in the newest version of one of the player's own. One past the last is a new entry.
type openEntry struct {
	info  db.DexInfo
	dex   *dex.Dex
	entry int
}

func (s *server) openEntry(x *exchange) (e openEntry, err error) {
	if e.info, e.dex, err = s.loadOwnDex(x); err != nil {
		return e, err
	}
	if e.entry = e.dex.Len(); x.r.PathValue("entry") == "" {
		return e, nil
	}
	position, _ := strconv.Atoi(x.r.PathValue("entry")) // 0 is no entry's
	if e.entry = position - 1; !e.dex.Has(e.entry) && x.field("was") == "" {
		return e, &problem{status: http.StatusNotFound, title: "No such entry", message: "That entry is not in the Pokédex. It may have been removed."}
	}
	return e, nil
}

func (e openEntry) url() string { return dexes.EntryPath(dexURL(e.info.ID), e.dex, e.entry) }

// isStale reports that the form was made for something else than now stands there. A program need not say what it has seen.
func (e openEntry) isStale(x *exchange) bool {
	return x.field("seen") != "" && x.field("seen") != draft.Seen(e.dex, e.entry) || x.r.PathValue("entry") != "" && !e.dex.Has(e.entry)
}

// form holds what was typed, and otherwise what is stored.
func (e openEntry) form(typed url.Values) dexes.EntryForm {
	form := dexes.EntryForm{
		DexName: e.info.Name, DexPath: dexURL(e.info.ID), Stored: e.dex, Entry: e.entry,
		Fields: draft.Fields(e.dex, e.entry), Seen: draft.Seen(e.dex, e.entry),
	}
	maps.Copy(form.Fields, typed)
	return form
}

func (e openEntry) with(fields url.Values) (*dex.Dex, error) {
	species, err := draft.Read(fields, e.dex, e.entry)
	if err != nil {
		return nil, err
	}
	return draft.With(e.dex, e.entry, species)
}

// editing runs a job that makes a new version of one of the player's own, or a draft of one.
func (s *server) editing(x *exchange, job func() error) error {
	if err := s.throttle(x, editing); err != nil {
		return err
	}
	return s.workingOnDex(x, job)
}

func (s *server) workingOnDex(x *exchange, job func() error) error {
	info, err := s.ownDex(x)
	if err != nil {
		return err
	}
	return s.working(x, memory.ForEntries(info.Entries), job)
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
	return s.editing(x, func() error {
		e, err := s.openEntry(x)
		switch {
		case err != nil:
			return err
		case e.isStale(x):
			return showEntry(x, http.StatusOK, e.afterConflict(x))
		}
		return showEntry(x, http.StatusOK, e.form(x.r.Form))
	})
}

func showEntry(x *exchange, status int, form dexes.EntryForm) error {
	fields := maps.Clone(form.Fields)
	if !form.Stored.Has(form.Entry) {
		fields.Set("name", cmp.Or(fields.Get("name"), "Your creature"))
	}
	var err error
	if form.Draft, err = (openEntry{dex: form.Stored, entry: form.Entry}).with(fields); isRefusal(err) {
		form.Flaw = locale.Error(err)
	} else if err != nil {
		return err
	}
	form.Meeting, form.Ball = x.field("meet") != "", capture.Ball(x.field("meet"))
	if form.Draft != nil {
		// Anything but a ball only begins the meeting.
		if odds, err := dexes.FreshAttempt(form.Draft.At(form.Entry), form.Ball).Odds(); err == nil {
			form.Thrown = odds.Throw(rand.New(rand.NewChaCha8(sha256.Sum256([]byte(randomSeed())))))
		}
	}
	return x.render(status, dexes.EntryPage(form))
}

func (s *server) saveEntry(x *exchange) error {
	return s.editing(x, func() error { return s.onNewest(x, func(e openEntry) error { return s.storeEntry(x, e) }) })
}

func (s *server) storeEntry(x *exchange, e openEntry) error {
	if e.isStale(x) {
		if saved, found := e.savedAlready(x); found {
			return x.done(saved.url(), "The entry was saved.")
		}
		return showEntry(x, http.StatusConflict, e.afterConflict(x))
	}
	next, err := e.with(x.r.Form)
	if err == nil {
		err = s.changeDex(x, e.info.At(), db.Upload{Dex: next, Edited: true})
	}
	if isRefusal(err) {
		form := e.form(x.r.Form)
		form.Notice = locale.Error(err)
		return showEntry(x, http.StatusUnprocessableEntity, form)
	}
	if err != nil {
		return err
	}
	e.dex = next
	return x.done(e.url(), "The entry was saved.")
}

// savedAlready finds the entry that the same form has made, as on a second tap.
func (e openEntry) savedAlready(x *exchange) (openEntry, bool) {
	if x.r.PathValue("entry") == "" {
		e.entry--
	}
	if !e.dex.Has(e.entry) {
		return e, false
	}
	fields := maps.Clone(x.r.Form)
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
		e.entry = draft.Find(e.dex, was, e.entry)
	}
	typed.Del("evolves_from") // its place may be another entry's by now
	form := e.form(typed)
	switch {
	case e.dex.Has(e.entry):
		form.Notice = "Not saved: the Pokédex has changed since this page was opened. The form holds what you typed. Saving again overwrites the entry with every field here; “Evolves from” shows what is stored now."
		form.Conflict = true
	case was != "":
		form.Notice = fmt.Sprintf("Not saved: %s has been renamed or removed since this page was opened. The form holds what you typed, and saving adds it as a new entry.", was)
	default:
		form.Notice = "Not saved: the Pokédex has changed since this page was opened. Check the number and “Evolves from”, and save again."
	}
	return form
}

func (s *server) deleteEntry(x *exchange) error {
	e, err := s.openEntry(x)
	if err != nil {
		return err
	}
	if !e.dex.Has(e.entry) {
		return errStalePage
	}
	species := e.dex.At(e.entry)
	question := ui.Question{
		Title:  "Remove this entry",
		Text:   "It will be gone from this Pokédex for good, with its picture. Games that have begun keep it." + familyAfter(e.dex, e.entry),
		Items:  []ui.Item{{Name: species.Label(), Detail: fmt.Sprintf("%s, entry %d of %d", ui.DexNumber(species.Number), e.entry+1, e.dex.Len())}},
		Cancel: e.url(),
	}
	at, entry := e.info.At(), e.entry
	return s.ask(x, question, func() error {
		return s.editing(x, func() error { return s.removeEntryAt(x, at, entry) })
	})
}

func (s *server) removeEntryAt(x *exchange, at db.DexAt, entry int) error {
	d, err := s.Store.Dex(x.ctx, at.Version)
	if err != nil {
		return err
	}
	next, err := draft.Without(d, entry)
	if err != nil {
		return err
	}
	if err := s.Store.ChangeDex(x.ctx, x.device, at, db.Upload{Dex: next, Edited: true}); err != nil {
		return err
	}
	return x.done(dexes.ListPath(dexURL(at.ID), entry), d.At(entry).Label()+" was removed.")
}

func familyAfter(d *dex.Dex, entry int) string {
	earlier, found := d.EarlierStage(entry)
	switch {
	case len(d.LaterStages(entry)) == 0:
		return ""
	case found:
		return " What evolves from it will evolve from " + d.At(earlier).Label() + "."
	}
	return " What evolves from it will be a first stage."
}

// backToEntry answers a GET of an address under an entry that only takes forms.
func (s *server) backToEntry(x *exchange) error {
	e, err := s.openEntry(x)
	if err != nil {
		return err
	}
	return x.redirect(e.url())
}
