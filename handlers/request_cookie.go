package handlers

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/views/ui"
)

// cookieSeconds is the longest that browsers keep a cookie. Visits renew it.
const cookieSeconds = 400 * 24 * 60 * 60

const deviceKey = "device"

// cookies keeps a device's random id, signed, in the browser.
type cookies struct {
	store, flashes *sessions.CookieStore
	name           string
	today          *securecookie.SecureCookie // reads only a cookie that is less than a day old
}

func newCookies(key []byte) *cookies {
	store := sessions.NewCookieStore(key)
	store.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode}
	store.MaxAge(cookieSeconds)
	store.Codecs[0].(*securecookie.SecureCookie).SetSerializer(deviceSerializer{})
	// Cookies ignore ports, so two servers on one host need names of their own.
	name := fmt.Sprintf("tallgrass_%.3x", sha256.Sum256(key))
	today := securecookie.New(key, nil).MaxAge(24 * 60 * 60).SetSerializer(deviceSerializer{})
	return &cookies{store: store, name: name, today: today, flashes: newFlashStore(key)}
}

// device returns "" for a missing or bad cookie: that is a new visitor.
func (c *cookies) device(r *http.Request) db.Device {
	session, _ := c.store.New(r, c.name)
	device, _ := session.Values[deviceKey].(db.Device)
	return device
}

// keep sets the cookie, and with no device removes it. It renews one only once a
// day, since a new value makes the browser drop the pages that it kept for Back.
func (c *cookies) keep(x *exchange) error {
	if sent, err := x.r.Cookie(c.name); err == nil {
		values := map[any]any{}
		if c.today.Decode(c.name, sent.Value, &values) == nil && values[deviceKey] == x.device {
			return nil
		}
	}
	if _, err := x.r.Cookie(visitorCookie); err == nil {
		x.setCookie(visitorCookie, "", -1)
	}
	session := sessions.NewSession(c.store, c.name)
	session.Values[deviceKey] = x.device
	session.Options = new(*c.store.Options)
	session.Options.Secure = x.client.https
	if x.device == "" {
		session.Options.MaxAge = -1
	}
	return c.store.Save(x.r, x.w, session)
}

// setCookie is for one that needs no signature. With 0 seconds, it lasts until the browser closes.
func (x *exchange) setCookie(name, value string, seconds int) {
	http.SetCookie(x.w, &http.Cookie{Name: name, Value: value, Path: "/", MaxAge: seconds, HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: x.client.https})
}

// deviceSerializer writes the id as it is, at a fifth of gob's cost.
type deviceSerializer struct{}

var errNotASession = errors.New("not a session's values")

func (deviceSerializer) Serialize(source any) ([]byte, error) {
	values, ok := source.(map[any]any)
	if !ok {
		return nil, errNotASession
	}
	device, _ := values[deviceKey].(db.Device)
	return []byte(device), nil
}

func (deviceSerializer) Deserialize(source []byte, target any) error {
	values, ok := target.(*map[any]any)
	if !ok {
		return errNotASession
	}
	(*values)[deviceKey] = db.Device(source)
	return nil
}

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
	if cmp.Or(x.field("player"), x.field(gamesField), x.field("seen"), x.field("version"), x.field(ui.OnceFieldName)) == "" {
		return x.redirect(path)
	}
	return x.redirectWith(path, doneFlash, text)
}
