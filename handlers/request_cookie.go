package handlers

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"net/http"

	"github.com/gorilla/securecookie"
	"github.com/gorilla/sessions"

	"github.com/tallgrass/tallgrass/db"
)

// cookieSeconds is the longest that browsers keep a cookie. Visits renew it.
const cookieSeconds = 400 * 24 * 60 * 60

const deviceKey = "device"

// cookies keeps a device's random id, signed, in the browser.
type cookies struct {
	store *sessions.CookieStore
	name  string
	notes *notes
}

func newCookies(key []byte) *cookies {
	store := sessions.NewCookieStore(key)
	store.Options = &sessions.Options{Path: "/", HttpOnly: true, SameSite: http.SameSiteLaxMode}
	store.MaxAge(cookieSeconds)
	store.Codecs[0].(*securecookie.SecureCookie).SetSerializer(deviceSerializer{})
	// Cookies ignore ports, so two servers on one host need names of their own.
	name := fmt.Sprintf("tallgrass_%.3x", sha256.Sum256(key))
	return &cookies{store: store, name: name, notes: newNotes(key, name)}
}

// device returns "" for a missing or bad cookie: that is a new visitor.
func (c *cookies) device(r *http.Request) db.Device {
	session, _ := c.store.New(r, c.name)
	device, _ := session.Values[deviceKey].(db.Device)
	return device
}

// keep sets or renews the cookie, and with no device removes it.
func (c *cookies) keep(x *exchange) error {
	session := sessions.NewSession(c.store, c.name)
	session.Values[deviceKey] = x.device
	session.Options = new(*c.store.Options)
	session.Options.Secure = x.client.https
	if x.device == "" {
		session.Options.MaxAge = -1
	}
	return c.store.Save(x.r, x.w, session)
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
