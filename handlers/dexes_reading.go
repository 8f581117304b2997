package handlers

import (
	"cmp"
	"errors"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/draft"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/memory"
	"github.com/tallgrass/tallgrass/internal/reading"
	"github.com/tallgrass/tallgrass/views/dexes"
)

var errFileRejected = errors.New("the file has errors")

func (s *server) correctReading(x *exchange) error {
	info, err := s.ownDex(x)
	if err != nil {
		return err
	}
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	cost, err := s.costOfFile(x, info)
	if err != nil {
		return err
	}
	var preview dexes.Preview
	err = s.working(x, cost+memory.ForEntries(info.Entries)/2, func() error { return s.readAgain(x, &preview.Rejected) })
	if isRefusal(err) {
		preview.Notice = locale.Error(err)
	} else if !errors.Is(err, errFileRejected) {
		return err
	}
	return s.showPreview(x, http.StatusUnprocessableEntity, preview)
}

// costOfFile is the memory that it takes to read a Pokédex's stored file again.
func (s *server) costOfFile(x *exchange, info db.DexInfo) (int64, error) {
	origin, err := s.Store.OriginOf(x.ctx, x.device, info.ID)
	if err != nil || origin.Reading == nil {
		return 0, err
	}
	return cmp.Or(origin.Reading.Cost, memory.ForAnyDexFile), nil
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
		draft.KeepPictures(old, report.Species)
	}
	if upload.Dex, err = dex.New(report.Species); err != nil {
		return err
	}
	if len(old.Pictures()) > 0 && len(upload.Dex.Pictures()) == 0 {
		return refusal.Newf(refusal.NotNow, "Read that way, no entry would keep its picture, so nothing was changed. If it is right, send the file again with its pictures.")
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
		rejected.Errors, rejected.ErrorCount = dexfile.Sentences(report.Errors), report.ErrorCount
		rejected.Skippable, rejected.Reading = report.Skippable, read
		return db.Upload{}, report, errFileRejected
	}
	read.Cost = memory.ForDexContent(content)
	return db.Upload{File: content, Reading: read}, report, nil
}

func readOptions(x *exchange) (options dexfile.Options, err error) {
	if options.Scale, err = dexfile.ParseScale(x.field("scale")); err != nil {
		return options, refusal.Newf(refusal.BadInput, "That will not do: %v.", err)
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
