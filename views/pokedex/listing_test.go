package pokedex

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
)

// talliesInMemory counts how many were read.
type talliesInMemory struct {
	all  []game.Tally
	read int
}

func (t *talliesInMemory) All() ([]game.Tally, error) {
	t.read += len(t.all)
	return t.all, nil
}

func (t *talliesInMemory) Of(entries []int) (tallies []game.Tally, _ error) {
	t.read += len(entries)
	for _, entry := range entries {
		tallies = append(tallies, t.all[entry])
	}
	return tallies, nil
}

// jumbledGame has ties in every column, numbers at both limits, and more types than are shown.
func jumbledGame(t *testing.T, entries int) (game.Game, *talliesInMemory) {
	t.Helper()
	dice, species := rand.New(rand.NewPCG(1, 2)), make([]dex.Species, entries)
	for entry := range species {
		species[entry] = dex.National().At(dice.IntN(100))
		species[entry].EvolvesFrom, species[entry].Number = 0, (dice.IntN(3)-1)*dex.MaxNumber
		species[entry].Types = []string{species[entry].Types[0], fmt.Sprint("Kind", dice.IntN(90))}
		if dice.IntN(3) == 0 {
			slices.Reverse(species[entry].Types)
		}
	}
	d, err := dex.New(species)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: game.Adventure, Seed: "test", Dex: d})
	if err != nil {
		t.Fatal(err)
	}
	tallies := &talliesInMemory{}
	for entry := range species {
		seen := dice.IntN(4)
		tally := game.Tally{Entry: entry, Seen: seen, Caught: dice.IntN(seen + 1)}
		if raised := entry%20 == 0; raised || tally.Caught > 0 {
			g.Caught = g.Caught.With(entry)
		}
		tallies.all = append(tallies.all, tally)
	}
	return g, tallies
}

func TestEveryOrderAndFilterAgreesWithComparingRows(t *testing.T) {
	g, tallies := jumbledGame(t, onePageEntries)
	orders := map[string]func(a, b Row) int{
		"":        func(Row, Row) int { return 0 },
		"number":  func(a, b Row) int { return cmp.Compare(a.Species.Number, b.Species.Number) },
		"name":    func(a, b Row) int { return cmp.Compare(dex.Fold(a.Species.Label()), dex.Fold(b.Species.Label())) },
		"type":    func(a, b Row) int { return cmp.Compare(a.Species.Types[0], b.Species.Types[0]) },
		"habitat": func(a, b Row) int { return cmp.Compare(a.Species.Habitat(), b.Species.Habitat()) },
		"odds":    func(a, b Row) int { return cmp.Compare(g.CatchFigure(a.Species), g.CatchFigure(b.Species)) },
		"seen":    func(a, b Row) int { return cmp.Compare(a.Seen, b.Seen) },
		"caught":  func(a, b Row) int { return cmp.Compare(a.Caught, b.Caught) },
	}
	filters := map[Query]func(Row) bool{
		{}:                  func(Row) bool { return true },
		{Type: "wATER"}:     func(r Row) bool { return slices.Contains(r.Species.Types, "Water") },
		{Habitat: dex.Cave}: func(r Row) bool { return r.Species.Habitat() == dex.Cave },
		{Habitat: "moon"}:   func(Row) bool { return false },
		{Show: "missing"}:   func(r Row) bool { return !g.Caught.Has(r.Entry) },
		{Show: "caught"}:    func(r Row) bool { return g.Caught.Has(r.Entry) },
		{Show: "seen"}:      func(r Row) bool { return r.Seen > 0 || g.Caught.Has(r.Entry) },
		{Search: "DO"}:      func(r Row) bool { return strings.Contains(dex.Fold(r.Species.Name), "do") },
	}
	for query, matches := range filters {
		for column, compare := range orders {
			for _, direction := range []int{1, -1} {
				var want []Row
				for entry, species := range g.Dex.All() {
					if row := (Row{tallies.all[entry], species}); matches(row) {
						want = append(want, row)
					}
				}
				slices.SortStableFunc(want, func(a, b Row) int { return direction * compare(a, b) })
				query.Sort, query.Descending = column, direction < 0
				got, err := NewListing(t.Context(), g, tallies, query)
				if err != nil || !slices.EqualFunc(got.Rows, want, func(a, b Row) bool { return a.Tally == b.Tally }) {
					t.Errorf("%+v gives other rows (%v)", query, err)
				}
			}
		}
	}
}

func TestAPageReadsOnlyTheTalliesThatItShows(t *testing.T) {
	g, tallies := jumbledGame(t, 1_000)
	if _, err := NewListing(t.Context(), g, tallies, Query{Sort: "name", Show: "caught"}); err != nil || tallies.read != entriesPerPage {
		t.Errorf("a list read %d tallies (%v)", tallies.read, err)
	}
	for entry := range g.Dex.Len() {
		tallies.read = 0
		if family, err := NewFamily(g.Dex, entry, tallies); err != nil || family.own != tallies.all[entry] || tallies.read > relativesShown {
			t.Fatalf("entry %d read %d tallies, and has %+v (%v)", entry, tallies.read, family.own, err)
		}
	}
}

func TestTheMainTypesAreTheLargest(t *testing.T) {
	g, _ := jumbledGame(t, 300)
	want := slices.SortedStableFunc(slices.Values(g.Dex.Types()), func(a, b dex.TypeGroup) int { return len(b.Entries) - len(a.Entries) })
	if got := mainTypes(t.Context(), g.Dex); !slices.EqualFunc(got, want[:maxTypesShown], func(a, b dex.TypeGroup) bool { return a.Name == b.Name }) {
		t.Errorf("got %v", got)
	}
}
