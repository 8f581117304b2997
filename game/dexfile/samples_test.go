package dexfile_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

// sampleReadings are named for their files, each of which has one quirk of real ones.
var sampleReadings = []reading{
	{name: "line_break_in_quotes.csv", want: "1 Mossling Grass 18% 45; 2 Kilnback Fire 18% 45", warnings: uncheckedWarnings},
	{name: "header_starts_with_zero.csv", want: "1 Mossling Grass/Poison 18% 45; 2 Ripplet Water 18% 45; 3 Emberkit Fire 18% 45; 4 Voltwing Electric/Flying 18% 45", warnings: uncheckedWarnings},
	{name: "broken_first_record.txt", want: "2 Ripplet Water 20% 51; 3 Emberkit Fire 30% 77", warnings: warnsOf("Line 1")},
	{name: "nan_inside_a_name.json", want: `1 Moss": NaN Grass 18% 45; 2 Ripplet Water 18% 45`, warnings: uncheckedWarnings},
	{name: "essentials_comments.txt", want: "1 Moss Grass 75% 190; 2 Kiln Fire 18% 45", warnings: uncheckedWarnings},
	{name: "form_repeats_name.csv", want: "1 Mossling Grass 75% 190; 1 Mossling (Winter Mossling) Ice 75% 190; 2 Ripplet Water 18% 45", warnings: noWarnings},
	{name: "invented_names_only.txt", want: "1 Mossling Normal 18% 45; 2 Ripplet Normal 18% 45; 3 Emberkit Normal 18% 45; 4 Voltwing Normal 18% 45; 5 Pebblor Normal 18% 45", warnings: warnsOf("default type")},
	{name: "half_filled_prefixed_headers.csv", want: "1 Mossling Grass/Poison 75% 190; 2 Ripplet Water 18% 45; 3 Emberkit Normal 47% 120", warnings: warnsOf("Line 5, “4”: this row has no name")},
	{name: "number_dash_digit.csv", want: "1 Mossling Grass 18% 45; 1 Great Mossling Grass 18% 45; 2 Ripplet Water 18% 45", warnings: warnsOf("“001-1”")},
	{name: "two_tables.md", want: "1 Mossling Grass 18% 45; 2 Ripplet Water 18% 45; 3 Emberkit Fire 18% 45", warnings: warnsOf("Line 11, “Creature Why”: another table")},
	{name: "small_percents.csv", want: "1 Mossling Grass 1% 1; 2 Ripplet Water 1% 2; 3 Emberkit Fire 1% 2; 4 Voltwing Electric 5% 13", warnings: warnsOf("rounded")},
	{name: "merged_cells.xlsx", want: "1 Mossling (Spring) Grass 75% 190; 1 Mossling (Winter) Ice 75% 190; 2 Thornbuck Grass 47% 120; 3 Thornking Grass 47% 120", warnings: noWarnings},
	{name: "power_query.xlsx", want: "1 Mossling Grass 75% 190; 2 Thornbuck Grass 18% 45; 3 Kilnback Fire 47% 120", warnings: noWarnings},
	{name: "type_key_in_words.json", want: "1 Moussette Plante 18% 45; 2 Ondinou Eau/Glace 18% 45", warnings: uncheckedWarnings},
	{name: "pokeapi_one.json", want: "7 mossling Grass/Poison 18% 45", warnings: uncheckedWarnings},
	{name: "chinese_catch_header.csv", want: "1 苔苔兽 草 75% 190; 2 涟漪鱼 水 18% 45; 3 火苗狐 火 47% 120", warnings: noWarnings},
}

func sample(tb testing.TB, name string) string {
	tb.Helper()
	file, err := os.ReadFile(filepath.Join("testdata", "small", name))
	succeed(tb, err)
	return string(file)
}

func TestSamples(t *testing.T) {
	for _, r := range sampleReadings {
		r.file = sample(t, r.name)
		checkReadings(t, []reading{r})
	}
	checkMentions(t, read(sample(t, "keyed.yaml")).Errors, "YAML")
	checkMentions(t, read(sample(t, "trailing_comma.json")).Errors, "Line 3: JSON allows no trailing comma")
	japanese := dexfile.Read([]byte(sample(t, "shift_jis_table.csv")), dexfile.Options{Encoding: "shift_jis"})
	checkSpecies(t, japanese, "1 コケリン くさ 18% 45; 2 サザナミン みず 18% 45; 3 ヒノコロ ほのお 18% 45")
	checkEach(t, sample(t, "french_types.csv"), dex.Species.Habitat, []dex.Habitat{dex.Forest, dex.Lake, dex.Peaks, dex.Cave}, noWarnings)
	earlierStage := func(s dex.Species) int { return s.EvolvesFrom }
	checkEach(t, sample(t, "families.csv"), earlierStage, []int{0, 1, 0}, uncheckedWarnings)
	checkEach(t, sample(t, "essentials_families.txt"), earlierStage, []int{0, 1}, uncheckedWarnings)
}
