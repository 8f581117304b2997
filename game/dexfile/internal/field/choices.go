package field

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// choices are the values of a field that has only a few, by the words for them.
type choices[T comparable] struct {
	byWord     map[string]T
	errUnknown error
}

func newChoices[T comparable](noun string, wordsByValue map[T]string) choices[T] {
	c := choices[T]{byWord: map[string]T{}, errUnknown: fmt.Errorf("the game has no such %s, so it was left out", noun)}
	for value, words := range wordsByValue {
		for word := range strings.FieldsSeq(words) {
			c.byWord[dex.Fold(word)] = value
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

// habitats also has the places that Pokémon Essentials and PokéAPI use.
var habitats = newChoices("habitat", map[dex.Habitat]string{
	dex.Meadow: "meadow grassland grass field plain prairie savanna farm garden urban city town pradera prado wiese",
	dex.Forest: "forest wood woodland jungle rainforest bosque selva foret wald foresta floresta",
	dex.Lake:   "lake sea ocean river pond water watersedge beach coast shore reef lago mar lac mer see meer",
	dex.Cave:   "cave cavern underground mine roughterrain rough desert cueva grotte hohle grotta caverna",
	dex.Marsh:  "marsh marshes swamp bog wetland fen pantano marais sumpf palude",
	dex.Peaks:  "peak mountain volcano volcanoes hill cliff highland montana montagne berg gebirge montagna",
	dex.Ruins:  "ruin rare temple ruina ruine ruinen rovine",
})

var errNoSuchHabitat = errors.New("the habitats are Meadow, Forest, Lake, Cave, Marsh, Peaks and Ruins, so this one goes by its type")

// readHabitat takes the first place that it knows, as in "Dark caves and forests".
func readHabitat(s *dex.Species, text string) error {
	const mostWords = 8
	words := strings.FieldsFunc(cell.Shorten(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range words[:min(len(words), mostWords)] {
		word = dex.Fold(word)
		if s.Home = cmp.Or(habitats.byWord[word], habitats.byWord[strings.TrimSuffix(word, "s")]); s.Home != dex.Anywhere {
			return nil
		}
	}
	return errNoSuchHabitat
}

var answers = newChoices("answer", map[bool]string{
	true:  "yes y true t 1 x si sim oui ja verdadero vrai wahr vero verdadeiro はい 是 예",
	false: "no n false f 0 non nao nein falso faux falsch いいえ 否 아니요 normal ordinary regular standard common uncommon rare veryrare",
})

// IsLegendWord spots "Legendary", "Sub-legendary", "Mythical" and the like.
func IsLegendWord(text string) bool {
	word := strings.TrimPrefix(dex.Fold(text), "sub")
	return strings.HasPrefix(word, "legend") || strings.HasPrefix(word, "myth")
}

func readLegend(s *dex.Species, text string) error {
	isLegend := IsLegendWord(text) || strings.ContainsAny(text, "✓✔☑✅★⭐○")
	if !isLegend && answers.read(&isLegend, strings.TrimSuffix(text, ".0")) != nil {
		return errors.New("this is neither yes nor no, so it was left out")
	}
	s.Legend = &isLegend
	return nil
}

// SaysLegend reports whether a cell under a legend's header says yes.
func SaysLegend(text string) bool {
	var s dex.Species
	return readLegend(&s, text) == nil && s.IsLegend()
}

// IsAnswer reports whether a cell only says yes or no.
func IsAnswer(text string) bool { return answers.read(new(bool), text) == nil }
