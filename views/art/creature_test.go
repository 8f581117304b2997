package art

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
)

func TestEveryShapeColorAndTypeDraws(t *testing.T) {
	types := []string{"Cheese"}
	for _, group := range dex.National().Types() {
		types = append(types, group.Name)
	}
	for _, shape := range append(dex.Shapes(), "") {
		for _, color := range append(dex.Colors(), "") {
			for _, typeName := range types {
				name := fmt.Sprintf("%s %s %s", color, typeName, shape)
				checkSVG(t, name, looksOf(t, dex.Species{Name: name, Types: []string{typeName}, Shape: shape, Color: color})[0].SVG())
			}
		}
	}
}

func TestBuiltInSpeciesEachHaveTheirOwnSmallDrawing(t *testing.T) {
	const maxBytes = 12_000
	owners := map[string]string{}
	for entry, s := range dex.National().All() {
		svg := LookOf(dex.National(), entry).SVG()
		if again := LookOf(dex.National(), entry).SVG(); !bytes.Equal(svg, again) {
			t.Errorf("%s changed between drawings", s.Label())
		}
		if owner, taken := owners[string(svg)]; taken {
			t.Errorf("%s looks like %s", s.Label(), owner)
		}
		if len(svg) > maxBytes {
			t.Errorf("%s takes %d bytes", s.Label(), len(svg))
		}
		owners[string(svg)] = s.Label()
	}
}

func TestEveryBodyHasRoomForASecondType(t *testing.T) {
	for _, k := range kinds {
		for i, b := range k.bodies {
			if len(b.shoulders)+len(b.tails) == 0 {
				t.Errorf("body %d of the %s has neither shoulders nor a tail", i, k.name)
			}
		}
	}
}

func TestAShinyHasOtherColorsAndASparkle(t *testing.T) {
	for entry, s := range dex.National().All() {
		usual := LookOf(dex.National(), entry)
		if usual.Shiny().palette(colorTrait).color == s.Color {
			t.Errorf("a shiny %s is %s too", s.Name, s.Color)
		}
		if !strings.Contains(string(usual.Shiny().SVG()), string(sparkles)) || strings.Contains(string(usual.SVG()), string(sparkles)) {
			t.Errorf("the sparkle does not tell a shiny %s", s.Name)
		}
	}
}

func TestLegendsAloneAreLargestAndHaveASky(t *testing.T) {
	for entry, s := range dex.National().All() {
		look := LookOf(dex.National(), entry)
		sky, _ := look.Sky()
		if _, hasSky := Picture(sky); hasSky != s.IsLegend() || (look.size() > largestSize) != s.IsLegend() {
			t.Errorf("%s has the sky %q and the size %g", s.Name, sky, look.size())
		}
	}
}
