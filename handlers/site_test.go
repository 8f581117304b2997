package handlers

import (
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/internal/locale"
)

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

func TestAgoCountsInTheLargestUnitThatHasPassed(t *testing.T) {
	const day = 24 * time.Hour
	for passed, want := range map[time.Duration]string{
		-time.Hour: "just now", 59 * time.Second: "just now", time.Minute: "1 minute ago", 200 * time.Minute: "3 hours ago",
		6 * day: "6 days ago", 29 * day: "4 weeks ago", 30 * day: "1 month ago", 800 * day: "2 years ago",
	} {
		if got := locale.English.Text(ago(passed)); got != want {
			t.Errorf("%s: got %q, want %q", passed, got, want)
		}
	}
}
