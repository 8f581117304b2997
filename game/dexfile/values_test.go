package dexfile_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

func TestFindingColumns(t *testing.T) {
	const moss = "7 Moss Grass/Ice 75% 190"
	checkReadings(t, []reading{
		{"any order and spelling", "CatchRate,type_2,NAME,Type 1,No.\n190,Ice,Moss,Grass,7\n", moss, uncheckedWarnings},
		{"Spanish", "Número,Nombre,Tipo 1,Tipo 2,Ratio de captura\n7,Moss,Grass,Ice,190\n", moss, uncheckedWarnings},
		{"French", "N°;Nom;Type;Type;Taux de capture\n7;Moss;Grass;Ice;190\n", moss, uncheckedWarnings},
		{"German", "Nr.;Name;Typ 1;Typ 2;Fangrate\n7;Moss;Grass;Ice;190\n", moss, uncheckedWarnings},
		{"decoys", ",id,japanese_name,name,dex_number,weight,types,Base catch rate (0-255)\n0,1,コケ,Moss,7,45,Grass/Ice,190\n", moss, noWarnings},
		{"row index with as good a header", "id,No,name\n1,7,Moss\n2,9,Newt\n", "7 Moss Normal 18% 45; 9 Newt Normal 18% 45", uncheckedWarnings},
		{"row index with a better header", "Number,id,name\n1,151,Mew\n2,25,Pikachu\n", "151 Mew Psychic 3% 45; 25 Pikachu Electric 16% 190", uncheckedWarnings},
		{"weaknesses are not types", "Name,Weakness,Kind\nMoss,Fire,Grass\nNewt,Grass,Water\n", twoByDefault, warnsOf("“Kind” was read as “Type”")},
		{"misspelt header", "No,Nmae,Type\n1,Moss,Grass\n2,Newt,Water\n", twoByDefault, warnsOf("“Nmae” was read as “Name”")},
		{"Japanese", "図鑑番号,名前,タイプ,捕獲率\n7,コケ,くさ・こおり,190\n", "7 コケ くさ/こおり 75% 190", uncheckedWarnings},
		{"Korean", "번호,이름,타입1,타입2,포획률\n7,이끼,풀,얼음,190\n", "7 이끼 풀/얼음 75% 190", uncheckedWarnings},
		{"unknown language", "Αριθμός,Όνομα,Τύπος\n1,Βρύο,Χλόη\n", "1 Βρύο Χλόη 18% 45", warnsOf("going by what is in it")},
		{"a shared prefix", "field_no,field_name,field_types,field_rareness\n7,Moss,Grass/Ice,190\n", moss, noWarnings},
		{"phrases", "Number of moves,Numéro du Pokémon,Creature's name,Types of Pokémon,Rareness\n3,7,Moss,Grass/Ice,190\n", moss, noWarnings},
		{"a count is no number", "Name,Number of Pokémon,Type\nMoss,12,Grass\nNewt,3,Water\n", twoByDefault, uncheckedWarnings},
		{"names that are types elsewhere", "1,Sol,Grass\n2,Terra,Rock\n", "1 Sol Grass 18% 45; 2 Terra Rock 18% 45", uncheckedWarnings},
		{"names under a word for another field", "No,Legendary,Type\n1,Moss,Grass\n2,Newt,Water\n", twoByDefault, warnsOf("“Legendary” was read as “Name”")},
		{"forms' numbers without a header", "001-1 Moss Grass 40\n002-1 Newt Water 20\n", twoByPercent, warnsOf("only the whole number")},
		{"French types without a header", "7;Moss;Nord;Plante Glace\n", "7 Moss Plante/Glace 18% 45", uncheckedWarnings},
		{"no header", "1,Moss,Grass,40\n2,Newt,Water,20\n", twoByPercent, warnsOf("“Column 4” was read as “Catch rate”")},
		{"no header, a weight", "1\tMoss\t15.2\tGrass\tNULL\n2\tNewt\t28.7\tWater\tNULL\n", twoByDefault, warnsOf("default")},
		{"no header, a whole weight", "151,Mew,Psychic,140\n25,Pikachu,Electric,60\n", "151 Mew Psychic 3% 45; 25 Pikachu Electric 16% 190", uncheckedWarnings},
		{"slugs", "id,identifier,capture_rate\n29,nidoran-f,235\n", "29 Nidoran♀ Poison 92% 235", uncheckedWarnings},
	})
}

func TestValues(t *testing.T) {
	checkReadings(t, []reading{
		{"numbers", "No;Name\n#001;A\n030;B\n0;C\n-2;D\n1,025;E\n7.0;F\n", "1 A Normal 18% 45; 30 B Normal 18% 45; 0 C Normal 18% 45; -2 D Normal 18% 45; 1025 E Normal 18% 45; 7 F Normal 18% 45", uncheckedWarnings},
		{"number of a form", "No,Name\n3.1,A\n3-mega,B\n003_2,C\n3b,D\n", "3 A Normal 18% 45; 3 B Normal 18% 45; 3 C Normal 18% 45; 3 D Normal 18% 45", warnsOf("only the whole number")},
		{"missing number", "No,Name,Type\n1,Moss,Grass\n,Newt,Water\n", twoByDefault, warnsOf("number is missing")},
		{"forms", "No,Name,Form,Type,Catch %\n1,Moss, ,Grass,40\n1,Moss,Icy,Ice,20\n", "1 Moss Grass 40% 102; 1 Moss (Icy) Ice 20% 51", noWarnings},
		{"no second type", "Name,Type1,Type2\nA,Ice,NULL\nB,Ice,---\nC,Ice,ICE\nD,,Ice\n", "1 A Ice 18% 45; 2 B Ice 18% 45; 3 C Ice 18% 45; 4 D Ice 18% 45", uncheckedWarnings},
		{"two types in a cell", "Name,Type\nA,\"['ice', 'bug']\"\nB,Ice Bug\nC,Ice / Bug.\n", "1 A Ice/Bug 18% 45; 2 B Ice/Bug 18% 45; 3 C Ice/Bug 18% 45", uncheckedWarnings},
		{"three types", "Name,Type\nA,Ice/Bug/Rock\n", "1 A Ice/Bug 18% 45", warnsOf("at most two")},
		{"unknown types", "Name,Type\nA,Sci-Fi\nB,???\n", "1 A Sci-Fi 18% 45; 2 B ??? 18% 45", uncheckedWarnings},
		{"a slip in a type", "No,Name,Type,Catch %\n1,Moss,Garss,40\n", "1 Moss Garss 40% 102", warnsOf("“Garss”: no other entry has this type; it may be a slip for “Grass”")},
		{"a slip in the file's own type", "Name,Type\nA,Moon\nB,Moon\nC,Moon\nD,Mon\n", "1 A Moon 18% 45; 2 B Moon 18% 45; 3 C Moon 18% 45; 4 D Mon 18% 45", warnsOf("slip for “Moon”")},
		{"a near type that is meant", "No,Name,Type,Catch %\n1,A,Glass,40\n2,B,Glass,20\n", "1 A Glass 40% 102; 2 B Glass 20% 51", noWarnings},
		{"no name", "No,Name,Type\n1,Moss,Grass\n5,,Ice\n2,Newt,Water\n", twoByDefault, warnsOf("Line 3, “5 Ice”: this row has no name")},
		{"a remark in the rate", "Name,capture_rate\nA,30 (Shell)255 (Core)\nB,190\n", "1 A Normal 12% 30; 2 B Normal 75% 190", warnsOf("only the first number")},
		{"both rates", "Name,Capture rate,Catch %\nA,200,3\nB,,40\nC,51,\n", "1 A Normal 3% 200; 2 B Normal 40% 102; 3 C Normal 20% 51", uncheckedWarnings},
	})
}

func TestFillingIn(t *testing.T) {
	report := read("No,Name,Form,Type,Rareness,HP,Colour\n" +
		"151,Big Mew,,,,,\n" +
		"151,Mew,,,,,\n" +
		"29,Nidoran,Female,Ice,0,9,Grey\n" +
		"900,Moss,,,,,\n")
	want := []dex.Species{
		{Number: 151, Name: "Big Mew", Types: []string{"Psychic"}, CatchPercent: 3, CaptureRate: 45, Home: dex.Ruins},
		{Number: 151, Name: "Mew", Types: []string{"Psychic"}, CatchPercent: 3, CaptureRate: 45, BaseHP: 100, Color: dex.ColorPink, Shape: dex.ShapeUpright, Legend: new(true), Home: dex.Ruins},
		{Number: 29, Name: "Nidoran", Form: "Female", Types: []string{"Ice"}, BaseHP: 9, Color: dex.ColorGray, Shape: dex.ShapeQuadruped, Home: dex.Lake},
		{Number: 900, Name: "Moss", Types: []string{"Normal"}, CatchPercent: 18, CaptureRate: 45, Home: dex.Meadow},
	}
	if diff := cmp.Diff(want, report.Species); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	for _, source := range []string{"“Mew”, has no type", "“Big Mew”, has no catch rate and was given that of another row", "“Moss”, has no type and was given the default"} {
		checkMentions(t, report.Warnings, source)
	}
}

func TestScale(t *testing.T) {
	for _, c := range []struct {
		file        string
		asked, want dexfile.Scale
		guessed     bool
	}{
		{"Name,Type\nA,Ice\n", table.ScaleRate, dexfile.ScaleAuto, false},
		{"Name,Catch %\nA,45\n", "", table.ScalePercent, false},
		{"Name,Catch\nA,45%\nB,0.5%\n", "", table.ScalePercent, false},
		{"Name,Catch\nA,45\n", "", table.ScalePercent, true},
		{"Name,Catch\nA,45\n", table.ScaleRate, table.ScaleRate, false},
		{"Name,Catch\nA,190\nB,255\n", "", table.ScaleRate, false},
		{"Name,Catch\nA,140\nB,40\n", "", table.ScaleRate, true},
		{"Name,Catch\nMew,45\nMewtwo,3\n", "", table.ScaleRate, true},
		{"Name,capture_rate\nA,45\n", "", table.ScaleRate, true},
		{"Name,Catch\nA,0.45\nB,1\n", "", table.ScaleFraction, true},
		{"1\n1 A Ice 0.5\n", table.ScaleRate, table.ScalePercent, false},
	} {
		report := dexfile.Read([]byte(c.file), dexfile.Options{Scale: c.asked})
		if !report.OK() || report.Scale != c.want || report.ScaleGuessed != c.guessed {
			t.Errorf("%q as %q: scale %q, guessed %t, errors %v; want %q, %t", c.file, c.asked, report.Scale, report.ScaleGuessed, report.Errors, c.want, c.guessed)
		}
	}
}

func TestParseScale(t *testing.T) {
	for text, want := range map[string]dexfile.Scale{"": dexfile.ScaleAuto, "Auto": dexfile.ScaleAuto, "%": table.ScalePercent, "0–255": table.ScaleRate, "0-1": table.ScaleFraction} {
		if got, err := dexfile.ParseScale(text); err != nil || got != want {
			t.Errorf("ParseScale(%q) = %q, %v; want %q", text, got, err, want)
		}
	}
	for _, scale := range dexfile.Scales() {
		if got, err := dexfile.ParseScale(string(scale)); err != nil || got != scale {
			t.Errorf("ParseScale(%q) = %q, %v", scale, got, err)
		}
	}
	if _, err := dexfile.ParseScale("miles"); err == nil {
		t.Error("miles was taken for a scale")
	}
}

func TestCorrectingColumns(t *testing.T) {
	type columns = map[dexfile.Field]int
	file := []byte("No,Name,Alias,Type,Luck\n7,Moss,Koke,Grass,40\n")

	report := dexfile.Read(file, dexfile.Options{Columns: columns{table.Number: dexfile.NoColumn, table.Name: 2, table.Catch: 4}})
	checkSpecies(t, report, "1 Koke Grass 40% 102")
	want := []dexfile.Column{
		{Number: 1, Header: "No", Sample: "7"},
		{Number: 2, Header: "Name", Sample: "Moss"},
		{Number: 3, Header: "Alias", Sample: "Koke", Field: table.Name},
		{Number: 4, Header: "Type", Sample: "Grass", Field: table.Type1},
		{Number: 5, Header: "Luck", Sample: "40", Field: table.Catch},
	}
	if diff := cmp.Diff(want, report.Columns); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}

	for cause, corrections := range map[string]columns{
		"the file has 5 columns":  {table.Name: 5},
		"is chosen for both":      {table.Name: 1, table.Form: 1},
		"No column of names":      {table.Name: dexfile.NoColumn},
		"a column can become":     {"weight": 4},
		"this is not a whole num": {table.Number: 2},
	} {
		report := dexfile.Read(file, dexfile.Options{Columns: corrections})
		checkMentions(t, report.Errors, cause)
		if len(report.Columns) != len(want) {
			t.Errorf("%s: the columns are not there to correct", cause)
		}
	}
}

func TestAClassicFilesColumnsAreNamedFromTheCatalogue(t *testing.T) {
	var keys []message.Key
	for _, column := range dexfile.Read([]byte(dexfile.Sample), dexfile.Options{}).Columns {
		keys = append(keys, column.Label().Key)
	}
	if diff := cmp.Diff([]message.Key{"file.field.number", "file.field.name", "file.field.type1", "file.field.catch"}, keys); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
