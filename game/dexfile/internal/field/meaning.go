package field

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// Meaning is what a header says about its column.
type Meaning struct {
	Key   Key
	Rank  Rank
	Scale catchrate.Scale // for a catch column: what the header suggests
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

var meanings = meaningsByWord()

func meaningsByWord() map[string]Meaning {
	byWord := map[string]Meaning{}
	for _, f := range fields {
		add := func(words string, rank Rank, scale catchrate.Scale) {
			for word := range strings.FieldsSeq(words) {
				byWord[dex.Fold(word)] = Meaning{f.Key, rank, scale}
			}
		}
		add(f.headers.exact, Exact, catchrate.Auto)
		add(f.headers.usual, Usual, catchrate.Auto)
		add(f.headers.usualForRate, Usual, catchrate.Rate)
		add(f.headers.weak, Weak, catchrate.Auto)
		add(f.headers.faint, Faint, catchrate.Auto)
	}
	return byWord
}

// MeaningOf reads a header. The Key is empty if it names no field.
func MeaningOf(header string) Meaning {
	folded := FoldHeader(header)
	if folded == "" {
		switch cell.Trim(header) {
		case "#", "№":
			return Meaning{Key: Number, Rank: Weak}
		case "%":
			return Meaning{Key: Catch, Rank: Faint, Scale: catchrate.Percent}
		}
	}
	m, known := meanings[folded]
	if !known {
		m = guessMeaning(folded, header)
	}
	if m.Key == Catch && (strings.Contains(header, "%") || containsAny(folded, percentWords)) {
		m.Scale = catchrate.Percent
	} else if m.Key == Catch && strings.Contains(folded, "255") {
		m.Scale = catchrate.Rate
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
func guessMeaning(folded, header string) Meaning {
	if containsAny(folded, catchWords) && (containsAny(folded, rateWords) || containsAny(folded, percentWords)) {
		return Meaning{Key: Catch, Rank: Weak}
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
	if _, last, dotted := strings.Cut(header, "."); dotted {
		if f, _ := Of(meanings[FoldHeader(last)].Key); f.IsStat() {
			return Meaning{Key: f.Key, Rank: Weak}
		}
	}
	if strings.HasPrefix(folded, "name") || strings.HasSuffix(folded, "name") {
		return Meaning{Key: Name, Rank: Faint}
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

// MeaningsOf reads a row of headers, past a prefix that all of them share, as in
// "col_name, col_type".
func MeaningsOf(headers []string) []Meaning {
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
			if bare := MeaningOf(header[len(prefix):]); bare.Key != "" {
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

// CountNamed counts the different fields that the headers name, but for asides.
func CountNamed(headers []string) int {
	var named []Key
	for _, m := range MeaningsOf(headers) {
		if m.Key != "" && !m.Key.IsAside() && !slices.Contains(named, m.Key) {
			named = append(named, m.Key)
		}
	}
	return len(named)
}

// IsTypeDecoy spots a header such as "Weakness", over types that are not the species' own.
func IsTypeDecoy(header string) bool { return containsAny(FoldHeader(header), typeDecoys) }

func containsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}
