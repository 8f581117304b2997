package dexfile_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

// checkEach compares one thing about each species of a file.
func checkEach[T any](t *testing.T, file string, of func(dex.Species) T, want []T, warnings warningCheck) {
	t.Helper()
	report := read(file)
	if !report.OK() {
		t.Fatalf("refused: %v", report.Errors)
	}
	var got []T
	for _, s := range report.Species {
		got = append(got, of(s))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	warnings(t, report.Warnings)
}

// withColumn is a sound file of Moss, Fern and Oak, with one more column.
func withColumn(header, moss, fern, oak string) string {
	return "No;Name;Type;Catch %;" + header + "\n11;Moss;Grass;40;" + moss + "\n12;Fern;Grass;30;" + fern + "\n13;Oak;Grass;20;" + oak + "\n"
}

func TestFamilies(t *testing.T) {
	line, branches, none := []int{0, 1, 2}, []int{0, 1, 1}, []int{0, 0, 0}
	for _, c := range []struct {
		name, file string
		want       []int
		warnings   warningCheck
	}{
		{"from a name", withColumn("Evolves from", "-", "moss", "Fern (level 30)"), line, noWarnings},
		{"from a number", withColumn("evolves_from_species_id", "", "11", "#012"), line, noWarnings},
		{"from a later row", withColumn("Pre-evolution", "Oak", "", ""), []int{3, 0, 0}, noWarnings},
		{"into branches", withColumn("Evolves into", "Fern or Oak", "", "Does not evolve"), branches, noWarnings},
		{"into all that follow", withColumn("Next evolution(s)", "Fern, Oak", "Oak", ""), line, noWarnings},
		{"into a name at a level", withColumn("Evolution", "Fern, 13", "Oak at level 11", ""), line, noWarnings},
		{"the whole family in each row", withColumn("Evolutions", "Moss > Fern > Oak", "Moss > Fern > Oak", "Moss > Fern > Oak"), line, noWarnings},
		{"in sentences", withColumn("Evolution", "Evolves into Fern at level 13", "", "Evolves from Fern"), line, noWarnings},
		{"levels are not entries", withColumn("Evolution", "12", "13", ""), none, noWarnings},
		{"a stranger", withColumn("Evolves from", "", "Elm", ""), none, warnsOf("Line 3, column “Evolves from”, “Elm”: no entry")},
		{"a loop", withColumn("Evolves from", "Fern", "Moss", ""), []int{2, 0, 0}, warnsOf("“Fern”: this would evolve from itself")},
		{"Essentials, a line for each branch", "[A]\nName=Moss\nEvolution=B,Level,3\nEvolution=C,HasInParty,B\n[B]\nName=Fern\n[C]\nName=Oak\n", branches, uncheckedWarnings},
		{"old Essentials", "[1]\nName=Moss\nEvolutions=B,Happiness,,C,Level,2\n[2]\nName=Fern\nInternalName=B\n[3]\nName=Oak\nInternalName=C\n", branches, uncheckedWarnings},
		{"JSON, nested", `[{"id":5,"name":"Moss"},{"id":6,"name":"Fern","evolution":{"prev":["5","Level 7"],"next":[["7","Level 9"]]}},{"id":7,"name":"Oak"}]`, line, uncheckedWarnings},
		{"our own JSON, by place", `[{"number":2,"name":"Moss","catch_percent":9},{"number":1,"name":"Fern","catch_percent":9,"evolves_from":1}]`, []int{0, 1}, uncheckedWarnings},
	} {
		t.Run(c.name, func(t *testing.T) {
			checkEach(t, c.file, func(s dex.Species) int { return s.EvolvesFrom }, c.want, c.warnings)
		})
	}
}

func TestLegends(t *testing.T) {
	check := func(file string, warnings warningCheck, want ...bool) {
		t.Helper()
		checkEach(t, file, dex.Species.IsLegend, want, warnings)
	}
	check(withColumn("Legendary?", "TRUE", "no", "✓"), noWarnings, true, false, true)
	check(withColumn("is_legendary;is_mythical", "0;1", "0;0", "1;0"), noWarnings, true, false, true)
	check(withColumn("Rarity", "Common", "Rare", "Mythical"), noWarnings, false, false, true)
	check(withColumn("Status", "1", "1", "0"), noWarnings, false, false, false)
	check(withColumn("Legend", "maybe", "", ""), warnsOf("“maybe”: this is neither yes nor no"), false, false, false)
	check("[A]\nName=Moss\nFlags=Tall, Legendary\n[B]\nName=Fern\nFlags=Tall\n", uncheckedWarnings, true, false)
}

func TestHabitats(t *testing.T) {
	checkEach(t, withColumn("Habitat", "WatersEdge", "Damp caves and woods", "The moon"), dex.Species.Habitat,
		[]dex.Habitat{dex.Lake, dex.Cave, dex.Forest}, warnsOf("“The moon”: the habitats are Meadow"))
}

func TestDescriptions(t *testing.T) {
	description := func(s dex.Species) string { return s.Description }
	checkEach(t, withColumn("Dex entry", "\"Naps.\nA lot.\"", "", strings.Repeat("é", 501)), description,
		[]string{"Naps. A lot.", "", strings.Repeat("é", 499) + "…"}, warnsOf("at most 500 characters"))
	checkEach(t, "[A]\nName=Moss\nPokedex=Naps ; a lot.# draft\n", description, []string{"Naps ; a lot."}, uncheckedWarnings)
}

func TestOrigins(t *testing.T) {
	d, err := dex.New(read(withColumn("", "", "", "")).Species)
	succeed(t, err)
	var written bytes.Buffer
	succeed(t, dexfile.WriteCSVWithImages(&written, d, func(entry int) string { return []string{"art/moss.png", "", "-oak.gif"}[entry] }))
	for file, want := range map[string][]dexfile.Origin{
		written.String(): {{Image: "art/moss.png"}, {}, {Image: "-oak.gif"}},
		"[MOSS]\nName=Moss\n[MOSS,1]\nFormName=Dry\n":                              {{Section: "MOSS"}, {Section: "MOSS_1"}},
		"[1]\nName=Moss\nInternalName=MOSSY\n":                                     {{Section: "MOSSY"}},
		`[{"name":"Moss","type":"Bug","image":{"small":"a.png","large":"b.png"}}]`: {{Image: "a.png"}},
	} {
		if diff := cmp.Diff(want, read(file).Origins, cmpopts.IgnoreFields(dexfile.Origin{}, "Row")); diff != "" {
			t.Errorf("%s (-want +got):\n%s", file, diff)
		}
	}
}
