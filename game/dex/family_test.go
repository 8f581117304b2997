package dex

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func named(name string, evolvesFrom int) Species {
	name, form, _ := strings.Cut(name, "/")
	return Species{Name: name, Form: form, Types: []string{"Normal"}, CaptureRate: 45, EvolvesFrom: evolvesFrom}
}

func mustMake(t *testing.T, species ...Species) *Dex {
	t.Helper()
	d, err := New(species)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func TestBuiltInFamilies(t *testing.T) {
	for _, c := range []struct {
		d                   *Dex
		evolutions, legends int
	}{{Kanto(), 72, 5}, {Regions()[1].Dex(), 31, 6}, {National(), 484, 94}} {
		var evolutions, legends int
		for entry, s := range c.d.All() {
			if earlier, found := c.d.EarlierStage(entry); found {
				evolutions++
				if got, want := c.d.At(earlier).Number, National().At(s.Number-1).EvolvesFrom; got != want {
					t.Errorf("%s evolves from number %d, want %d", s.Name, got, want)
				}
			}
			if s.IsLegend() {
				legends++
			}
		}
		if evolutions != c.evolutions || legends != c.legends {
			t.Errorf("%d entries have %d evolutions and %d legends, want %d and %d", c.d.Len(), evolutions, legends, c.evolutions, c.legends)
		}
	}
}

func TestABranchingFamily(t *testing.T) {
	const oddish, gloom, vileplume, bellossom = 42, 43, 44, 181
	d := National()
	if got := d.Family(bellossom); !slices.Equal(got, []int{oddish, gloom, vileplume, bellossom}) {
		t.Errorf("the family is %v", got)
	}
	if got := d.LaterStages(gloom); !slices.Equal(got, []int{vileplume, bellossom}) {
		t.Errorf("the later stages are %v", got)
	}
	if nth, of := d.Stage(gloom); nth != 2 || of != 3 || d.FirstStage(gloom) != oddish {
		t.Errorf("it is stage %d of %d, from entry %d", nth, of, d.FirstStage(gloom))
	}
}

func TestEarlierStages(t *testing.T) {
	for name, c := range map[string]struct {
		species []Species
		want    []int
	}{
		"by name, in any order": {[]Species{named("RAICHU", 0), named("Moss", 0), named("pikachu", 0)}, []int{3, 0, 0}},
		"its own word first":    {[]Species{named("Raichu", 2), named("Moss", 0), named("Pikachu", 0)}, []int{2, 0, 0}},
		"no skipped stage":      {[]Species{named("Bulbasaur", 0), named("Venusaur", 0)}, []int{0, 0}},
		"forms":                 {[]Species{named("Vulpix/Alola", 0), named("Vulpix", 0), named("Ninetales/Alola", 0), named("Ninetales/Odd", 0)}, []int{0, 0, 1, 2}},
		"a sex spelled out":     {[]Species{named("Nidoran/Female", 0), named("Nidoran (male)", 0), named("Nidorino", 0), named("Nidorina", 0)}, []int{0, 0, 2, 1}},
		"missing stages":        {[]Species{named("Moss", 3), named("Fern", -1)}, []int{0, 0}},
		"its own stage":         {[]Species{named("Moss", 1)}, []int{0}},
		"a loop":                {[]Species{named("Moss", 3), named("Fern", 1), named("Oak", 2)}, []int{3, 1, 0}},
		"a loop by name":        {[]Species{named("Pikachu", 2), named("Raichu", 0)}, []int{2, 0}},
	} {
		var got []int
		for _, s := range mustMake(t, c.species...).All() {
			got = append(got, s.EvolvesFrom)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestLegends(t *testing.T) {
	for _, c := range []struct {
		name string
		rate int
		said *bool
		want bool
	}{
		{"Mew", 45, nil, true}, {"Beldum", 3, nil, false}, {"Moss", 3, nil, true}, {"Moss", 4, nil, false},
		{"Mew", 3, new(false), false}, {"Moss", 3, new(false), false}, {"Pidgey", 255, new(true), true},
	} {
		s := named(c.name, 0)
		s.CaptureRate, s.Legend = c.rate, c.said
		if got := mustMake(t, s).At(0).IsLegend(); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

func TestAStatedHabitatWins(t *testing.T) {
	s := named("Moss", 0)
	s.Home = Marsh
	if d := mustMake(t, s, named("Fern", 0)); !d.In(Marsh).Members().Has(0) || d.At(1).Home != Meadow {
		t.Errorf("they live in %s and %s", d.At(0).Home, d.At(1).Home)
	}
}

func TestTangledFamiliesSettleAtOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		species := make([]Species, 8)
		for i := range species {
			species[i] = named(Kanto().At(random.IntN(6)).Name, random.IntN(12)-2)
		}
		d := mustMake(t, species...)
		if diff := cmp.Diff(d.Species(), mustMake(t, d.Species()...).Species()); diff != "" {
			t.Fatalf("a second making changed it:\n%s", diff)
		}
		for entry := range d.Len() {
			if !slices.Contains(d.Family(entry), entry) {
				t.Fatalf("entry %d is not in its own family: %+v", entry, d.Species())
			}
		}
	}
}

func TestOneLoopOfAllEntries(t *testing.T) {
	species := make([]Species, MaxEntries)
	for i := range species {
		species[i] = named(fmt.Sprint("Moss ", i), (i+1)%MaxEntries+1)
	}
	if nth, of := mustMake(t, species...).Stage(0); nth != MaxEntries || of != MaxEntries {
		t.Errorf("the first entry is stage %d of %d", nth, of)
	}
}
