package handlers

import (
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/tallgrass/tallgrass/views"
)

// Settings belong to a browser, not a player, so they need nothing stored here.
const settingsCookie = "tallgrass_settings"

func readSettings(r *http.Request) views.Settings {
	cookie, err := r.Cookie(settingsCookie)
	if err != nil {
		return views.Settings{}
	}
	values, _ := url.ParseQuery(cookie.Value)
	settings := views.Settings{Quick: values.Get("quick") == "on", KeysOff: values.Get("keys") != "on"}
	if theme := views.Theme(values.Get("theme")); theme == views.Light || theme == views.Dark {
		settings.Theme = theme
	}
	return settings
}

func showSettings(x *exchange) error {
	return x.render(http.StatusOK, views.SettingsPage(gamePageOrHome(x.r.Referer())))
}

func saveSettings(x *exchange) error {
	values := url.Values{}
	for _, name := range []string{"quick", "keys", "theme"} {
		values.Set(name, x.field(name))
	}
	http.SetCookie(x.w, &http.Cookie{
		Name: settingsCookie, Value: values.Encode(), Path: "/", MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: x.origin.https,
	})
	return x.redirect(gamePageOrHome(x.field("back")))
}

// gamePageOrHome keeps only the path of an address, so it cannot lead to another site.
func gamePageOrHome(address string) string {
	if parsed, err := url.Parse(address); err == nil {
		if page := path.Clean(parsed.EscapedPath()); strings.HasPrefix(page, "/games/") {
			return page
		}
	}
	return "/"
}
