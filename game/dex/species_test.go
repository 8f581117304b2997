package dex_test

import (
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func TestNewRefusesWhatAPokedexCannotHold(t *testing.T) {
	normal := []string{"Normal"}
	for want, species := range map[string][]dex.Species{
		"at least one":     nil,
		"at most 50000":    make([]dex.Species, dex.MaxEntries+1),
		"name is empty":    {{Name: " ", Types: normal}},
		"longer than 80":   {{Name: strings.Repeat("é", 81), Types: normal}},
		"one or two types": {{Name: "Tuft"}},
		"must be 0 to 255": {{Name: "Tuft", Types: normal, CaptureRate: 256}},
		"not a habitat":    {{Name: "Tuft", Types: normal, Home: "moon"}},
		"longer than 500":  {{Name: "Tuft", Types: normal, Description: strings.Repeat("é", 501)}},
	} {
		if _, err := dex.New(species); err == nil || !strings.Contains(locale.English.Error(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
