package handlers

import (
	"cmp"
	"errors"
	"io"
	"math"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"

	"github.com/tallgrass/tallgrass/internal/spool"
	"github.com/tallgrass/tallgrass/internal/urlencoded"
)

const (
	maxFormParts       = 1_000
	maxPartHeaderBytes = 16 << 10
	maxFieldBytes      = 4 << 10  // more than any field accepts, so one that is cut here is still refused for its length
	maxFieldsBytes     = 64 << 10 // all of them together
)

// uploadForm holds the parts of a form that may be large. The other fields go to the request's Form.
type uploadForm struct {
	file, text, kept *spool.File // nil if they were not sent
	fileName         string

	spool      *spool.Folder
	opened     []*spool.File
	fields     url.Values
	fieldBytes int
}

// closing has a file closed at the end of the request.
func (f *uploadForm) closing(file *spool.File) *spool.File {
	f.opened = append(f.opened, file)
	return file
}

func (f *uploadForm) close() {
	for _, file := range f.opened {
		file.Close()
	}
}

// parse reads a form of either encoding as it arrives, which net/http does for files alone.
func (f *uploadForm) parse(r *http.Request) error {
	f.fields = url.Values{}
	r.Form = f.fields
	readQuery := func() error { return urlencoded.Read(strings.NewReader(r.URL.RawQuery), maxFormParts, f.addField) }
	// The first value of a name counts, and these are the orders of net/http.
	var err error
	switch kind, params, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind {
	case "multipart/form-data":
		err = cmp.Or(readQuery(), f.readParts(r.Body, params["boundary"]))
	case "application/x-www-form-urlencoded":
		err = cmp.Or(urlencoded.Read(r.Body, maxFormParts, f.addField), readQuery())
	default:
		err = readQuery()
	}
	if err == nil {
		_, err = io.Copy(io.Discard, r.Body) // only at its end does the server notice a client that leaves
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return errUploadTooLarge
	}
	if err != nil && !errors.Is(err, spool.ErrNoRoom) && !errors.Is(err, errUploadTooLarge) {
		return unreadable(err)
	}
	return err
}

func (f *uploadForm) readParts(body io.Reader, boundary string) error {
	// Left alone, the reader would hold 10 MB of a part's headers.
	ration := &io.LimitedReader{R: body}
	parts := multipart.NewReader(ration, boundary)
	for range maxFormParts {
		ration.N = maxPartHeaderBytes
		part, err := parts.NextPart()
		switch {
		case err != nil && ration.N == 0:
			return multipart.ErrMessageTooLarge
		case err == io.EOF: // only the bare one is the form's end: a form that is cut off wraps it
			return nil
		case err != nil:
			return err
		}
		ration.N = math.MaxInt64
		if err := f.addPart(part); err != nil {
			return err
		}
		if _, err := io.Copy(io.Discard, part); err != nil {
			return err
		}
	}
	return multipart.ErrMessageTooLarge
}

func (f *uploadForm) addPart(part *multipart.Part) error {
	switch {
	case part.FileName() == "":
		return f.addField(part.FormName(), part)
	case part.FormName() == "file" && f.file == nil:
		f.fileName = part.FileName()
		return f.spoolFirst(&f.file, part)
	}
	return nil
}

func (f *uploadForm) addField(name string, value io.Reader) error {
	switch name {
	case "text":
		return f.spoolFirst(&f.text, value)
	case "kept":
		return f.spoolFirst(&f.kept, value)
	}
	text, err := io.ReadAll(io.LimitReader(value, maxFieldBytes))
	if f.fieldBytes += len(name) + len(text); f.fieldBytes > maxFieldsBytes {
		return errUploadTooLarge
	}
	f.fields.Add(name, string(text))
	return err
}

// spoolFirst keeps the first value of a name, as url.Values.Get would find it.
func (f *uploadForm) spoolFirst(file **spool.File, content io.Reader) error {
	if *file != nil {
		return nil
	}
	*file = f.closing(f.spool.New())
	_, err := io.Copy(*file, content)
	return err
}
