package handlers

import "testing"

func TestSettingsLeadBackOnlyToThisSite(t *testing.T) {
	v := newVisitor(t)
	for back, want := range map[string]string{"//elsewhere.example/games/a": "/games/a", "https://elsewhere.example": "/", "/games/../../%5Cx": "/"} {
		if got := v.Post("/settings", "quick=on&theme=dark&back="+back).Location(); got != want {
			t.Errorf("%s: got %s", back, got)
		}
	}
	if !v.Get("/").Has("html[data-theme=dark][data-quick][data-keys-off]") {
		t.Error("the settings were not kept")
	}
}

func TestHelpAndSettingsLeadBackToThePageWithItsFilters(t *testing.T) {
	v := newVisitor(t)
	for _, page := range []string{v.start("mode=safari") + "/pokedex?q=mr+mime&show=missing", "/lab?ball=ultra&entry=150", "/trainer?month=2026-05", "/challenges", v.host(""), "/trek", "/daily", "/daily/2026-06-01"} {
		v.Header.Set("Referer", "http://tallgrass.home"+page)
		help := v.Get("/help")
		v.Header.Set("Referer", "http://tallgrass.home/help")
		settings := v.Get(help.Find("main a[href^='/settings']").AttrOr("href", ""))
		saved := v.Post("/settings", settings.FieldsOf("#save-settings").Encode()).Location()
		for _, got := range []string{help.Find("#way-back").AttrOr("href", ""), settings.Find("#way-back").AttrOr("href", ""), saved} {
			if got != page {
				t.Errorf("got %s, want %s", got, page)
			}
		}
	}
	if v.Get("/help").Has("#way-back") {
		t.Error("the help leads back to itself")
	}
}
