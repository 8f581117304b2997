package art

import (
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
)

func TestPictures(t *testing.T) {
	var habitats, balls []string
	for _, ball := range capture.Balls() {
		balls = append(balls, string(ball))
	}
	for _, habitat := range dex.Habitats() {
		habitats = append(habitats, string(habitat))
	}
	for _, group := range []struct {
		folder   string
		names    []string
		maxBytes int
	}{
		{"", []string{"logo"}, 1000},
		{"", []string{"trophy", "lost"}, 4000},
		{"scenes/", habitats, 4000},
		{"skies/", strings.Fields("blaze storm aurora stars"), 2000},
		{"balls/", balls, 1000},
		{"farm/", strings.Fields("ground farmland cattlefarm cow employee farmer feeder employee-rest farmer-rest feeder-rest"), 4000},
		{"icons/", strings.Fields("hunt pokedex inventory types farm shop journal quit"), 1000},
	} {
		for _, name := range group.names {
			name = group.folder + name
			svg, ok := Picture(name)
			if !ok || len(svg) > group.maxBytes {
				t.Fatalf("Picture(%q) = %d bytes, %t; want at most %d", name, len(svg), ok, group.maxBytes)
			}
			checkSVG(t, name, svg)
		}
	}
}

func TestUnknownPictures(t *testing.T) {
	for _, name := range []string{"", "balls", "logo.svg", "balls/../logo", "/logo"} {
		if _, ok := Picture(name); ok {
			t.Errorf("Picture(%q) exists", name)
		}
	}
}

func TestVersionIsShort(t *testing.T) {
	if v := Version(); len(v) != 8 || strings.Trim(v, digits) != "" {
		t.Errorf("Version() = %q", v)
	}
}

var allowedElements = strings.Fields("svg g defs use path circle ellipse rect clipPath pattern linearGradient stop")

// checkSVG wants well-formed SVG that needs nothing a content policy could forbid.
func checkSVG(t *testing.T, name string, svg []byte) {
	t.Helper()
	if !bytes.HasPrefix(svg, []byte(`<svg xmlns="http://www.w3.org/2000/svg" viewBox=`)) || bytes.ContainsAny(svg, "{%") {
		t.Fatalf("%s is not a finished SVG: %s", name, svg)
	}
	ids := map[string]bool{}
	decoder := xml.NewDecoder(bytes.NewReader(svg))
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if element, ok := token.(xml.StartElement); ok {
			checkElement(t, name, element, ids)
		}
	}
}

// checkElement also adds the element's id to those seen so far.
func checkElement(t *testing.T, name string, element xml.StartElement, ids map[string]bool) {
	t.Helper()
	if !slices.Contains(allowedElements, element.Name.Local) {
		t.Fatalf("%s has a <%s>", name, element.Name.Local)
	}
	seen := map[string]bool{}
	for _, attr := range element.Attr {
		key, value := attr.Name.Local, attr.Value
		target := strings.Trim(strings.TrimPrefix(value, "url"), "(#)")
		switch {
		case seen[key], key == "style", strings.HasPrefix(key, "on"), key == "id" && ids[value]:
			t.Fatalf("%s has a forbidden or repeated %s=%q", name, key, value)
		case key == "id":
			ids[value] = true
		case (key == "href" || strings.HasPrefix(value, "url")) && !ids[target]:
			t.Fatalf("%s refers to %q, which it does not hold", name, value)
		}
		seen[key] = true
	}
}
