package art

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
)

func TestLookRoundTrips(t *testing.T) {
	for entry, s := range dex.National().All() {
		want := LookOf(dex.National(), entry)
		if got, ok := ParseLook(want.String()); !ok || got != want {
			t.Errorf("%s: ParseLook(%q) = %q, %t", s.Label(), want, got, ok)
		}
	}
}

func TestParseLookRefusesJunk(t *testing.T) {
	good := Look{}.String()
	name, spelled, _ := strings.Cut(good, "-")
	for _, junk := range []string{
		"", good[1:], good + "0", good + ".svg",
		name + "-z" + spelled[1:], // there are not that many colours
		spelled, name + "-0A" + spelled[2:], name + "-0<" + spelled[2:], name + "-0/" + spelled[2:], name + "-é" + spelled[2:],
	} {
		if _, ok := ParseLook(junk); ok {
			t.Errorf("ParseLook(%q) accepted it", junk)
		}
	}
}

func TestAnyAcceptedLookDraws(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 2000 {
		text := []byte(kinds[i%len(kinds)].name + "-")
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
		if got := kinds[looksOf(t, dex.Species{Name: "Tuft", Shape: shape})[0].kind].shape; got != shape {
			t.Errorf("shape %s is drawn as %s", shape, got)
		}
	}
	for _, color := range dex.Colors() {
		if got := pick(looksOf(t, dex.Species{Name: "Tuft", Color: color})[0], colorTrait, palettes).color; got != color {
			t.Errorf("colour %s is drawn as %s", color, got)
		}
	}
	for _, group := range dex.National().Types() {
		look := looksOf(t, dex.Species{Name: "Tuft", Types: []string{strings.ToUpper(group.Name)}})[0]
		if got := pick(look, firstTypeTrait, features).typeName; !strings.EqualFold(got, group.Name) {
			t.Errorf("type %s is drawn as %s", group.Name, got)
		}
	}
}

func TestUserTextStaysOut(t *testing.T) {
	const text = `"><script>Zebedee`
	look := looksOf(t, dex.Species{Name: text, Form: text, Types: []string{text, text}, Description: text})[0]
	checkSVG(t, look.String(), look.SVG())
	if bytes.Contains(look.SVG(), []byte("ebedee")) || strings.Trim(look.String(), digits+"-") != "" {
		t.Errorf("the text shows in %s: %s", look, look.SVG())
	}
}

func TestATypeLooksTheSameInAnyLanguage(t *testing.T) {
	if featureIndex("Feu") != featureIndex("Fire") || featureIndex("みず") != featureIndex("Water") {
		t.Error("a type in another language is drawn as an invented one")
	}
}
