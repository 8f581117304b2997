package art

import (
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
)

// looksOf makes a Pokédex of the species, as Normal types unless they say otherwise.
func looksOf(t *testing.T, species ...dex.Species) []Look {
	t.Helper()
	for i := range species {
		species[i].CaptureRate = 45
		if species[i].Types == nil {
			species[i].Types = []string{"Normal"}
		}
	}
	d, err := dex.New(species)
	if err != nil {
		t.Fatal(err)
	}
	var looks []Look
	for entry := range d.Len() {
		looks = append(looks, LookOf(d, entry))
	}
	return looks
}

func checkGrewFrom(t *testing.T, name string, earlier, later Look) {
	t.Helper()
	if !slices.Equal(earlier.traits[firstFamilyTrait:], later.traits[firstFamilyTrait:]) || later.size() <= earlier.size() {
		t.Errorf("%s is %s, after %s", name, later, earlier)
	}
}

func TestBuiltInStagesShareAFaceAndGrow(t *testing.T) {
	d := dex.National()
	for entry, s := range d.All() {
		if earlier, found := d.EarlierStage(entry); found {
			checkGrewFrom(t, s.Name, LookOf(d, earlier), LookOf(d, entry))
		}
	}
}

func TestInventedStagesShareABodyAndColorToo(t *testing.T) {
	looks := looksOf(t,
		dex.Species{Name: "Mossling", Types: []string{"Grass"}},
		dex.Species{Name: "Mossback", Types: []string{"Rock"}, EvolvesFrom: 1},
		dex.Species{Name: "Oldgrowth", Types: []string{"Ghost"}, EvolvesFrom: 2},
		dex.Species{Name: "Worldtree", Types: []string{"Dragon"}, EvolvesFrom: 3},
	)
	for i, later := range looks[1:] {
		checkGrewFrom(t, "an invented stage", looks[i], later)
		if later.kind != looks[0].kind || later.traits[colorTrait] != looks[0].traits[colorTrait] {
			t.Errorf("%s does not take after %s", later, looks[0])
		}
	}
}

func TestASpeciesLooksTheSameInEveryPokedex(t *testing.T) {
	for _, region := range dex.Regions() {
		for entry, s := range region.Dex().All() {
			if got, want := LookOf(region.Dex(), entry), LookOf(dex.National(), s.Number-1); got != want {
				t.Errorf("%s is %s in %s, and %s in the National Pokédex", s.Name, got, region.Name, want)
			}
		}
	}
}

func TestBuiltInSpeciesAreDrawnAsLabelled(t *testing.T) {
	for name, want := range map[string]string{
		"Pikachu": "mouse", "MEOWTH": "cat", "Ekans": "snake", "Wartortle": "turtle", "Charizard": "dragon", "Articuno": "phoenix",
	} {
		if got := kinds[looksOf(t, dex.Species{Name: name, Shape: dex.ShapeBall})[0].kind].name; got != want {
			t.Errorf("%s is a %s, want a %s", name, got, want)
		}
	}
}

func TestBadLabelsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"yeti: Mew": "unknown", "cat: Garfield": "unknown", "cat: Mew, Mew": "repeated", "toad: Bulbasaur": "Charmander has no kind",
	} {
		if _, err := parseLabels(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
