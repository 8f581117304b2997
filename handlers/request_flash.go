package handlers

import (
	"cmp"
	"net/http"

	"github.com/gorilla/sessions"
)

// flash is a text that one request leaves in the browser for a later one. It is
// what lets a form be answered by a redirect, so that reloading repeats nothing.
type flash string

const (
	doneFlash      flash = "done"       // what was just done
	newCodeFlash   flash = "new_code"   // a recovery code, on its way to be shown
	signInFlash    flash = "sign_in"    // a typed code, while a question about it is open
	wrongCodeFlash flash = "wrong_code" // a mistyped code, on its way back into its field
)

// newFlashStore signs for ten minutes, in cookies that go when the browser closes.
func newFlashStore(key []byte) *sessions.CookieStore {
	store := sessions.NewCookieStore(key)
	store.MaxAge(10 * 60)
	store.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode}
	return store
}

// readFlash returns "" for one that is missing, old or damaged. Each has a session of its own, apart from the player's.
func (x *exchange) readFlash(name flash) (text string, session *sessions.Session) {
	session, _ = x.cookies.flashes.New(x.r, x.cookies.name+"_"+string(name))
	session.Options.Secure = x.client.https
	for _, value := range session.Flashes() {
		text, _ = value.(string)
	}
	return text, session
}

// takeFlash reads a flash and removes it.
func (x *exchange) takeFlash(name flash) string {
	text, session := x.readFlash(name)
	if text != "" {
		session.Options.MaxAge = -1
		_ = session.Save(x.r, x.w) // an empty session always encodes
	}
	return text
}

func (x *exchange) redirectWith(path string, name flash, text string) error {
	_, session := x.readFlash(name)
	session.AddFlash(text)
	if err := session.Save(x.r, x.w); err != nil {
		return err
	}
	return x.redirect(path)
}

// done redirects to a page outside a game, which says once what was done. A
// program's bare request gets no flash: it may keep only the last cookie that it saw.
func (x *exchange) done(path, text string) error {
	if cmp.Or(x.field("player"), x.field(gamesField), x.field("seen"), x.field("version")) == "" {
		return x.redirect(path)
	}
	return x.redirectWith(path, doneFlash, text)
}
