package handlers

import (
	"bytes"
	"errors"
	"io"
	"mime/multipart"
	"net/http"
)

const maxFormParts = 1_000

// sentFile is an upload's file. Its name is empty if none was chosen.
type sentFile struct {
	name    string
	content []byte
}

// parseUpload reads a form of either encoding, and holds its file once. At its peak
// ParseMultipartForm holds a file three times over, or else needs a folder to write to.
func (x *exchange) parseUpload() error {
	if err := x.r.ParseForm(); err != nil {
		return unreadable(err)
	}
	parts, err := x.r.MultipartReader()
	if errors.Is(err, http.ErrNotMultipart) {
		return nil
	}
	for read := 0; err == nil && read < maxFormParts; read++ {
		var part *multipart.Part
		// Only the bare io.EOF is the form's end: a form that is cut off wraps it.
		if part, err = parts.NextPart(); err == io.EOF { //nolint:errorlint // see above
			return nil
		} else if err == nil {
			err = x.readPart(part)
		}
	}
	return unreadable(err)
}

func (x *exchange) readPart(part *multipart.Part) (err error) {
	var content bytes.Buffer
	switch {
	case part.FileName() == "":
		_, err = content.ReadFrom(part)
		x.r.Form.Add(part.FormName(), content.String())
	case part.FormName() == "file" && x.file.name == "":
		content.Grow(int(max(x.r.ContentLength, 0)) + bytes.MinRead)
		_, err = content.ReadFrom(part)
		x.file = sentFile{part.FileName(), content.Bytes()}
	}
	return err
}
