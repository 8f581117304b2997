package handlers

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/site"
	"github.com/tallgrass/tallgrass/views/ui"
)

// Settings belong to a browser, not a player, so they need nothing stored here.
const (
	settingsCookie = "tallgrass_settings"
	languageCookie = "tallgrass_language"
	cardCookie     = "tallgrass_card" // says that a seat's card was used here, so the language may be someone else's
)

func readSettings(r *http.Request) (settings ui.Layout) {
	if cookie, err := r.Cookie(languageCookie); err == nil {
		settings.Language = cookie.Value
	}
	cookie, err := r.Cookie(settingsCookie)
	if err != nil {
		return settings
	}
	values, _ := url.ParseQuery(cookie.Value)
	settings.Quick, settings.KeysOff = values.Get("quick") == "on", values.Get("keys") != "on"
	if theme := ui.Theme(values.Get("theme")); theme == ui.Light || theme == ui.Dark {
		settings.Theme = theme
	}
	return settings
}

func showSettings(x *exchange) error { return x.renderDetour(site.SettingsPage()) }

func (s *server) saveSettings(x *exchange) error {
	values := url.Values{}
	for _, name := range []string{"quick", "keys", "theme"} {
		values.Set(name, x.field(name))
	}
	x.setCookie(settingsCookie, values.Encode(), cookieSeconds)
	return s.chooseLanguage(x)
}

// chooseLanguage is for this browser, and for its player's seats. An empty choice follows the browser again.
func (s *server) chooseLanguage(x *exchange) error {
	if tag := x.field("language"); tag != "" && locale.Named(tag) == nil {
		return refusal.New(refusal.BadInput, "settings.unknown-language", message.Quoted("Found", tag))
	} else if x.r.Form.Has("language") && tag != x.layout.Language {
		if err := s.Store.ChangeSeatsLanguage(x.ctx, x.device, x.language(tag).Tag.String()); err != nil {
			return err
		}
		x.setCookie(languageCookie, tag, ui.Choose(tag == "", -1, cookieSeconds))
	}
	return x.redirect(cmp.Or(ownPage(x.field("back")), "/"))
}

// language is the chosen one, or else the browser's.
func (x *exchange) language(chosen string) *locale.Language {
	if l := locale.Named(chosen); l != nil {
		return l
	}
	return locale.Match(x.r.Header.Get("Accept-Language"))
}

// renderDetour shows a page that players only step aside to, with the way back to where they were.
func (x *exchange) renderDetour(page templ.Component) error {
	x.layout.WayBack = ownPage(cmp.Or(x.r.URL.Query().Get("back"), x.r.Referer()))
	return x.render(http.StatusOK, page)
}

var sectionsToGoBackTo = []string{"games", "dexes", "shared", "lab", "account", "trainer", "challenges", "c", "daily", "trek", "clubs", "club"}

// ownPage keeps only the path and query of an address, so it cannot lead to
// another site. It is "" for a page that is not one to go back to.
func ownPage(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	page := path.Clean(parsed.EscapedPath())
	section, _, _ := strings.Cut(strings.TrimPrefix(page, "/"), "/")
	if !path.IsAbs(page) || !slices.Contains(sectionsToGoBackTo, section) {
		return ""
	}
	if query := parsed.Query().Encode(); query != "" {
		return page + "?" + query
	}
	return page
}
