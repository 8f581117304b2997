package handlers

import (
	"context"
	"errors"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/bundle"
	"github.com/tallgrass/tallgrass/internal/draft"
	"github.com/tallgrass/tallgrass/internal/memory"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/views/dexes"
)

// A file up to this size is left to the reader to refuse, with its other errors.
const maxPlainUpload = dexfile.MaxBytes/3*4 + 1<<20

const zipTime = 5 * time.Minute // for all of its pictures

// destination is the Pokédex that a file is for, which may be a new one.
type destination struct {
	entries  int
	fileCost int64 // of reading the file that it has
	load     func() (*dex.Dex, error)
	store    func(filename string, upload db.Upload) error
}

// takeIn makes the next version of a Pokédex of the form's file or zip. It fills in form as it goes, so that a failure can give it back.
func (s *server) takeIn(x *exchange, sent *uploadForm, to destination, form *dexes.UploadForm) error {
	var file sentDex
	var take func() error
	// Looking the file over is a light job, which tells what the real one will take.
	err := s.working(x, min(x.r.ContentLength, memory.Light), func() (err error) {
		if file, err = s.sentDexOf(x, sent); err != nil {
			return err
		}
		zip, err := bundle.Open(file.Reader())
		switch {
		case err == nil:
			cost := zip.Cost()
			take = func() error { return s.takeZip(x, file, cost, to, form) }
		case !errors.Is(err, bundle.ErrNotABundle):
			return err
		case file.Size() > maxPlainUpload:
			return errUploadTooLarge
		default:
			cost := memory.ForDexFile(file.Reader()) + memory.ForEntries(to.entries)/2
			take = func() error { return s.working(x, cost, func() error { return takePlain(x, file, to, form) }) }
		}
		return nil
	})
	if err == nil {
		err = take()
	}
	if isRefusal(err) || errors.Is(err, errFileRejected) {
		echoText(form, sent.text)
	}
	if errors.Is(err, errFileRejected) && form.Reading.IsCorrectable {
		s.keep(form, file)
	}
	return err
}

func takePlain(x *exchange, file sentDex, to destination, form *dexes.UploadForm) error {
	old, err := to.load()
	if err != nil {
		return err
	}
	content, err := file.Bytes()
	if err != nil {
		return err
	}
	upload, report, err := readUpload(x, content, form)
	if err != nil {
		return err
	}
	draft.KeepPictures(old, report.Species)
	upload.PictureNotes = &picture.Notes{}
	if upload.Dex, err = dex.New(report.Species); err != nil {
		return err
	}
	return to.store(file.name, upload)
}

// takeZip may last minutes, so it works in steps, and others have their turns between them.
// What it keeps meanwhile counts against s.zips, which is never asked for from within a step.
func (s *server) takeZip(x *exchange, file sentDex, cost bundle.Cost, to destination, form *dexes.UploadForm) error {
	oldCost := memory.ForEntries(to.entries) / 2
	return s.zips.Do(x.ctx, cost.Kept+oldCost, func() error {
		zip, err := bundle.Open(file.Reader())
		if err != nil {
			return err
		}
		var table zipTable
		err = s.working(x, cost.Reading+oldCost+to.fileCost, func() (err error) {
			table, err = s.readZipTable(x, zip, to, form)
			return err
		})
		if err != nil {
			return err
		}
		upload, species := table.upload, table.report.Species
		x.allowTimeToAnswer(zipTime)
		ctx, cancel := context.WithTimeout(x.ctx, zipTime)
		defer cancel()
		pile := picture.NewPile(s.spool)
		defer pile.Close()
		notes, err := zip.Illustrate(ctx, s.studio, pile, species, table.report.Origins)
		if errors.Is(err, context.DeadlineExceeded) {
			return refusal.Newf(refusal.NotNow, "This zip's pictures took too long. Make them smaller, or send them in several zips.")
		} else if err != nil {
			return err
		}
		if table.isStray {
			notes.Refused = append(notes.Refused, "The zip's text file was left out: it names none of your entries, and none of the pictures is for its own.")
		}
		upload.PictureNotes = &notes
		return s.working(x, memory.ForEntries(len(species))+pile.Size(), func() (err error) {
			if upload.Pictures, err = pile.Set(); err != nil {
				return err
			}
			if upload.Dex, err = dex.New(species); err != nil {
				return err
			}
			return to.store(file.name, upload)
		})
	})
}

// zipTable is the entries that a zip's pictures are for: those of its file, or the Pokédex's own if it has none.
type zipTable struct {
	upload  db.Upload
	report  dexfile.Report
	isStray bool // it has a file, which is no Pokédex
}

func (s *server) readZipTable(x *exchange, zip *bundle.Bundle, to destination, form *dexes.UploadForm) (t zipTable, err error) {
	old, err := to.load()
	if err != nil {
		return t, err
	}
	content, err := zip.DexFile()
	if err != nil {
		return t, err
	}
	if content != nil {
		t.upload, t.report, err = readUpload(x, content, form)
	}
	// A list of credits beside the pictures must not take the place of the Pokédex that they are for.
	if old.Len() > 0 && zip.HasPictures() && !zip.Fits(t.report.Species, t.report.Origins) {
		if kept := s.withOrigins(x, old); content == nil || zip.Fits(kept.Species, kept.Origins) && !draft.ShareAName(old, t.report.Species) {
			t, err = zipTable{report: kept, isStray: content != nil}, nil
		}
	}
	switch {
	case err != nil:
		return t, err
	case len(t.report.Species) == 0:
		return t, refusal.Newf(refusal.BadInput, "This zip holds no Pokédex file. Put a CSV, xlsx, JSON or text file beside the pictures.")
	case t.upload.File != nil:
		draft.KeepPictures(old, t.report.Species)
	}
	return t, nil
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
