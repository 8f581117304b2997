package field

import (
	"fmt"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

// choices are the values of a field that has only a few, by the words for them.
type choices[T comparable] struct {
	byWord     map[string]T
	errUnknown error
}

// newChoices takes each value's words as dex.Fold leaves them.
func newChoices[T comparable](noun string, wordsByValue map[T]string) choices[T] {
	c := choices[T]{byWord: map[string]T{}, errUnknown: fmt.Errorf("the game has no such %s, so it was left out", noun)}
	for value, words := range wordsByValue {
		for word := range strings.FieldsSeq(words) {
			c.byWord[word] = value
		}
	}
	return c
}

func (c choices[T]) read(into *T, text string) error {
	value, known := c.byWord[dex.Fold(text)]
	if !known {
		return c.errUnknown
	}
	*into = value
	return nil
}

var colors = newChoices("colour", map[dex.Color]string{
	dex.ColorBlack:  "black negro noir schwarz",
	dex.ColorBlue:   "blue azul bleu blau",
	dex.ColorBrown:  "brown marron brun braun",
	dex.ColorGray:   "gray grey gris grau",
	dex.ColorGreen:  "green verde vert grun",
	dex.ColorPink:   "pink rosa rose",
	dex.ColorPurple: "purple morado violet violett lila",
	dex.ColorRed:    "red rojo rouge rot",
	dex.ColorWhite:  "white blanco blanc weiß weiss",
	dex.ColorYellow: "yellow amarillo jaune gelb",
})

// shapes also has the numbers and names that Pokémon Essentials uses.
var shapes = newChoices("shape", map[dex.Shape]string{
	dex.ShapeBall:      "ball 1 head headonly",
	dex.ShapeSquiggle:  "squiggle 2 serpentine serpentinebody",
	dex.ShapeFish:      "fish 3 finned withfins",
	dex.ShapeArms:      "arms 4 headarms",
	dex.ShapeBlob:      "blob 5 headbase",
	dex.ShapeUpright:   "upright 6 bipedaltail bipedaltailed",
	dex.ShapeLegs:      "legs 7 headlegs",
	dex.ShapeQuadruped: "quadruped 8",
	dex.ShapeWings:     "wings 9 winged twowings",
	dex.ShapeTentacles: "tentacles 10 multiped severallimbs",
	dex.ShapeHeads:     "heads 11 multibody multiplebodies",
	dex.ShapeHumanoid:  "humanoid 12 bipedal bipedaltailless",
	dex.ShapeBugWings:  "bugwings 13 multiwinged fourwings",
	dex.ShapeArmor:     "armor armour 14 insectoid",
})
