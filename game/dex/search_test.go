package dex

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"

	"golang.org/x/text/language"

	"github.com/tallgrass/tallgrass/game/message"
)

// trickyText draws on cases, accents, marks in any order, kana of either width, and characters that stand for many.
func trickyText(dice *rand.Rand, length int) string {
	runes := []rune("aAbéÉİıßẞΣςϹϲ1①Ⓐⓐ (%_.♀カガｶﾞ\u3099か한글กุ่\u0301\u0323\u0F73\u0F71\u05B0\uFE0Fﷺ㍿🌾𠮷\U000E0100")
	text := make([]rune, 1+dice.IntN(length))
	for i := range text {
		text[i] = runes[dice.IntN(len(runes))]
	}
	return string(text)
}

func TestTheCacheFoldsAsTheRuleDoes(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 2))
	texts := []string{"", "a\xffb", "a" + strings.Repeat("\u3099", 70), strings.Repeat("한", 200)}
	for range 20_000 {
		texts = append(texts, trickyText(dice, 8))
	}
	for r := range rune(0x20000) {
		texts = append(texts, "\u0E48"+string(r), string(r)+"\u3099")
	}
	for _, text := range texts {
		if got, want := string(appendFolded([]byte(">"), text)), ">"+foldByRule(text); got != want {
			t.Fatalf("%+q: got %+q, want %+q", text, got, want)
		}
	}
}

// A literal search takes both for granted.
func TestLoweringKeepsTheLettersAndLeadsOnlyToWhatHasCase(t *testing.T) {
	lettersIn := func(r rune) letters { return lettersOf(Fold(string(r))) }
	for r := range unicode.MaxRune {
		if lower := unicode.ToLower(r); lower != r && (!hasCase(lower) || lettersIn(lower) != lettersIn(r)) {
			t.Errorf("%+q and %+q", r, lower)
		}
	}
}

func TestSearchIsThatOfTheWholeLabels(t *testing.T) {
	dice := rand.New(rand.NewPCG(3, 4))
	species := make([]Species, 300)
	for i := range species {
		species[i] = Species{Number: 5, Name: trickyText(dice, 6) + ".", Types: []string{"Bug"}}
		if i%3 == 0 {
			species[i].Form = trickyText(dice, 3) + "."
		}
	}
	d := must(New(species))
	for range 500 {
		text := strings.TrimSpace(trickyText(dice, 3))
		respell := SearchForm
		if strings.ContainsAny(text, "(%_*") || !strings.ContainsFunc(text, isLetterOrDigit) {
			respell = strings.ToLower
		}
		var want []int
		for entry, s := range species {
			if strings.Contains(respell(s.Label()), respell(text)) {
				want = append(want, entry)
			}
		}
		if got := d.Search(text, Names{}); !slices.Equal(got, want) {
			t.Fatalf("%+q: got %v, want %v", text, got, want)
		}
	}
	if ranks := d.NameRanks(NamesIn(language.Japanese)); len(ranks) != len(species) || slices.Max(ranks) < 250 {
		t.Errorf("odd names are ranked as %v", ranks)
	}
}

func dexOf(names ...string) *Dex {
	var species []Species
	for _, name := range names {
		species = append(species, Species{Number: 1, Name: name, Types: []string{"Bug"}})
	}
	return must(New(species))
}

func TestSearchKnowsEveryLanguage(t *testing.T) {
	english, german, uploaded := Names{}, NamesIn(language.German), dexOf("Straße", "Nœud", "Bulbasaur", "Glumanda", "もりネコ")
	for _, test := range []struct {
		dex    *Dex
		reader Names
		text   string
		want   []int
	}{
		{Kanto(), english, "Bisasam", []int{0}},
		{Kanto(), english, "bisa", []int{0, 1, 2}},
		{Kanto(), german, "bulbasaur", []int{0}},
		{Kanto(), english, "フシギダネ", []int{0}},
		{Kanto(), english, "ふしぎだね", []int{0}},
		{Kanto(), english, "ﾌｼｷﾞﾀﾞﾈ", []int{0}},
		{Kanto(), english, "妙蛙种子", []int{0}},
		{Kanto(), english, "＃２５", []int{24}},
		{Kanto(), english, "rat", []int{18, 19, 61, 146}},
		{Kanto(), german, "ratt", []int{18, 19}},
		{Kanto(), german, "glu", []int{3, 4, 5}},
		{National(), english, "Abo", []int{22, 459, 709, 739, 811, 813, 942}}, // Ekans in French, then Abomasnow and the like
		{uploaded, english, "strasse", []int{0}},
		{uploaded, english, "STRAẞE", []int{0}},
		{uploaded, english, "noeud", []int{1}},
		{uploaded, english, "bulbizarre", []int{2}},
		{uploaded, english, "ひとかげ", []int{3}},
		{uploaded, english, "モリねこ", []int{4}},
	} {
		if got := test.dex.Search(test.text, test.reader); !slices.Equal(got, test.want) {
			t.Errorf("%q: got %v, want %v", test.text, got, test.want)
		}
	}
}

func TestTheOrderOfNamesFollowsTheLanguage(t *testing.T) {
	for _, test := range []struct {
		tag     language.Tag
		inOrder []string
	}{
		{language.English, []string{"abra", "Éclair", "Eevee", "Mrak", "Mr. Mime", "Mrs", "ñu", "Nz"}},
		{language.Spanish, []string{"Nz", "ñu", "Oso"}},
		{language.German, []string{"Äffchen", "Ameise", "Straße", "Strauß"}},
		{language.Japanese, []string{"アリ", "いぬ", "ウマ", "ガマ", "かも"}},
		{language.Japanese, []string{"アーボ", "アズマオウ", "イーブイ", "イシツブテ", "ガーディ", "カイリキー", "サイドン", "サイホーン", "シードラ", "ビードル", "ヤドラン", "ヤドン"}},
		{language.Japanese, []string{strings.Repeat("ア", MaxNameLength-1) + "ア", strings.Repeat("ア", MaxNameLength-1) + "イ"}},
	} {
		ranks := dexOf(test.inOrder...).NameRanks(NamesIn(test.tag))
		for i, rank := range ranks {
			if int(rank) != i {
				t.Errorf("%v: %q are ranked %v", test.tag, test.inOrder, ranks)
			}
		}
	}
	const bulbasaur, charmander, squirtle = 0, 3, 6 // Bisasam, Glumanda and Schiggy; Bulbizarre, Salamèche and Carapuce
	if ranks := Kanto().NameRanks(NamesIn(language.French)); ranks[bulbasaur] > ranks[squirtle] || ranks[squirtle] > ranks[charmander] {
		t.Errorf("in French, Kanto is ranked %v", ranks)
	}
}

func TestOnlyBuiltInEntriesAreTranslated(t *testing.T) {
	if got := regions[1].Dex().Name(0).Values[0]; got.Kind != message.SpeciesKind || NamesIn(language.German).Species(got.Number) != "Endivie" {
		t.Errorf("Johto begins with %+v", got)
	}
	if got := dexOf("Bulbasaur").Name(0).Values[0]; got.Kind != message.TextKind || got.Text != "Bulbasaur" {
		t.Errorf("an upload begins with %+v", got)
	}
	portuguese, japanese := NamesIn(language.BrazilianPortuguese), NamesIn(language.Japanese)
	got := []string{portuguese.Species(0), japanese.Species(0), japanese.Type("Fire"), japanese.Type("Feu"), NamesIn(language.TraditionalChinese).Species(0)}
	if want := []string{"Bulbasaur", "フシギダネ", "ほのお", "Feu", "妙蛙種子"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
