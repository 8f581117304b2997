package dexfile

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

// meaning is what a header says about its column.
type meaning struct {
	field Field
	rank  rank
	scale Scale // for a catch column: what the header suggests
}

// rank is how surely a header names its field.
type rank int

const (
	faint rank = iota // used only if the cells agree and nothing better is there
	weak              // used only if the cells agree
	usual
	exact
)

// meanings holds headers as foldKey leaves them, in English, Spanish, French,
// German and a little Italian and Portuguese.
var meanings = byWord(map[meaning]string{
	{FieldNumber, exact, ""}: `nationalnumber nationalno nationalid nationaldex nationaldexnumber nationaldexno
		nationalpokedexnumber natdex natno ndex dexnumber dexnum dexno dexnr dexid pokedexnumber pokedexnum pokedexno
		pokedexnr pokedexid speciesid numeropokedex numeronacional numeronational pokedexnummer nationalnummer`,
	{FieldNumber, usual, ""}: "number num numero nummer pokemonnumber pokemonno",
	{FieldNumber, weak, ""}:  "no nr n id dex nat national pokedex pokemonid entry entrynumber code",
	{FieldNumber, faint, ""}: "index idx pk",

	{FieldName, exact, ""}: "name englishname nameenglish nameen enname nameeng namesen namesenglish",
	{FieldName, usual, ""}: "names pokemonname speciesname displayname nombre nom nome naam nombrepokemon nomdupokemon",
	{FieldName, weak, ""}:  "pokemon identifier slug creature monster english",
	{FieldName, faint, ""}: "species especie espece internalname key title",

	{FieldForm, usual, ""}: "form forme forma formname formename variant variante alternateformname altform",

	{FieldType1, exact, ""}: `type1 typei typeone types0 type0 primarytype firsttype 1sttype maintype typeprimary pokemontype1
		tipo1 tipoprimario tipoprincipal typeprincipal typeprimaire typ1 primartyp erstertyp element1`,
	{FieldType1, usual, ""}: "type types typing pokemontype tipo tipos typ typen element elements elemento",
	{FieldType2, usual, ""}: `type2 typeii typetwo secondarytype secondtype 2ndtype subtype typesecondary othertype pokemontype2
		tipo2 tiposecundario typesecondaire typ2 sekundartyp zweitertyp zweittyp element2`,

	{FieldCatch, usual, ScaleRate}: "capturerate rareness",
	{FieldCatch, usual, ""}:        "catchrate fangrate ratiodecaptura tasadecaptura tauxdecapture",
	{FieldCatch, weak, ""}:         "catch capture captura cattura",
	{FieldCatch, faint, ""}:        "rate chance probability",

	{FieldBaseHP, exact, ""}: "basehp hpbase healthstat",
	{FieldBaseHP, usual, ""}: "hp hitpoints health healthpoints statshp stathp ps pv kp puntosdevida puntosdesalud pointsdevie vida salud kraftpunkte",
	{FieldColor, usual, ""}:  "color colour couleur farbe colore cor bodycolor maincolor pokedexcolor",
	{FieldShape, usual, ""}:  "shape bodyshape bodystyle silhouette silueta korperform",
})

func meaningOf(header string) meaning {
	key := foldKey(header)
	if key == "" {
		switch trim(header) {
		case "#", "№":
			return meaning{field: FieldNumber, rank: weak}
		case "%":
			return meaning{field: FieldCatch, rank: faint, scale: ScalePercent}
		}
	}
	m, known := meanings[key]
	if !known {
		m = guessMeaning(key, header)
	}
	if m.field == FieldCatch && (strings.Contains(header, "%") || containsAny(key, percentWords)) {
		m.scale = ScalePercent
	} else if m.field == FieldCatch && strings.Contains(key, "255") {
		m.scale = ScaleRate
	}
	return m
}

var (
	percentWords = []string{"percent", "pct", "prozent", "porcent", "pourcent", "0100"}
	catchWords   = []string{"catch", "captur", "cattura", "fang"}
	rateWords    = []string{"rat", "chance", "prob", "odds", "tasa", "taxa", "tasso", "taux", "indice", "quote", "wahrsch", "255"}
	typeDecoys   = []string{"weak", "strong", "strength", "resist", "immun", "against", "effect", "move", "attack", "egg", "tera", "debil", "faibl", "schwach"}
)

// guessMeaning reads headers of several words, such as "Base catch rate (0-255)".
func guessMeaning(key, header string) meaning {
	if containsAny(key, catchWords) && (containsAny(key, rateWords) || containsAny(key, percentWords)) {
		return meaning{field: FieldCatch, rank: weak}
	}
	if cut := strings.IndexAny(header, "(["); cut > 0 {
		if m, known := meanings[foldKey(header[:cut])]; known {
			m.rank = min(m.rank, weak)
			return m
		}
	}
	if _, last, dotted := strings.Cut(header, "."); dotted && meanings[foldKey(last)].field == FieldBaseHP {
		return meaning{field: FieldBaseHP, rank: weak}
	}
	if strings.HasPrefix(key, "name") || strings.HasSuffix(key, "name") {
		return meaning{field: FieldName, rank: faint}
	}
	return meaning{}
}

func foldKey(header string) string {
	const longest = 64
	if len(header) > longest {
		return ""
	}
	return dex.Fold(header)
}

// countFields counts the different fields that the headers name.
func countFields(headers []string) int {
	var fields []Field
	for _, header := range headers {
		if field := meaningOf(header).field; field != "" && !slices.Contains(fields, field) {
			fields = append(fields, field)
		}
	}
	return len(fields)
}

var colorByWord = byWord(map[dex.Color]string{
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

// shapeByWord also has the numbers and names that Pokémon Essentials uses.
var shapeByWord = byWord(map[dex.Shape]string{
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

func byWord[T comparable](wordsByValue map[T]string) map[string]T {
	values := map[string]T{}
	for value, words := range wordsByValue {
		for word := range strings.FieldsSeq(words) {
			values[word] = value
		}
	}
	return values
}

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
