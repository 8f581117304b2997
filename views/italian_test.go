package views_test

import (
	"strings"
	"testing"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/internal/collection"
	"github.com/tallgrass/tallgrass/internal/locale"
	farmview "github.com/tallgrass/tallgrass/views/farm"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/pokedex"
	"github.com/tallgrass/tallgrass/views/trainer"
)

// The Vatican's Italian has names for species and types but no catalogue, so these entries are all of it.
var italian = func() *locale.Language {
	err := locale.Add("it-VA.toml", []byte(`
		"farm-map.ground" = 'un "prato"'
		"farm-map.working" = "{{.Worker}} in {{.Property}}"
		"property.cattlefarm" = "Stalla"
		"worker-name.cow" = "Mucca"
		"habitat.peaks" = "Àpici"
		"built-in.national" = "Nazionale"
		"trainer.removed-dex" = "Rimosso"`))
	if err != nil {
		panic(err)
	}
	return locale.Named("it-VA")
}()

func expectInOrder(t *testing.T, language *locale.Language, page templ.Component, parts ...string) {
	t.Helper()
	html, err := templ.ToGoHTML(locale.With(t.Context(), language), page)
	if err != nil {
		t.Fatal(err)
	}
	rest := string(html)
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("in %s, %q is missing or too early", language.Tag, part)
		}
	}
}

func TestTheMapIsLabelledInEachReadersLanguage(t *testing.T) {
	t.Parallel()
	g := coached(t, game.Adventure, func(g game.Game) bool { return g.Adventure.Day == 5 })
	page := farmview.Page(&play.View{Game: g, Place: play.Place{Page: play.FarmPage, Selected: &farm.Cell{}}})
	expectInOrder(t, locale.English, page, `"0, 0: Cattlefarm 1" data-sign="C1"`, `"1, 0: Cattlefarm"`, `: Cattlefarm, Cow"`, `"15, 15: ground"`)
	expectInOrder(t, italian, page, `"0, 0: Stalla 1" data-sign="C1"`, `"1, 0: Stalla"`, `: Mucca in Stalla"`, `"15, 15: un &#34;prato&#34;"`)
}

// noTallies is those of a game in which nothing was met.
type noTallies struct{ pokedex.Tallies }

func (noTallies) Of(entries []int) (tallies []game.Tally, _ error) {
	for _, entry := range entries {
		tallies = append(tallies, game.Tally{Entry: entry})
	}
	return tallies, nil
}

func TestTypesAndHabitatsAreInTheReadersOrder(t *testing.T) {
	t.Parallel()
	p := &play.View{Game: coached(t, game.Safari, func(game.Game) bool { return true }), Place: play.Place{Page: play.PokedexPage}}
	sortedBy := func(column string) templ.Component {
		listing, err := pokedex.NewListing(locale.With(t.Context(), italian), p.Game, noTallies{}, pokedex.Query{Sort: column})
		if err != nil {
			t.Fatal(err)
		}
		return pokedex.Page(p, listing)
	}
	expectInOrder(t, locale.English, pokedex.Types(p, 1), ">Bug:</b> Caterpie, Metapod, ", ">Steel:</b>", ">Water:</b>")
	expectInOrder(t, italian, pokedex.Types(p, 1), ">Acciaio:</b>", ">Acqua:</b>", ">Coleottero:</b> Caterpie, Metapod, ")
	expectInOrder(t, italian, sortedBy("type"), `value="Water">Acqua<`, `value="Bug">Coleottero<`, "Squirtle", "Caterpie", "0,00%")
	expectInOrder(t, italian, sortedBy("habitat"), ">Àpici</td>", ">Cave</td>")
}

func TestARecordNamesOnlyABuiltInPokedexInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	card := trainer.Card{Records: []collection.Record{
		{Feat: collection.BestScore, DexName: "National", DexEntries: 1025},
		{Feat: collection.BestSkill, DexName: "National", DexEntries: 3},
		{Feat: collection.BestSkill, DexName: collection.RemovedDex},
	}}
	expectInOrder(t, italian, trainer.Page(card), "<bdi>Nazionale</bdi>", "<bdi>National</bdi>", "<bdi>Rimosso</bdi>")
}
