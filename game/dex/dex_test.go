package dex

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestBuiltInEntriesKeepTheirPositions(t *testing.T) {
	hash := sha256.New()
	for entry, s := range National().All() {
		fmt.Fprintln(hash, s.Name)
		if s.Number != entry+1 || s.Color == "" || s.Shape == "" || s.CatchPercent == 0 {
			t.Errorf("entry %d is %+v", entry, s)
		}
	}
	if got := fmt.Sprintf("%d %d %.4x", Kanto().Len(), National().Len(), hash.Sum(nil)); got != "151 1025 74257dfd" {
		t.Errorf("got %s", got)
	}
}

func TestScalingARateToPercent(t *testing.T) {
	got := []int{PercentFromRate(0), PercentFromRate(1), PercentFromRate(45), PercentFromRate(255)}
	if diff := cmp.Diff([]int{0, 1, 18, 100}, got); diff != "" {
		t.Error(diff)
	}
}

func TestTypesThatDifferInCaseAreOne(t *testing.T) {
	d, err := New([]Species{
		{Name: "Drip", Types: []string{"water"}},
		{Name: "Drop", Types: []string{"WATER", "SciFi"}},
		{Name: "Drub", Types: []string{"scifi", "SCIFI"}},
	})
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff([]TypeGroup{{"SciFi", []int{1, 2}}, {"Water", []int{0, 1}}}, d.Types()); diff != "" {
		t.Error(diff)
	}
	if d.In(Lake).Len() < 2 || !d.In(d.At(2).Habitat()).Members().Has(2) {
		t.Error("an entry has no habitat")
	}
}

func TestSearch(t *testing.T) {
	for text, want := range map[string][]int{
		"flabebe": {668}, "farfetchd": {82}, "MR MIME": {121}, "025": {24}, "#25": {24}, "♀": {28},
		"(": nil, "(a": nil, "%": nil, "pika%": nil, "p_kachu": nil,
	} {
		if got := National().Search(text, Names{}); !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestSetIsImmutableAndSurvivesText(t *testing.T) {
	small := Set{}.With(3)
	large := small.With(64).With(MaxEntries - 1)
	text, _ := large.MarshalText()
	var read Set
	if err := read.UnmarshalText(text); err != nil || !read.Equal(large) || small.Len() != 1 {
		t.Fatalf("got %v, and %d in the small set", err, small.Len())
	}
	if got := slices.Collect(read.Without(small)); !slices.Equal(got, []int{64, MaxEntries - 1}) {
		t.Errorf("got %v", got)
	}
}
