package dex

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode"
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

func TestSearchAndOrderAreThoseOfTheWholeLabels(t *testing.T) {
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
		respell := foldByRule
		if strings.ContainsAny(text, "(%_*") || !strings.ContainsFunc(text, isLetterOrDigit) {
			respell = strings.ToLower
		}
		var want []int
		for entry, s := range species {
			if strings.Contains(respell(s.Label()), respell(text)) {
				want = append(want, entry)
			}
		}
		if got := d.Search(text); !slices.Equal(got, want) {
			t.Fatalf("%+q: got %v, want %v", text, got, want)
		}
	}
	for a := range species {
		for b := range a + 1 {
			if got, want := cmp.Compare(d.NameRank(a), d.NameRank(b)), strings.Compare(foldByRule(species[a].Label()), foldByRule(species[b].Label())); got != want {
				t.Fatalf("%+q against %+q: got %d, want %d", species[a].Label(), species[b].Label(), got, want)
			}
		}
	}
}
