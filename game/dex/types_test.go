package dex_test

import (
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
)

func TestTypesInOtherLanguages(t *testing.T) {
	for written, want := range map[string]string{"FIRE": "Fire", "Feu": "Fire", "electrik": "Electric", "どく": "Poison", "불꽃": "Fire", "Cosmic": "Cosmic"} {
		if got, known := dex.StandardType(written); got != want || known == (written == "Cosmic") {
			t.Errorf("StandardType(%q) = %q, %t; want %q", written, got, known, want)
		}
	}
}

func TestOnlyNewEntriesMoveToTheirTypesHabitat(t *testing.T) {
	stored := dex.Species{Types: []string{"Eau"}}
	if dex.HabitatOfType("Eau") != dex.Lake || stored.Habitat() != dex.Marsh {
		t.Errorf("a new Eau lives in the %s, and a stored one in the %s", dex.HabitatOfType("Eau"), stored.Habitat())
	}
}
