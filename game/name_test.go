package game

import (
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
)

func TestTrainerNames(t *testing.T) {
	for name, allowed := range map[string]bool{
		"A": true, "Zoë 🌾 李": true, strings.Repeat("é", 40): true, "\u200fנועה": true, "👩\u200d🌾": true,
		"": false, "  ": false, "\u200b": false, "a\nb": false, "\xff": false, strings.Repeat("a", 41): false,
		"\u3164": false, "\u2800\uFE0F": false, "\u0301": false, "Tess\u202E": false,
	} {
		if _, err := New(Setup{Trainer: name, Mode: Safari, Dex: dex.Kanto()}); (err == nil) != allowed {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

func TestEveryStoredNameOpensAndCanBeShown(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë 🌾 李":                          "Zoë 🌾 李",
		"👩\u200d🌾":                         "👩\u200d🌾",
		"\u3164":                           "Unnamed",
		"\u202Esset":                       "sset",
		"a\u2067\u3164\u2028b":             "a b",
		"Z" + strings.Repeat("\u0361", 30): "Z\u0361\u0361\u0361\u0361",
	} {
		g := start(t, Safari, "", dex.Kanto())
		if g.Trainer = name; g.Validate() != nil || ShownName(name) != want {
			t.Errorf("%q gives %v, and is shown as %q", name, g.Validate(), ShownName(name))
		}
	}
}
