package handlers

import (
	"cmp"
	"net/http"
	"net/url"

	"github.com/tallgrass/tallgrass/views/site"
	"github.com/tallgrass/tallgrass/views/ui"
)

// Settings belong to a browser, not a player, so they need nothing stored here.
const settingsCookie = "tallgrass_settings"

func readSettings(r *http.Request) ui.Settings {
	cookie, err := r.Cookie(settingsCookie)
	if err != nil {
		return ui.Settings{}
	}
	values, _ := url.ParseQuery(cookie.Value)
	settings := ui.Settings{Quick: values.Get("quick") == "on", KeysOff: values.Get("keys") != "on"}
	if theme := ui.Theme(values.Get("theme")); theme == ui.Light || theme == ui.Dark {
		settings.Theme = theme
	}
	return settings
}

func showSettings(x *exchange) error {
	return x.renderDetour(site.SettingsPage())
}

func saveSettings(x *exchange) error {
	values := url.Values{}
	for _, name := range []string{"quick", "keys", "theme"} {
		values.Set(name, x.field(name))
	}
	http.SetCookie(x.w, &http.Cookie{
		Name: settingsCookie, Value: values.Encode(), Path: "/", MaxAge: cookieSeconds,
		HttpOnly: true, SameSite: http.SameSiteLaxMode, Secure: x.client.https,
	})
	return x.redirect(cmp.Or(ownPage(x.field("back")), "/"))
}
