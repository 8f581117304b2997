package handlers

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"mime"
	"mime/multipart"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/tempfile"
)

const (
	transferTime = 5 * time.Minute  // for a large file on a slow line
	maxSilence   = 10 * time.Second // of a refused client, before its connection is closed

	maxFieldBytes  = 4 << 10  // more than any field accepts, so one that is cut here is still refused for its length
	maxFieldsBytes = 64 << 10 // all of them together
)

var errUploadTooLarge = errors.New("the upload is too large")

// uploadForm holds the two fields that may be large. The others go to the request's Form.
type uploadForm struct {
	file, text *tempfile.File // empty if they were not sent
	hasFile    bool
	fileName   string
}

// receive takes in an upload's form, and then calls read. The body goes to disk before it is
// parsed, since net/http holds a form's fields in memory: one that is slow to arrive holds up nobody.
func (s *server) receive(x *exchange, maxBody int64, read func(*uploadForm) error) error {
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	if x.r.ContentLength > maxBody {
		return errUploadTooLarge
	}
	if err := s.quota(x).checkBeforeReceiving(); err != nil {
		return err
	}
	return s.receiveBody(x, read)
}

// receiveBody is receive without its limits, for a form that is known to be small.
func (s *server) receiveBody(x *exchange, read func(*uploadForm) error) error {
	// Where deadlines cannot be moved, the server's own stay in force.
	_ = http.NewResponseController(x.w).SetReadDeadline(time.Now().Add(transferTime))
	x.allowTimeToAnswer(transferTime)
	body, form := s.temp.New(), &uploadForm{file: s.temp.New(), text: s.temp.New()}
	defer form.file.Close()
	defer form.text.Close()
	var to io.Writer = body
	if !isMultipart(x.r) {
		to = semicolonEscaper{body}
	}
	_, err := io.Copy(to, x.r.Body)
	if err == nil {
		err = s.withMemory(x, min(32*body.Size(), largeJob), func() error { return form.parse(x.r, body.Reader()) })
	}
	body.Close()
	_, isTooLong := errors.AsType[*http.MaxBytesError](err)
	_, isDiskError := errors.AsType[*fs.PathError](err)
	switch {
	case err == nil:
		return read(form)
	case isTooLong, errors.Is(err, multipart.ErrMessageTooLarge):
		return errUploadTooLarge
	case isDiskError, errors.Is(err, tempfile.ErrNoRoom):
		return errors.Join(tempfile.ErrNoRoom, err)
	case errors.Is(err, errBusy):
		return err
	}
	return unreadable(err)
}

func isMultipart(r *http.Request) bool {
	kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type"))
	return kind == "multipart/form-data"
}

// semicolonEscaper is for a plain form: ParseForm refuses bare semicolons, and a pasted CSV is full of them.
type semicolonEscaper struct{ to io.Writer }

func (e semicolonEscaper) Write(data []byte) (int, error) {
	_, err := e.to.Write(bytes.ReplaceAll(data, []byte(";"), []byte("%3B")))
	return len(data), err
}

// parse works on a copy of the request, so that nothing large stays in memory afterwards.
func (f *uploadForm) parse(r *http.Request, body io.Reader) (err error) {
	parsed := *r
	if parsed.Body = io.NopCloser(body); isMultipart(r) {
		// Fields get 10 MB more than this, which is room for the longest text. Larger files go to os.TempDir.
		err = parsed.ParseMultipartForm(8 << 20)
	} else {
		parsed.Body = http.MaxBytesReader(nil, parsed.Body, 3*dexfile.MaxBytes+maxFieldsBytes) // every byte may be escaped
		err = parsed.ParseForm()
	}
	if parsed.MultipartForm != nil {
		defer func() { _ = parsed.MultipartForm.RemoveAll() }() // what this leaves is removed at the next start
	}
	if err != nil {
		return err
	}
	if text := parsed.Form.Get("text"); strings.TrimSpace(text) != "" {
		if _, err := io.Copy(f.text, strings.NewReader(text)); err != nil {
			return err
		}
	}
	if file, header, err := parsed.FormFile("file"); err == nil {
		defer file.Close()
		f.hasFile, f.fileName = true, cutField(header.Filename)
		if _, err := io.Copy(f.file, file); err != nil {
			return err
		}
	}
	parsed.Form.Del("text")
	r.Form, err = smallFields(parsed.Form)
	return err
}

func smallFields(form url.Values) (url.Values, error) {
	small, size := url.Values{}, 0
	for name, values := range form {
		for _, value := range values {
			small.Add(cutField(name), cutField(value))
			if size += len(name) + min(len(value), maxFieldBytes); size > maxFieldsBytes {
				return nil, multipart.ErrMessageTooLarge
			}
		}
	}
	return small, nil
}

// cutField copies, since a part of a string keeps the whole in memory.
func cutField(text string) string { return strings.Clone(text[:min(len(text), maxFieldBytes)]) }

// drainBody sends the refusal of a request with a large body, and then reads what is left. Closing
// at once would reset the connection, and browsers and proxies that are still sending
// would report that in place of the answer.
func (s *server) drainBody(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// net/http deals with a small body by itself.
		if isSmall := r.ContentLength >= 0 && r.ContentLength <= formBody.limit; isSmall || r.Method == http.MethodGet || r.Method == http.MethodHead {
			site.ServeHTTP(w, r)
			return
		}
		// The site gets a copy, since net/http goes by its own request's Body.
		inner, answer, control := *r, s.hold(w), http.NewResponseController(w)
		site.ServeHTTP(answer, &inner)
		if answer.status < http.StatusBadRequest || control.EnableFullDuplex() != nil {
			answer.finish()
			return
		}
		w.Header().Set("Connection", "close")
		answer.finish() // with its length the answer is whole for the client, though this handler goes on
		buffer := make([]byte, 32<<10)
		for end, err := time.Now().Add(transferTime), control.Flush(); err == nil && time.Now().Before(end); {
			if err = control.SetReadDeadline(time.Now().Add(maxSilence)); err == nil {
				_, err = r.Body.Read(buffer)
			}
		}
	})
}
