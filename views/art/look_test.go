package art

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
)

func TestLookRoundTrips(t *testing.T) {
	for _, s := range dex.National().All() {
		want := LookOf(s)
		if got, ok := ParseLook(want.String()); !ok || got != want {
			t.Errorf("%s: ParseLook(%q) = %q, %t", s.Label(), want, got, ok)
		}
	}
}

func TestParseLookRefusesJunk(t *testing.T) {
	good := Look{}.String()
	for _, junk := range []string{
		"", good[1:], good + "0", good + ".svg",
		"z" + good[1:], // there are not that many shapes
		"0A" + good[2:], "0<" + good[2:], "0/" + good[2:], "é" + good[2:],
	} {
		if _, ok := ParseLook(junk); ok {
			t.Errorf("ParseLook(%q) accepted it", junk)
		}
	}
}

func TestAnyAcceptedLookDraws(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		var text []byte
		for _, count := range choices {
			text = append(text, digits[random.IntN(count)])
		}
		look, ok := ParseLook(string(text))
		if !ok || look.String() != string(text) {
			t.Fatalf("ParseLook(%q) = %q, %t", text, look, ok)
		}
		checkSVG(t, look.String(), look.SVG())
	}
}

func TestLookFollowsTheSpecies(t *testing.T) {
	for _, shape := range dex.Shapes() {
		if got := pick(LookOf(dex.Species{Shape: shape}), shapeTrait, plans).shape; got != shape {
			t.Errorf("shape %s is drawn as %s", shape, got)
		}
	}
	for _, color := range dex.Colors() {
		if got := pick(LookOf(dex.Species{Color: color}), colorTrait, palettes).color; got != color {
			t.Errorf("colour %s is drawn as %s", color, got)
		}
	}
	for _, group := range dex.National().Types() {
		look := LookOf(dex.Species{Types: []string{strings.ToUpper(group.Name)}})
		if got := pick(look, firstTypeTrait, features).typeName; !strings.EqualFold(got, group.Name) {
			t.Errorf("type %s is drawn as %s", group.Name, got)
		}
	}
}

func TestUserTextStaysOut(t *testing.T) {
	const text = `"><script>Zebedee`
	look := LookOf(dex.Species{Name: text, Form: text, Types: []string{text, text}, Shape: text, Color: text})
	checkSVG(t, look.String(), look.SVG())
	if bytes.Contains(look.SVG(), []byte("ebedee")) || strings.Trim(look.String(), digits) != "" {
		t.Errorf("the text shows in %s: %s", look, look.SVG())
	}
}
