package dexfile_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/locale"
)

const (
	twoByPercent = "1 Moss Grass 40% 102; 2 Newt Water 20% 51"
	twoByDefault = "1 Moss Grass 18% 45; 2 Newt Water 18% 45"
)

var classicReadings = []reading{
	{"plain", "2\n1 Moss Grass 40\n2 Newt Water 20\n", twoByPercent, noWarnings},
	{"any white space", "\n 2 \n1  Moss \tGRASS 40 \n\n2\tNewt\t\twater\u00a020%", twoByPercent, noWarnings},
	{"no count line", "1 Moss Grass 40\n2 Newt Water 20\n", twoByPercent, warnsOf("is a guess")},
	{"wrong count", "10\n1 Moss Grass 40\n2 Newt Water 20\n", twoByPercent, warnsOf("says 10, but the file has 2 entries")},
	{"title, comment and header", "My dex 2024\n2\n# mine\nNo Name Type Catch\n#1 Moss Grass 40 %\n002 Newt Water 20\n", twoByPercent, noWarnings},
	{"name with spaces", "1\n7 Sir Ripple Jr. Water 20\n", "7 Sir Ripple Jr. Water 20% 51", noWarnings},
	{"tabs part a type with a space", "1\n7\tSir Ripple\tDeep Sea\t20\n", "7 Sir Ripple Deep Sea 20% 51", noWarnings},
	{"two types with a slash", "1\n1 Moss Grass/Ice 40\n", "1 Moss Grass/Ice 40% 102", noWarnings},
	{"two types as a habit", "2\n1 Moss Grass Ice 40\n2 Newt Water Dark 20\n", "1 Moss Grass/Ice 40% 102; 2 Newt Water/Dark 20% 51", warnsOf("two types")},
	{"a name that ends in a type", "2\n1 Baby Dragon Fire 40\n2 Newt Water 20\n", "1 Baby Dragon Fire 40% 102; 2 Newt Water 20% 51", warnsOf("one type")},
	{"decimal commas", "2\n1 Moss Grass 39,9\n2 Newt Water 20,0\n", twoByPercent, warnsOf("rounded")},
	{"comma form", "2\n1,Moss,Grass,North,40,\"Soft, green\"\n2,Newt,Water,South,20,Wet, and cold\"", twoByPercent, noWarnings},
	{"saved again by a spreadsheet", "2;;;\n1;Moss;Grass;40\n2;Newt;Water;20\n", twoByPercent, noWarnings},
	{"pasted from a chat", "```text\n2\n1 Moss Grass 40\n2 Newt Water 20\n```\n", twoByPercent, noWarnings},
}

var delimitedReadings = []reading{
	{"commas", "No,Name,Type,Catch %\n1,Moss,Grass,40\n2,Newt,Water,20\n", twoByPercent, noWarnings},
	{"semicolons and decimal commas", "No;Name;Type;Catch %\n1;Moss;Grass;40,0\n2;Newt;Water;20,0\n", twoByPercent, noWarnings},
	{"tabs", "No\tName\tType\tCatch %\t\n1\tMoss\tGrass\t40\t\n2\tNewt\tWater\t20\t\n", twoByPercent, noWarnings},
	{"Markdown", "| # | Name | Type |\n|--:|---|---|\n| 1 | Moss | Grass |\n| 2 | Newt | Water |\n", twoByDefault, uncheckedWarnings},
	{"Markdown under a heading in HTML", "<h1>My dex</h1>\n\n| # | Name | Type |\n| 1 | Moss | Grass |\n| 2 | Newt | Water |\n", twoByDefault, warnsOf("default capture rate")},
	{"begins like a Windows program", "MZ dex\nNo,Name,Type,Catch %\n1,Moss,Grass,40\n2,Newt,Water,20\n", twoByPercent, noWarnings},
	{"spaces", "No Name Type HP\n1 Moss Grass 40\n2 Newt Water 20\n", twoByDefault, uncheckedWarnings},
	{"sep line, titles and empty rows", "sep=;\nMy dex;;\n;;\nNo;Name;Type\n1;Moss;Grass\n;;\n2;Newt;Water\n", twoByDefault, uncheckedWarnings},
	{"header again, note and total", "No,Name,Type\n1,Moss,Grass\nNo,Name,Type\n2,Newt,Water\n,Total,\nSaved on Monday\n", twoByDefault, warnsOf("skipped")},
	{"cell of two lines", "No,Name,Notes,Type\n1,Moss,\"a\nb, c\",Grass\n2,Newt,\"a \"wet\" one\",Water\n", twoByDefault, uncheckedWarnings},
	{"unclosed quote", "No,Name,Type,Notes\n1,Moss,Grass,\"soft\n2,Newt,Water,\"wet\"\n", twoByDefault, uncheckedWarnings},
	{"stray quotes that pair up, in a file with others", "No,Name,Type,Notes\n1,Moss,Grass,\"soft\n2,Newt,Water,wet\"\n,,,5\" long\n", twoByDefault, uncheckedWarnings},
	{"a row inside quotes, in a strict file", "No,Name,Type,Notes\n1,Moss,Grass,\"soft\n2,Newt,Water,wet\"\n", "1 Moss Grass 18% 45", warnsOf("Line 2, “2,Newt,Water,wet”: this looks like a row")},
	{"the mark of a PDF in a cell", "No,Name,Type,Notes\n1,Moss,Grass,%PDF-1.7\n2,Newt,Water,\n", twoByDefault, uncheckedWarnings},
	{"a 0 over the numbers, and one known word", "0,Name,Kind\n1,Moss,Grass\n2,Newt,Water\n", twoByDefault, uncheckedWarnings},
	{"numbered columns", "0,1,2\n1,Moss,Grass\n2,Newt,Water\n", twoByDefault, warnsOf("taken for a header")},
	{"years as headers", "No,Name,Type,2023,2024\n1,Moss,Grass,5,6\n2,Newt,Water,7,8\n", twoByDefault, uncheckedWarnings},
	{"a broken first row", "l,Fern,Gras,4o\n1,Moss,Grass,40\n2,Newt,Water,20\n", twoByPercent, warnsOf("Line 1, “l Fern Gras 4o”: this was taken for a header")},
	{"a first row without delimiters", "9 Fern Grass\n1,Moss,Grass\n2,Newt,Water\n", twoByDefault, warnsOf("Line 1")},
	{"mostly not filled in", "1,Moss,Grass\n2,Newt,Water\n" + strings.Repeat("3,,\n", 900), twoByDefault, warnsOf("no name")},
	{"a second table after a gap", "No,Name,Type\n1,Moss,Grass\n2,Newt,Water\n,,\nMoves,,\nMove,Power\nNap,0\n", twoByDefault, warnsOf("Line 6, “Move Power”: another table")},
	{"the table goes on below another", "|No|Name|Type|\n|1|Moss|Grass|\n\n|Who|Why|\n|-|-|\n|Moss|soft|\n\n|#|name|type|notes|\n|-|-|-|-|\n|2|Newt|Water|\n", twoByDefault, warnsOf("another table")},
	{"unnumbered entries after a gap", "No,Name,Type\n1,Moss,Grass\n\nTBD,Fern,Moon\nTBD,Oak,Moon\n", "1 Moss Grass 18% 45; 2 Fern Moon 18% 45; 3 Oak Moon 18% 45", warnsOf("counted on")},
	{"gaps and rules between entries", "|Name|Type|\n|-|-|\n|Moss|Moon|\n|-|-|\n\n|Newt|Sun|\n|-|-|\n", "1 Moss Moon 18% 45; 2 Newt Sun 18% 45", uncheckedWarnings},
	{"invented names under a title", "My creatures:\n- Moss\n- Sir Newt Jr.\n", "1 Moss Normal 18% 45; 2 Sir Newt Jr. Normal 18% 45", warnsOf("“My creatures:”")},
	{"invented names on one line", "Moss, Newt, コケ\n", "1 Moss Normal 18% 45; 2 Newt Normal 18% 45; 3 コケ Normal 18% 45", uncheckedWarnings},
	{"unquoted comma", "No,Name,Type,Notes\n1,Moss,Grass,soft, green\n2,Newt,Water,wet\n", twoByDefault, warnsOf("more cells")},
	{"R's row names", "\"name\",\"type\"\n\"1\",\"Moss\",\"Grass\"\n\"2\",\"Newt\",\"Water\"\n", twoByDefault, uncheckedWarnings},
	{"list of known names", "Mew\nMr. Mime\n", "1 Mew Psychic 3% 45; 2 Mr. Mime Psychic/Fairy 24% 45", warnsOf("numbered in order")},
	{"numbered list", "151. Mew\n122. Mr. Mime\n", "151 Mew Psychic 3% 45; 122 Mr. Mime Psychic/Fairy 24% 45", uncheckedWarnings},
}

var jsonReadings = []reading{
	{"array", `[{"id":1,"name":"Moss","type":"Grass","catch":0.4},{"Name":"N\u0065wt","id":"002","type":["Water"],"catch":0.2}]`, twoByPercent, uncheckedWarnings},
	{"array in an object", `{"name":"Mine","data":{"tags":["a"],"list":[{"name":"Moss","type":"Grass"},null,{"name":"Newt","type":"Water"}]}}`, twoByDefault, uncheckedWarnings},
	{"keyed by name", `{"Moss":{"type":"Grass"},"Newt":{"type":"Water"}}`, twoByDefault, uncheckedWarnings},
	{"keyed by number", `{"7":{"name":"Moss","type":"Grass"}}`, "7 Moss Grass 18% 45", uncheckedWarnings},
	{"lines, under a comment", "// mine\n{\"name\":\"Moss\",\"type\":\"Grass\"}\n\n{\"name\":\"Newt\",\"type\":\"Water\",\"hp\": NaN}\n", twoByDefault, uncheckedWarnings},
	{"one entry", `{"id":1,"name":"Moss","types":[{"slot":1,"type":{"name":"grass"}}],"moves":[{"name":"Nap"}]}`, "1 Moss Grass 18% 45", uncheckedWarnings},
	{"arrays", `[["name","type"],["Moss","Grass"],["Newt","Water"]]`, twoByDefault, uncheckedWarnings},
	{"by column", `{"name":{"0":"Moss","1":"Newt"},"type":{"0":"Grass","1":"Water"}}`, twoByDefault, uncheckedWarnings},
	{"names by language", `[{"name":{"japanese":"コケ","french":"Mousse","english":"Moss"},"type":"Grass"}]`, "1 Moss Grass 18% 45", uncheckedWarnings},
	{"a repeated key", `[{"id":1,"name":"Old","name":"Moss","type":"Grass","catch %":40}]`, "1 Moss Grass 40% 102", noWarnings},
	{"half of a surrogate pair", `[{"name":"Moss\ud83d","type":"Grass"}]`, "1 Moss\ufffd Grass 18% 45", warnsOf("a character here is damaged")},
	{"a list with a name and a type", `{"name":"Greens","type":"grass","entries":[{"name":"Moss"},{"name":"Newt"}]}`, "1 Moss Normal 18% 45; 2 Newt Normal 18% 45", uncheckedWarnings},
	{"NaN in a list", `[["name","type","hp"],["Moss","Grass",NaN],["Newt","Water",NaN]]`, twoByDefault, uncheckedWarnings},
	{"nested decoys", `[{"next":{"Number":9,"Name":"Tree"},"weak":["Fire"],"Number":1,"Name":"Moss","Type I":["Grass"]}]`, "1 Moss Grass 18% 45", uncheckedWarnings},
	{"a longer list of moves", `{"moves":[{"id":1,"name":"Nap","type":"Normal"},{"id":2,"name":"Hop"}],"pokemon":[{"name":"Moss","type":"Grass"}]}`, "1 Moss Grass 18% 45", warnsOf("not “moves”")},
}

var essentialsReadings = []reading{
	{"old", "[7]\nName=Moss\nInternalName=MOSS\nType1=GRASS\nType2=ICE\nRareness=90\nPokedex=12\n", "7 Moss Grass/Ice 35% 90", warnsOf("“Description” was not used")},
	{"new", "# mine\n[MOSS]\nName = Moss\nTypes = GRASS,ICE\nCatchRate = 90 # rare\n#---\n[NEWT,1]\nFormName = Big\nTypes = WATER\nCatchRate = 3\n", "1 Moss Grass/Ice 35% 90; 2 NEWT (Big) Water 1% 3", uncheckedWarnings},
}

func TestClassic(t *testing.T)    { checkReadings(t, classicReadings) }
func TestDelimited(t *testing.T)  { checkReadings(t, delimitedReadings) }
func TestJSON(t *testing.T)       { checkReadings(t, jsonReadings) }
func TestEssentials(t *testing.T) { checkReadings(t, essentialsReadings) }

func TestSampleReadsWithoutWarnings(t *testing.T) {
	if report := read(dexfile.Sample); !report.OK() || len(report.Warnings) > 0 || len(report.Species) != 8 {
		t.Errorf("report = %+v", report)
	}
}

func TestEncodingsAndLineEnds(t *testing.T) {
	const file = "#;Name;Type;Catch %\n1;Flambé;Fire;40\n2;Newt;Water;x\n"
	for _, c := range []struct {
		name     string
		encoding encoding.Encoding
	}{
		{"UTF-8", unicode.UTF8},
		{"UTF-8", unicode.UTF8BOM},
		{"UTF-16", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)},
		{"UTF-16", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)},
		{"UTF-32", utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)},
		{"Windows-1252", charmap.Windows1252},
	} {
		for _, lineEnd := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
			encoded, err := c.encoding.NewEncoder().String(strings.ReplaceAll(file, "\n", lineEnd))
			if err != nil {
				t.Fatal(err)
			}
			report := read(encoded)
			if locale.English.Text(report.Format) != "CSV with semicolons, "+c.name || brief(report.Species) != "1 Flambé Fire 40% 102" {
				t.Errorf("%v with %q: read as %s: %s", c.encoding, lineEnd, locale.English.Text(report.Format), brief(report.Species))
			}
			checkMentions(t, report.Errors, "Line 3,")
		}
	}
}

func TestOddCharacters(t *testing.T) {
	checkReadings(t, []reading{
		{"combining accent", "1\n1 Flambe\u0301 Fire 40\n", "1 Flambé Fire 40% 102", noWarnings},
		{"invisible", "\u200bNo,Name,Type,Catch %\n1\u200e,Mo\u00adss\u00a0,\ufeffGrass,４０\n", "1 Moss Grass 40% 102", noWarnings},
		{"joined emoji", "1\n1 👩\u200d🌾 Grass 40\n", "1 👩\u200d🌾 Grass 40% 102", noWarnings},
		{"stray byte in marked UTF-8", "\ufeffName,Type,Notes\nNidoran♀,Poison,caf\xe9\n", "1 Nidoran♀ Poison 40% 235", uncheckedWarnings},
		{"guessed encoding", "1\n1 Flamb\xe9 Fire 40\n", "1 Flambé Fire 40% 102", warnsOf("read as Windows-1252")},
	})
}

func TestUnmarkedUTF16IsRefusedUntilItsEncodingIsChosen(t *testing.T) {
	for name, order := range map[string]unicode.Endianness{"utf-16le": unicode.LittleEndian, "utf-16be": unicode.BigEndian} {
		file, err := unicode.UTF16(order, unicode.IgnoreBOM).NewEncoder().String("1\n1 Flambé Fire 40\n")
		succeed(t, err)
		report := read(file)
		checkMentions(t, report.Errors, "UTF-16 or UTF-32 without a byte order mark")
		if !report.EncodingInDoubt {
			t.Error("no other encoding is offered")
		}
		checkSpecies(t, dexfile.Read([]byte(file), dexfile.Options{Encoding: name}), "1 Flambé Fire 40% 102")
	}
}

func TestUTF8WithAStrayByteIsNeverGarbledInSilence(t *testing.T) {
	const file = "Name,Type,Notes\nNidoran♀,Poison,caf\xe9\n"
	checkMentions(t, read(file).Warnings, "the file is not UTF-8")
	checkSpecies(t, dexfile.Read([]byte(file), dexfile.Options{Encoding: "utf-8"}), "1 Nidoran♀ Poison 40% 235")
}
