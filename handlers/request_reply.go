package handlers

import (
	"cmp"
	"encoding/csv"
	"io"
	"mime"
	"net/http"
	"strings"
	"unicode"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp"

	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/ui"
)

// render buffers the page, so that a failure halfway cannot send half of one.
func (x *exchange) render(status int, page templ.Component) error {
	if x.r.URL.Path != signInURL {
		x.takeFlash(signInFlash) // whoever walks away from that question must leave no code behind
	}
	buffer := templ.GetBuffer()
	defer templ.ReleaseBuffer(buffer)
	// uploads.js follows a redirect unseen, and only then opens the page that it led to.
	if x.r.Header.Get("X-Requested-With") != "XMLHttpRequest" {
		x.layout.Done = x.takeFlash(doneFlash)
	}
	if err := page.Render(ui.WithLayout(x.ctx, &x.layout), buffer); err != nil {
		return err
	}
	x.w.Header().Set("Content-Type", "text/html; charset=utf-8")
	x.varyByLanguage()
	x.keepForBack()
	x.w.WriteHeader(status)
	_, _ = x.w.Write(ui.WithoutDirectionControls(buffer.Bytes())) // a reader who has left needs no answer
	return nil
}

// keepForBack lets the browser keep a page that answers a form, such as a refusal: under no-store,
// Back could only offer to send the form again. It leaves out the pages that can hold a recovery code.
func (x *exchange) keepForBack() {
	if !x.posted() || x.r.URL.Path == signInURL || x.r.URL.Path == "/account/code" {
		return
	}
	x.w.Header().Set("Cache-Control", "private, no-cache")
}

// varyByLanguage marks a reply that is worded. The cookies choose the language too, and hide a player's page after signing out.
// A visitor's refused form has nothing to hide, and is still wanted for Back once the corrected one has set the cookie.
func (x *exchange) varyByLanguage() {
	x.w.Header().Set("Content-Language", locale.Of(x.ctx).Tag.String())
	x.w.Header().Add("Vary", ui.Choose(x.posted() && x.device == "", "Accept-Language", "Accept-Language, Cookie"))
}

func (x *exchange) redirect(path string) error {
	http.Redirect(x.w, x.r, path, http.StatusSeeOther)
	return nil
}

// refresh answers a poll from a page that is out of date as a whole.
func (x *exchange) refresh() error {
	x.w.Header().Set("HX-Refresh", "true")
	x.w.WriteHeader(http.StatusNoContent)
	return nil
}

// leadsTo answers a GET of an address that only takes forms, as from the browser's history.
func leadsTo(path string) handler {
	return func(x *exchange) error { return x.redirect(path) }
}

const (
	csvType  = "text/csv; charset=utf-8"
	textType = "text/plain; charset=utf-8"
)

// download streams a file, so that many large ones at once take little memory.
func (x *exchange) download(name, contentType string, write func(io.Writer) error) error {
	x.w.Header().Set("Content-Type", contentType)
	x.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
	_ = write(x.w) // what is written is at hand already, so only the reader's leaving can fail it
	return nil
}

// fileName keeps the letters and digits of a player's text.
func fileName(text, suffix string) string {
	words := strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return strings.ToLower(strings.Join(append([]string{"tallgrass"}, words...), "-")) + suffix
}

// downloadCSV sends rows, the header first. Players' text in them needs dexfile.SpreadsheetText.
func (x *exchange) downloadCSV(name string, rows [][]string) error {
	return x.download(name, csvType, func(w io.Writer) error {
		_, err := io.WriteString(w, "\uFEFF") // the byte-order mark is how Excel knows UTF-8
		return cmp.Or(err, csv.NewWriter(w).WriteAll(rows))
	})
}

// Most replies use the fastest level. NewWrapper fails only on a level that gzip lacks.
var (
	compressed, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(1))
	tightGzip, _  = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(7))
)

// compressTightly is for the few replies whose size counts for more than the server's time.
func (x *exchange) compressTightly(reply func() error) (err error) {
	outer := x.w
	defer func() { x.w = outer }()
	outer.Header().Del("Vary") // or both wrappers would name Accept-Encoding
	tightGzip(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		x.w = w
		err = reply()
	}))(outer, x.r)
	return err
}
