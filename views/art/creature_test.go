package art

import (
	"bytes"
	"fmt"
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
				s := dex.Species{Name: name, Types: []string{typeName}, Shape: shape, Color: color}
				checkSVG(t, name, LookOf(s).SVG())
			}
		}
	}
}

func TestBuiltInSpeciesEachHaveTheirOwnDrawing(t *testing.T) {
	owners := map[string]string{}
	for _, s := range dex.National().All() {
		svg := LookOf(s).SVG()
		if again := LookOf(s).SVG(); !bytes.Equal(svg, again) {
			t.Errorf("%s changed between drawings", s.Label())
		}
		if owner, taken := owners[string(svg)]; taken {
			t.Errorf("%s looks like %s", s.Label(), owner)
		}
		owners[string(svg)] = s.Label()
	}
}

func TestEveryBodyHasRoomForASecondType(t *testing.T) {
	for _, p := range plans {
		for i, b := range p.bodies {
			if len(b.shoulders)+len(b.tails) == 0 {
				t.Errorf("%s body %d has neither shoulders nor a tail", p.shape, i)
			}
		}
	}
}
