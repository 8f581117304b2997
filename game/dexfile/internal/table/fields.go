package table

import (
	_ "embed"
	"regexp"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// Field is what a column can become. Its values are stored with uploads, and must never change.
type Field string

// The fields.
const (
	Number      Field = "number"
	Name        Field = "name"
	Form        Field = "form"
	Type1       Field = "type1"
	Type2       Field = "type2"
	Catch       Field = "catch"        // read on the file's Scale
	CaptureRate Field = "capture_rate" // always 0 to 255, for files that give both rates
	BaseHP      Field = "base_hp"
	Color       Field = "color"
	Shape       Field = "shape"
	EvolvesFrom Field = "evolves_from"
	EvolvesInto Field = "evolves_into"
	Legend      Field = "legend"
	Habitat     Field = "habitat"
	Description Field = "description"
	Image       Field = "image"
)

// Fields lists every field, in the order of a CSV file's columns.
var Fields = []Field{
	Number, Name, Form, Type1, Type2, Catch, CaptureRate, BaseHP, Color, Shape,
	EvolvesFrom, EvolvesInto, Legend, Habitat, Description, Image,
}

// Label is the field as players see it.
func (f Field) Label() message.Message {
	return message.New("file.field." + message.Key(strings.ReplaceAll(string(f), "_", "-")))
}

// IsWeakSign reports whether the field's header is also a word in cells, or a key of other
// things than species. It is then no sign of a header row or of a list of entries.
func (f Field) IsWeakSign() bool {
	return slices.Contains([]Field{EvolvesFrom, EvolvesInto, Legend, Habitat, Description, Image}, f)
}

// Meaning is what a header says about its column.
type Meaning struct {
	Field Field
	Rank  Rank
	Scale Scale // for a catch column: what the header suggests
}

// Rank is how surely a header names its field.
type Rank int

// The ranks, from the least sure.
const (
	Faint Rank = iota // used only if the cells agree and nothing better is there
	Weak              // used only if the cells agree
	Usual
	Exact
)

// headersCSV has the words that name each field, in English, Spanish, French, German, Italian,
// Portuguese, Japanese, Chinese, Korean and Russian. CaptureRate has none of its own: it is
// the catch column beside one in percent.
//
//go:embed headers.csv
var headersCSV string

var meanings = func() map[string]Meaning {
	ranks := map[string]Rank{"faint": Faint, "weak": Weak, "usual": Usual, "exact": Exact}
	byWord := map[string]Meaning{}
	for _, line := range strings.Split(strings.TrimSpace(headersCSV), "\n")[1:] {
		cells := strings.Split(line, ",")
		for word := range strings.FieldsSeq(cells[3]) {
			byWord[dex.Fold(word)] = Meaning{Field(cells[0]), ranks[cells[1]], Scale(cells[2])}
		}
	}
	return byWord
}()

// MeaningOf reads a header. The Field is empty if it names no field.
func MeaningOf(header string) Meaning {
	folded := FoldHeader(header)
	if folded == "" {
		switch Trim(header) {
		case "#", "№":
			return Meaning{Field: Number, Rank: Weak}
		case "%":
			return Meaning{Field: Catch, Rank: Faint, Scale: ScalePercent}
		}
	}
	m, known := meanings[folded]
	if !known {
		m = guessMeaning(folded, header)
	}
	if m.Field == Catch && (strings.Contains(header, "%") || containsAny(folded, percentWords)) {
		m.Scale = ScalePercent
	} else if m.Field == Catch && strings.Contains(folded, "255") {
		m.Scale = ScaleRate
	}
	return m
}

var (
	percentWords = []string{"percent", "pct", "prozent", "porcent", "pourcent", "0100"}
	catchWords   = []string{"catch", "captur", "cattura", "fang"}
	rateWords    = []string{"rat", "chance", "prob", "odds", "tasa", "taxa", "tasso", "taux", "indice", "quote", "wahrsch", "255"}
	matchupWords = []string{"weak", "strong", "strength", "resist", "immun", "against", "effect", "move", "attack", "egg", "tera", "debil", "faibl", "schwach"}
)

// guessMeaning reads headers of several words, such as "Base catch rate (0-255)".
func guessMeaning(folded, header string) Meaning {
	if containsAny(folded, catchWords) && (containsAny(folded, rateWords) || containsAny(folded, percentWords)) {
		return Meaning{Field: Catch, Rank: Weak}
	}
	if meanings[strings.TrimRight(folded, "123456789")].Field == EvolvesInto { // "Evolution 2"
		return Meaning{Field: EvolvesInto, Rank: Weak}
	}
	if cut := strings.IndexAny(header, "(["); cut > 0 {
		if m, known := meanings[FoldHeader(header[:cut])]; known {
			m.Rank = min(m.Rank, Weak)
			return m
		}
	}
	if folded != "" && !strings.HasPrefix(folded, "numberof") { // which is a count
		if m, known := meanings[FoldHeader(withoutPadding(header))]; known && m.Rank > Faint {
			m.Rank = Weak
			return m
		}
	}
	if outer, inner, dotted := strings.Cut(header, "."); dotted {
		m := meanings[FoldHeader(inner)]
		switch {
		case m.Field == BaseHP: // "base.hp"
			return Meaning{Field: BaseHP, Rank: Weak}
		case meanings[FoldHeader(outer)].Field != EvolvesInto:
		case m.Field == EvolvesFrom || FoldHeader(inner) == "from":
			return Meaning{Field: EvolvesFrom, Rank: Usual}
		case StageKeyRank(inner) > 0: // "evolution.to"
			return Meaning{Field: EvolvesInto, Rank: Usual}
		}
	}
	if strings.HasPrefix(folded, "name") || strings.HasSuffix(folded, "name") {
		return Meaning{Field: Name, Rank: Faint}
	}
	return Meaning{}
}

var (
	memberPrefix = regexp.MustCompile(`^\pL_`)
	paddingWords = strings.Fields("pokemon pokemons pkmn poke fakemon creature creatures monster the of s de du del do di des la le")
)

// withoutPadding leaves the word that matters in "m_type1" or "type_de_pokemon".
func withoutPadding(header string) string {
	words := strings.FieldsFunc(memberPrefix.ReplaceAllString(header, ""), func(r rune) bool { return strings.ContainsRune(" _-.'’", r) })
	if len(words) > 1 {
		words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(paddingWords, dex.Fold(word)) })
	}
	return strings.Join(words, "")
}

// meaningsOf reads a row of headers, past a prefix that all of them share, as in
// "col_name, col_type".
func meaningsOf(headers []string) []Meaning {
	prefix := ""
	if len(headers) > 1 {
		prefix = headers[0][:1+strings.IndexAny(headers[0], "_.")]
	}
	if slices.ContainsFunc(headers, func(header string) bool { return !strings.HasPrefix(header, prefix) }) {
		prefix = ""
	}
	all := make([]Meaning, len(headers))
	for i, header := range headers {
		if all[i] = MeaningOf(header); prefix != "" && all[i].Rank < Usual {
			if bare := MeaningOf(header[len(prefix):]); bare.Field != "" {
				all[i] = bare
			}
		}
	}
	return all
}

// FoldHeader is a header as it is compared. One too long to name a field is empty.
func FoldHeader(header string) string {
	const longest = 64
	if len(header) > longest {
		return ""
	}
	return dex.Fold(header)
}

// CountNamed counts the different fields that the headers name, but for weak signs.
func CountNamed(headers []string) int {
	var named []Field
	for _, m := range meaningsOf(headers) {
		if m.Field != "" && !m.Field.IsWeakSign() && !slices.Contains(named, m.Field) {
			named = append(named, m.Field)
		}
	}
	return len(named)
}

// StageKeyRank is how surely a key of an evolution names its species, and 0 for a level, an item or the like.
func StageKeyRank(key string) int {
	if slices.Contains([]string{"to", "into", "next", "target", "result", "toid", "targetid"}, FoldHeader(key)) {
		return 4
	}
	m := meanings[FoldHeader(key)]
	return slices.Index([]Field{EvolvesInto, Number, Name}, m.Field) + 1
}

var (
	speciesLists = strings.Fields("pokemon pokemons pokedex dex species creatures monsters fakemon criaturas creature kreaturen especies especes monstres monstros")
	otherLists   = strings.Fields(`moves attacks abilities items types natures skills trainers golpes ataques movimientos movimentos habilidades
		objetos itens attaques capacites talents objets attacken fahigkeiten mosse abilita わざ 技 招式 技能`)
	moveHeaders = strings.Fields("power basepower accuracy pp damage poder potencia precisao precision puissance starke genauigkeit potenza 威力")
)

// NamesSpecies reports whether a list's key or a sheet's name is a usual one for a Pokédex.
func NamesSpecies(name string) bool { return slices.Contains(speciesLists, FoldHeader(name)) }

// Likeness is how much a list is like a Pokédex, from 0 for one of moves or items to 3 for one that is called so.
func Likeness(name string, headers []string) int {
	has := func(test func(string) bool) bool { return slices.ContainsFunc(headers, test) }
	switch {
	case NamesSpecies(name):
		return 3
	case slices.Contains(otherLists, FoldHeader(name)):
		return 0
	case has(func(h string) bool {
		return slices.Contains([]Field{Catch, BaseHP, Type2, EvolvesFrom, EvolvesInto}, MeaningOf(h).Field)
	}):
		return 2
	case has(func(h string) bool { return slices.Contains(moveHeaders, FoldHeader(h)) }):
		return 0
	}
	return 1
}

// OwnHeader is that of the CSV files that we write, where Image may follow.
var OwnHeader = []string{
	"Number", "Name", "Form", "Type 1", "Type 2", "Catch %", "Capture rate", "Base HP", "Color", "Shape",
	"Evolves from", "Legend", "Habitat", "Description",
}

// NamesOtherTypes spots a header such as "Weakness", over types that are not the species' own.
func NamesOtherTypes(header string) bool { return containsAny(FoldHeader(header), matchupWords) }

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
