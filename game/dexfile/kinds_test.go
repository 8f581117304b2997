package dexfile_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

// withEvolutions is a sound file of Moss, Fern, Oak and Elm, with more columns.
func withEvolutions(header, moss, fern, oak, elm string) string {
	return withColumn(header, moss, fern, oak) + "14;Elm;Grass;10;" + elm + "\n"
}

func TestEvolutionsAsPeopleWriteThem(t *testing.T) {
	const family, arrows = "Moss, Fern, Oak, Elm", "Moss → Fern → Oak / Elm"
	for _, c := range []struct {
		name, file string
		want       []int
		warnings   warningCheck
	}{
		{"a trade for another", withEvolutions("Evolves into", "Trade for Oak to get Fern", "", "Elm when traded for Moss", ""), []int{0, 1, 0, 3}, noWarnings},
		{"companions in brackets", withEvolutions("Evolves to", "Fern (level 20, Oak nearby)", "", "", ""), []int{0, 1, 0, 0}, noWarnings},
		{"two companions", withEvolutions("Evolution", "Fern with Oak or Elm in the party", "", "", ""), []int{0, 1, 0, 0}, noWarnings},
		{"a condition first", withEvolutions("Evolves into", "Next to Elm at night: Fern", "Level 30 with Elm -> Oak", "", ""), []int{0, 1, 2, 0}, noWarnings},
		{"only a condition", withEvolutions("Evolves into", "Level up with Oak in the party", "", "", ""), []int{0, 0, 0, 0}, warnsOf("Line 2")},
		{"a companion of the earlier stage", withEvolutions("Evolves from", "", "Moss, with Oak in the party", "", ""), []int{0, 1, 0, 0}, noWarnings},
		{"a condition for each branch", withEvolutions("Evolves into", "Level 9 > Fern, Sun Stone > Oak", "", "", ""), []int{0, 1, 1, 0}, noWarnings},
		{"levels between arrows", withEvolutions("Evolutions", "Moss > Lv 9 > Fern > Lv 20 > Oak", "", "", ""), []int{0, 1, 2, 0}, noWarnings},
		{"arrows that branch", withEvolutions("Evolutions", arrows, arrows, arrows, arrows), []int{0, 1, 2, 2}, noWarnings},
		{"a line for each branch", withEvolutions("Evolutions", "Moss > Fern > Oak, Moss > Elm", "", "", ""), []int{0, 1, 2, 1}, noWarnings},
		{"each row has its own line", withEvolutions("Evolutions", family, "Moss, Fern", "Moss, Oak", "Moss, Elm"), []int{0, 1, 1, 1}, uncheckedWarnings},
		{"stages in words", withEvolutions("Stage;Evolutions", "Basic;"+family, "Stage 1;"+family, "Stage 2;"+family, "Stage 2;"+family), []int{0, 1, 2, 2}, noWarnings},
		{"stages under a list of all to come", withEvolutions("Stage;Evolves into", "1.0;Fern, Oak, Elm", "2.0;", "3.0;", "2.0;"), []int{0, 1, 2, 1}, noWarnings},
		{"a flat family", withEvolutions("Evolutions", family, family, family, family), []int{0, 1, 2, 3}, warnsOf("read as one line")},
		{"a family with dashes", withEvolutions("Evolution line", "Moss - Fern - Oak", "Moss - Fern - Oak", "Moss - Fern - Oak", ""), []int{0, 1, 2, 0}, warnsOf("read as one line")},
		{"one stage, then the next", withEvolutions("Evolution", "Fern (Lv. 16), then Oak (Lv. 32)", "", "", ""), []int{0, 1, 2, 0}, noWarnings},
		{"a branch on each line of a cell", withEvolutions("Evolves into", "\"Fern\nElm\"", "", "", ""), []int{0, 1, 0, 1}, noWarnings},
		{"branches with only their remarks between", withEvolutions("Evolves into", "Fern (Lv 16) Elm (Moon Stone)", "", "", ""), []int{0, 1, 0, 1}, noWarnings},
		{"branches with nothing between", withEvolutions("Evolves into", "Fern Elm", "", "", ""), []int{0, 1, 0, 0}, warnsOf("with no comma")},
		{"branches with only levels between", withEvolutions("Evolves into", "Fern at 16 Elm at 20", "", "", ""), []int{0, 1, 0, 0}, warnsOf("with no comma")},
		{"earlier stages with nothing between", withEvolutions("Evolves from", "", "", "Moss (Lv 9) Fern", ""), []int{0, 0, 1, 0}, warnsOf("with no comma")},
		{"a name in a remark", withEvolutions("Evolves into", "Fern (looks like Oak)", "", "", ""), []int{0, 1, 0, 0}, noWarnings},
		{"a column for each branch", withEvolutions("Evolves into;Evolves into 2", "Fern;Elm", "Oak;No", "None;", ";"), []int{0, 1, 2, 1}, noWarnings},
		{"a column for each stage to come", withEvolutions("Evolution 1;Evolution 2", "Fern;Oak", "-;Oak", ";", ";"), []int{0, 1, 2, 0}, noWarnings},
		{"mostly no", withEvolutions("Evolves", "At level 16 into Fern", "No", "No", "Final form"), []int{0, 1, 0, 0}, noWarnings},
		{"a misspelt branch", withEvolutions("Evolves into", "Fern or Oek", "", "", ""), []int{0, 1, 0, 0}, warnsOf("one of these is not")},
		{"a method beside the stage", withEvolutions("Evolves into", "Fern, Trade", "", "", ""), []int{0, 1, 0, 0}, noWarnings},
		{"deep branches with sorted keys", `[{"evolves_to": [{"evolves_to": [{"evolves_to": ["Elm"], "name": "Oak"}, {"name": "Yew"}], "name": "Fern"}], "name": "Moss", "type": "Bug"},
			{"name": "Fern"}, {"name": "Oak"}, {"name": "Elm"}, {"name": "Yew"}]`, []int{0, 1, 2, 3, 2}, uncheckedWarnings},
		{"a list of their own", `{"pokemon": [{"id": 1, "name": "Moss"}, {"id": 2, "name": "Fern"}], "evolutions": [{"from": 1, "to": 2}]}`, []int{0, 0}, warnsOf("not “evolutions”")},
		{"codes", withEvolutions("Code;Evolves from", "G-A;", "G-B;G-A", "G-C;g-b", "G-D;"), []int{0, 1, 2, 0}, noWarnings},
		{"keys", `{"m1": {"name": "Moss", "type": "Bug", "evolvesInto": ["f2", "o3"]}, "f2": {"name": "Fern"}, "o3": {"name": "Oak"}}`, []int{0, 1, 1}, uncheckedWarnings},
		{"ids that are not the numbers", `[{"id": 2, "dex_number": 1, "name": "Moss"}, {"id": 1, "dex_number": 2, "name": "Fern", "evolves_from_id": 2}]`, []int{0, 1}, uncheckedWarnings},
		{"objects with levels", `[{"id": 1, "name": "Moss", "evolutions": [{"level": 3, "to": 2}]}, {"id": 2, "name": "Fern"}, {"id": 3, "name": "Oak"}]`, []int{0, 1, 0}, uncheckedWarnings},
		{"objects with companions", `[{"id": 1, "name": "Moss", "evolutions": [{"id": "a", "party": "Oak", "result": "fern"}]}, {"id": 2, "name": "Fern"}, {"id": 3, "name": "Oak"}]`, []int{0, 1, 0}, uncheckedWarnings},
		{"an object both ways", `[{"id": 1, "name": "Moss"}, {"id": 2, "name": "Fern", "evolution": {"from": 1, "into": {"id": 3, "level": 1}}}, {"id": 3, "name": "Oak"}]`, []int{0, 1, 2}, uncheckedWarnings},
		{"an object keyed by species", `[{"id": 1, "name": "Moss", "evolves_to": {"Oak": 2}}, {"id": 2, "name": "Fern"}, {"id": 3, "name": "Oak"}]`, []int{0, 0, 1}, uncheckedWarnings},
		{"a loose header over an object keyed by species", `[{"id": 1, "name": "Moss", "evolutions": {"Oak": "level 2"}}, {"id": 2, "name": "Fern"}, {"id": 3, "name": "Oak"}]`, []int{0, 0, 1}, uncheckedWarnings},
	} {
		t.Run(c.name, func(t *testing.T) {
			checkEach(t, c.file, func(s dex.Species) int { return s.EvolvesFrom }, c.want, c.warnings)
		})
	}
}

func TestFormsUnderAName(t *testing.T) {
	const want = "1 Moss Grass 40% 102; 1 Moss (Dry) Rock 40% 102; 2 Fern Bug 10% 26"
	checkReadings(t, []reading{
		{"a number but no name", "No,Name,Form,Type,Catch %\n1,Moss,,Grass,40\n1,,Dry,Rock,\n2,Fern,,Bug,10\n", want, warnsOf("another form of the entry above")},
		{"ditto marks, and no numbers", "Name\tVariant\tType\tCatch %\nMoss\t\tGrass\t40\n〃\tDry\tRock\t\nFern\t\tBug\t10\n", want, uncheckedWarnings},
		{"another number is another creature", "No,Name,Form,Type,Catch %\n1,Moss,,Grass,40\n2,,Dry,Rock,\n", "1 Moss Grass 40% 102", warnsOf("no name")},
		{"inside the entry", `[{"id": 1, "name": "Moss", "type1": "Grass", "catch %": 40, "forms": [{"name": "Dry", "type1": "Rock"}]}, {"id": 2, "name": "Fern", "type1": "Bug", "catch %": 10}]`, want, noWarnings},
		{"keyed inside the entry", `[{"id": 1, "name": "Moss", "type": "Grass", "catch %": 40, "variants": {"Dry": {"type": "Rock"}}}, {"id": 2, "name": "Fern", "type": "Bug", "catch %": 10}]`, want, noWarnings},
		{"under a heading", `[{"id": 1, "name": "Moss", "catch %": 40, "forms": [{"type": "Grass"}, {"form": "Dry", "type": "Rock"}]}, {"id": 2, "name": "Fern", "catch %": 10, "forms": [{"type": "Bug"}]}]`, want, noWarnings},
		{"named only by their key", `{"pokemon": {"Moss": [{"id": 1, "type": "Grass", "catch %": 40}, {"id": 1, "form": "Dry", "type": "Rock", "catch %": 40}], "Fern": [{"id": 2, "type": "Bug", "catch %": 10}]}}`, want, warnsOf("read as one")},
		{"keyed twice", `{"Moss": {"": {"id": 1, "type": "Grass", "catch %": 40}, "Dry": {"id": 1, "type": "Rock", "catch %": 40}}, "Fern": {"": {"id": 2, "type": "Bug", "catch %": 10}}}`, want, warnsOf("read as one")},
		{"beside other things", `{"about": {"by": "me"}, "gen1": [{"id": 1, "name": "Moss"}], "moves": [{"id": 1, "name": "Slap"}], "gen2": [{"id": 2, "name": "Fern"}]}`, "1 Moss Normal 18% 45; 2 Fern Normal 18% 45", warnsOf("not “moves”")},
		{"regions are no forms", `{"north": {"Moss": {"id": 1, "type": "Grass"}}, "south": {"Fern": {"id": 2, "type": "Bug"}}}`, "1 Moss Grass 18% 45; 2 Fern Bug 18% 45", warnsOf("read as one")},
	})
}

func TestAColumnMustLookLikeItsHeader(t *testing.T) {
	checkReadings(t, []reading{
		{"yes and no under Type 2", "No,Name,Type 1,Type 2,Catch %\n1,Moss,Grass,No,40\n2,Fern,Bug,Yes,10\n", "1 Moss Grass 40% 102; 2 Fern Bug 10% 26", warnsOf("“Type 2” was not used")},
		{"true and false under Type", `[{"id": 1, "name": "Moss", "type": true}, {"id": 2, "name": "Fern", "type": false}]`, "1 Moss Normal 18% 45; 2 Fern Normal 18% 45", warnsOf("“type” was not used")},
		{"ticks without a header", "1;Moss;✓\n2;Fern;✗\n3;Oak;✓\n", "1 Moss Normal 18% 45; 2 Fern Normal 18% 45; 3 Oak Normal 18% 45", warnsOf("default type")},
		{"wide digits make no header", "１,Moss,yes\n2,Fern,no\n", "1 Moss Normal 18% 45; 2 Fern Normal 18% 45", warnsOf("default type")},
		{"Normal is a type", "No,Name,Type,Catch %\n1,Moss,Normal,40\n2,Fern,Normal,10\n", "1 Moss Normal 40% 102; 2 Fern Normal 10% 26", noWarnings},
		{"yes and no under Variant", "No,Name,Variant,Type,Catch %\n1,Moss,no,Bug,40\n2,Fern,yes,Bug,10\n", "1 Moss Bug 40% 102; 2 Fern Bug 10% 26", warnsOf("“Variant” was not used")},
		{"X and Y are forms", "No,Name,Form,Type,Catch %\n1,Moss,X,Bug,40\n1,Moss,Y,Bug,10\n", "1 Moss (X) Bug 40% 102; 1 Moss (Y) Bug 10% 26", noWarnings},
		{"words under Catch rate", "No,Name,Type,Catch rate\n1,Moss,Bug,easy\n2,Fern,Bug,hard\n3,Oak,Bug,easy\n", "1 Moss Bug 18% 45; 2 Fern Bug 18% 45; 3 Oak Bug 18% 45", warnsOf("“Catch rate” was not used")},
		{"text under Species ID", "Species ID,Name,Type,Catch %\nmo,Moss,Bug,40\nfe,Fern,Bug,40\noa,Oak,Bug,40\n", "1 Moss Bug 40% 102; 2 Fern Bug 40% 102; 3 Oak Bug 40% 102", warnsOf("“Species ID” was not used")},
		{"numbers under Dex entry", "Dex entry,Name,Type,Catch %\n#21,Moss,Bug,40\n#25,Fern,Bug,10\n", "21 Moss Bug 40% 102; 25 Fern Bug 10% 26", warnsOf("“Dex entry” was read as “Number”")},
		{"a rate with its chance", "No;Name;Type;Catch\n1;Moss;Bug;45 [5,9 % with a ball]\n2;Fern;Bug;3(0.4%)\n3;Oak;Bug;30\n", "1 Moss Bug 18% 45; 2 Fern Bug 1% 3; 3 Oak Bug 12% 30", noWarnings},
		{"a chance with its rate", "No,Name,Type,Catch rate\n1,Moss,Bug,20% (51)\n2,Fern,Bug,40% (102)\n", "1 Moss Bug 20% 51; 2 Fern Bug 40% 102", warnsOf("first number")},
		{"numbers to come", "No,Name,Type,Catch %\n7,Moss,???,40\nTBD,Fern,Bug,??\n#???,???,Bug,10\n", "7 Moss ??? 40% 102; 8 Fern Bug 18% 45; 9 ??? Bug 10% 26", warnsOf("“TBD”: the number is missing")},
		{"a number to come in a classic file", "2\n7 Moss Bug 40\n??? Fern Bug 10\n", "7 Moss Bug 40% 102; 8 Fern Bug 10% 26", warnsOf("“???”")},
	})
	for _, cells := range [][]string{{"12", "7.5", "12"}, {"1.2 m", "7.5", "12 m"}} {
		checkEach(t, withColumn("Description", cells[0], cells[1], cells[2]), func(s dex.Species) string { return s.Description }, []string{"", "", ""}, warnsOf("“Description” was not used"))
	}
}

func TestTheCreaturesAreFoundAmongLongerLists(t *testing.T) {
	const creatures = `[{"id": 1, "name": "Moss", "type": "Grass"}]`
	const moves = `[{"id": 1, "name": "Slap", "type": "Bug"}, {"id": 2, "name": "Drip", "type": "Water"}, {"id": 3, "name": "Zap", "type": "Ice"}]`
	const withPower = `{"slap": {"name": "Slap", "type": "Bug", "power": 4}, "drip": {"name": "Drip", "type": "Water", "power": 9}}`
	checkReadings(t, []reading{
		{"moves by their key", `{"attacks": ` + moves + `, "beasts": ` + creatures + `}`, "1 Moss Grass 18% 45", warnsOf("not “attacks”")},
		{"moves by their fields", `{"data": {"a": ` + withPower + `, "b": ` + creatures + `}}`, "1 Moss Grass 18% 45", warnsOf("not “a”")},
		{"creatures by their types", `{"x": [{"id": 1, "name": "Route", "miles": 3}, {"id": 2, "name": "Town", "miles": 1}], "y": ` + creatures + `}`, "1 Moss Grass 18% 45", warnsOf("not “x”")},
		{"creatures by their fields", `{"x": [{"id": 1, "name": "Ann", "age": 3}, {"id": 2, "name": "Bo", "age": 4}, {"id": 3, "name": "Cy", "age": 5}], "y": [{"name": "Moss", "catch %": 40}]}`, "1 Moss Normal 40% 102", warnsOf("not “x”")},
	})
	chosen := dexfile.Read([]byte(`{"pokemon": `+creatures+`, "moves": `+moves+`}`), dexfile.Options{Sheet: "moves"})
	checkSpecies(t, chosen, "1 Slap Bug 18% 45; 2 Drip Water 18% 45; 3 Zap Ice 18% 45")
	if diff := cmp.Diff([]string{"pokemon", "moves"}, chosen.Lists); diff != "" {
		t.Error(diff)
	}
}

func TestATypoInTheCountKeepsThePercentages(t *testing.T) {
	const want = "1 Bulbasaur Grass 45% 115; 4 Charmander Fire 45% 115"
	checkReadings(t, []reading{
		{"a letter for a zero", "3o\n1 Bulbasaur Grass 45\n4 Charmander Fire 45\n", want, warnsOf("Line 1, “3o”: this was taken for a count line")},
		{"a letter for a one", "l5l\n1 Bulbasaur Grass 45\n4 Charmander Fire 45\n", want, warnsOf("“l5l”")},
		{"a full stop", "2.\n1 Bulbasaur Grass 45\n4 Charmander Fire 45\n", want, warnsOf("“2.”: this was taken for a count line")},
		{"with commas", "2q\n1,Bulbasaur,Grass,45\n4,Charmander,Fire,45\n", want, warnsOf("“2q”")},
	})
	checkSpecies(t, dexfile.Read([]byte("v2\n1 Moss Grass 190\n"), dexfile.Options{Scale: "255"}), "1 Moss Grass 75% 190")
}

func TestBuiltInSpeciesAreKnownInOtherLanguages(t *testing.T) {
	for file, english := range map[string][]string{
		"Bisasam\nBisaknosp\nTanhel\nLavados\n":     {"Bulbasaur", "Ivysaur", "Beldum", "Moltres"},
		"名前\nヒトカゲ\nリザード\n":                          {"Charmander", "Charmeleon"},
		`[{"name": "꼬부기"}, {"name": "卡咪龜"}]`:        {"Squirtle", "Wartortle"},
		"Nom;Poids\nchenipan;2,9\nCHRYSACIER;9,9\n": {"Caterpie", "Metapod"},
	} {
		got, err := dex.New(read(file).Species)
		succeed(t, err)
		for entry, name := range english {
			want, _ := dex.Lookup(name)
			s := got.At(entry)
			if _, isDrawnAsIt := s.NationalEntry(); !isDrawnAsIt || !cmp.Equal(s.Types, want.Types) || s.CaptureRate != want.CaptureRate || s.Shape != want.Shape ||
				s.IsLegend() != want.IsLegend() || (s.EvolvesFrom == 1) != (entry == 1) {
				t.Errorf("got %+v, want it like %+v", s, want)
			}
		}
	}
}

func TestAStoredPokedexGainsNoFamiliesByForeignNames(t *testing.T) {
	d, err := dex.New([]dex.Species{{Name: "Salamèche", Types: []string{"Feu"}, CaptureRate: 45}, {Name: "Reptincel", Types: []string{"Feu"}, CaptureRate: 45}})
	if succeed(t, err); d.HasFamilies() {
		t.Error("a game that has begun would change")
	}
}

func TestTerminalColoursAreNoPartOfTheText(t *testing.T) {
	const want = "1 Moss Grass 40% 102"
	checkReadings(t, []reading{
		{"classic", "1\n\x1b[1;32m1 Moss\x1b[0m \x1b[32mGrass\x1b[m 40\x1b[0m\x1b[K\n", want, noWarnings},
		{"semicolons", "No;Name;Type;Catch %\n1;\x1b[38;5;2mMoss\x1b[0m;Grass;40\n", want, noWarnings},
		{"JSON", `[{"id": 1, "name": "\u001b[32mMoss\u001b[0m", "type": "Grass", "catch %": 40}]`, want, noWarnings},
	})
}

func TestOtherTextIsNotTakenForTypes(t *testing.T) {
	const want, untyped = "1 Moss Leafy 40% 102; 2 Fern Stony 10% 26; 3 Oak Leafy 20% 51", "1 Moss Normal 40% 102; 2 Fern Normal 10% 26"
	checkReadings(t, []reading{
		{"notes", "1,Moss,seen by Ann,40\n2,Fern,needs art,10\n", untyped, warnsOf("default type")},
		{"a word after the rate", "1,Moss,40,Ann\n2,Fern,10,Bo\n", untyped, warnsOf("default type")},
		{"one remark on every row", "1,Moss,40,checked\n2,Fern,10,checked\n", untyped, warnsOf("default type")},
		{"a word beside built-in names", "25,Pikachu,Ann\n26,Raichu,Bo\n", "25 Pikachu Electric 16% 190; 26 Raichu Electric 8% 75", warnsOf("built-in")},
		{"before invented types", "3\n1,Moss,Ann,Leafy,40\n2,Fern,Bo,Stony,10\n3,Oak,Cy,Leafy,20\n", want, warnsOf("“Column 4” was read as “Type”")},
		{"types that repeat after the rate", "1,Moss,40,Leafy\n2,Fern,10,Stony\n3,Oak,20,Leafy\n", want, warnsOf("“Column 4” was read as “Type”")},
		{"crosses", "No,Name,Type,Catch %\n1,Moss,x,40\n2,Fern,X,10\n", untyped, warnsOf("“Type” was not used")},
		{"a category under Type", "No,Name,Type,Element,Catch %\n1,Moss,Seed Beast,Grass,40\n", "1 Moss Grass 40% 102", uncheckedWarnings},
		{"false for no second type", "No,Name,Type,Type 2,Catch %\n1,Moss,Bug,FALSE,40\n2,Fern,Bug,Ice,10\n3,Oak,Bug,Ice,20\n", "1 Moss Bug 40% 102; 2 Fern Bug/Ice 10% 26; 3 Oak Bug/Ice 20% 51", noWarnings},
	})
}

func TestAnInventedTypeSpeltInTwoWaysIsNamed(t *testing.T) {
	for _, odd := range []string{"Leafy.", "Ｌｅａｆｙ"} {
		checkMentions(t, read("Name,Type\nMoss,"+odd+"\nFern,Leafy\n").Warnings, "a slip for “Leafy”")
	}
}
