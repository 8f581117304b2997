package handlers

import (
	"errors"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/forms"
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
	var preview dexes.Preview
	err = holding(x, s.uploads.files, 1, func() error { return s.readAgain(x, info, &preview.Rejected) })
	if isRefusal(err) {
		preview.Notice = err.Error()
	} else if !errors.Is(err, errFileRejected) {
		return err
	}
	return s.showPreview(x, http.StatusUnprocessableEntity, preview)
}

func (s *server) readAgain(x *exchange, info db.DexInfo, rejected *dexes.UploadForm) error {
	content, err := s.Store.UploadedFile(x.ctx, x.device, info.ID)
	if err != nil {
		return err
	}
	upload, err := readUpload(x, info.Name, content, rejected)
	if err != nil {
		return err
	}
	id, err := s.Store.ReplaceUpload(x.ctx, x.device, info.ID, upload)
	if err != nil {
		return err
	}
	return x.redirect(dexURL(id))
}

// readUpload reads a file as the form asks. With errFileRejected, the errors are in rejected.
func readUpload(x *exchange, name string, content []byte, rejected *dexes.UploadForm) (db.Upload, error) {
	options, err := readOptions(x)
	if err != nil {
		return db.Upload{}, err
	}
	rejected.Chosen = &options
	report := dexfile.Read(content, options)
	read := reading.Of(report, options)
	if !report.OK() {
		rejected.Errors, rejected.ErrorCount = dexfile.Sentences(report.Errors), report.ErrorCount
		rejected.Skippable, rejected.Reading = report.Skippable, read
		return db.Upload{}, errFileRejected
	}
	d, err := dex.New(report.Species)
	return db.Upload{Name: name, File: content, Reading: read, Dex: d}, err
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
