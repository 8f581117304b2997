package handlers

import (
	"cmp"
	"net/http"

	"github.com/gorilla/securecookie"
)

// note is a text that one request leaves in the browser for a later one. It is
// what lets a form be answered by a redirect, so that reloading repeats nothing.
type note string

const (
	doneNote    note = "done"     // what was just done
	newCodeNote note = "new_code" // a recovery code, on its way to be shown
	signInNote  note = "sign_in"  // a typed code, while a question about it is open
)

const noteSeconds = 10 * 60

// notes keeps each note in a signed cookie of its own.
type notes struct {
	codec  *securecookie.SecureCookie
	prefix string
}

func newNotes(key []byte, prefix string) *notes {
	return &notes{securecookie.New(key, nil).MaxAge(noteSeconds).SetSerializer(securecookie.JSONEncoder{}), prefix + "_"}
}

func (x *exchange) noteCookie(n note, value string, seconds int) *http.Cookie {
	return &http.Cookie{
		Name: x.notes.prefix + string(n), Value: value, Path: "/", MaxAge: seconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: x.client.https,
	}
}

// redirectWith leaves a note for the page that it leads to.
func (x *exchange) redirectWith(path string, n note, text string) error {
	value, err := x.notes.codec.Encode(string(n), text)
	if err != nil {
		return err
	}
	http.SetCookie(x.w, x.noteCookie(n, value, 0)) // gone when the browser closes
	return x.redirect(path)
}

// readNote returns "" for a note that is missing, old or damaged.
func (x *exchange) readNote(n note) (text string) {
	if cookie, err := x.r.Cookie(x.notes.prefix + string(n)); err == nil {
		_ = x.notes.codec.Decode(string(n), cookie.Value, &text)
	}
	return text
}

// takeNote reads a note for the last time.
func (x *exchange) takeNote(n note) string {
	text := x.readNote(n)
	if text != "" {
		http.SetCookie(x.w, x.noteCookie(n, "", -1))
	}
	return text
}

// done redirects to a page outside a game, which says once what was done. A
// program's bare request gets no note: it may keep only the last cookie that it saw.
func (x *exchange) done(path, text string) error {
	if cmp.Or(x.field("player"), x.field(gamesField), x.field("seen"), x.field("version")) == "" {
		return x.redirect(path)
	}
	return x.redirectWith(path, doneNote, text)
}
