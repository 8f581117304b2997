package main

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// admin runs a command on the data folder, and returns its standard output.
func admin(t *testing.T, data, stdin string, args ...string) (string, error) {
	t.Helper()
	var stdout, stderr strings.Builder
	err := run(append(args, "--data", data), console{ctx: t.Context(), stdin: strings.NewReader(stdin), stdout: &stdout, stderr: &stderr})
	return stdout.String(), err
}

func succeed(t *testing.T, data, stdin string, args ...string) string {
	t.Helper()
	stdout, err := admin(t, data, stdin, args...)
	if err != nil {
		t.Fatalf("%v: %v", args, err)
	}
	return stdout
}

func TestThrow(t *testing.T) {
	data := filepath.Join(t.TempDir(), "unused")
	for _, line := range []string{"19,Ultra,255\n", "19, Ultra Ball, 255, 1, asleep\r\n", "\uFEFF19,ultra,255,1,2.5", "19,Poké,255"} {
		if got := succeed(t, data, line, "throw"); got != "*shake*\n*shake*\n*shake*\nClick!\n" {
			t.Errorf("%q: got %q", line, got)
		}
	}
	if got := succeed(t, data, "19,Ultra,255", "throw", "--critical"); got != "*shake*\nClick!\n" {
		t.Errorf("a critical throw: got %q", got)
	}
	seen := map[string]bool{}
	for _, seed := range strings.Fields("1 2 3 4 5 6 7 8 9") {
		first := succeed(t, data, "100,poke,45", "throw", "--seed", seed)
		seen[first] = true
		if succeed(t, data, "100,poke,45", "throw", "--seed", seed) != first {
			t.Errorf("seed %s gave two throws", seed)
		}
	}
	if _, err := os.Stat(data); err == nil || len(seen) < 2 {
		t.Error("a throw made a database, or the seed does nothing")
	}
}

func TestOddsPrintsEveryVector(t *testing.T) {
	file, err := os.ReadFile("../../game/capture/testdata/capture_vectors.csv")
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(file))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	var input, withCriticals, without string
	for _, row := range rows[1:] {
		input += strings.Join(row[:5], ",") + "\n"
		withCriticals += strings.Join(row[5:8], "\t") + "\n"
		without += strings.Join([]string{row[5], row[6], row[8]}, "\t") + "\n"
	}
	if succeed(t, t.TempDir(), input, "odds", "--critical") != withCriticals || succeed(t, t.TempDir(), input, "odds") != without {
		t.Error("the figures differ from the vectors")
	}
}

func TestBadInputIsNamed(t *testing.T) {
	for _, c := range []struct{ stdin, args, want string }{
		{"", "throw", "no line such as"},
		{"19,Ultra", "throw", lineFormat},
		{"19,Ultra,255\n19,Ultra,255,20", "odds", "line 2: The current HP (hp) must be a whole number from 1 to 19"},
		{"19,Ultra,255,1,2", "odds", "status must be"},
		{"1\n1 Tuft Grass 3q3", "check -", "3q3"},
		{"1\n1 Tuft Grass 3q3", "import -", "Line 2"},
		{"", "check no-such-file", "no-such-file"},
		{"", "export orre", `no Pokédex has the id "orre"`},
		{"", "remove kanto", "no imported Pokédex"},
		{"", "backup copy.db", "no database"},
	} {
		if _, err := admin(t, t.TempDir(), c.stdin, strings.Fields(c.args)...); err == nil || !strings.Contains(locale.English.Error(err), c.want) {
			t.Errorf("%s: got %v, want %q", c.args, err, c.want)
		}
	}
}

func TestCheckPrintsJSON(t *testing.T) {
	const want = `{"species":[{"number":7,"name":"Mr. Tuft","types":["Grass"],"catch_percent":45,"capture_rate":115,"habitat":"forest"}],"warnings":[],"errors":[]}`
	if got := succeed(t, t.TempDir(), "1\n7 Mr. Tuft grass 45%\n", "check", "--json", "-"); got != want+"\n" {
		t.Errorf("got %s", got)
	}
	if got, err := admin(t, t.TempDir(), "", "check", "--json", "-"); err == nil || !strings.HasPrefix(got, `{"species":[],"warnings":[],"errors":["`) {
		t.Errorf("an empty file: got %s, %v", got, err)
	}
}

func TestImportListExportRemove(t *testing.T) {
	data := t.TempDir()
	id := strings.TrimSpace(succeed(t, data, dexfile.Sample, "import", "-", "--name", "Hedgerow"))
	builtIn := "kanto\t151\tbuilt-in\tKanto\nnational\t1025\tbuilt-in\tNational\n"
	for _, region := range dex.Regions()[1:] {
		builtIn += fmt.Sprintf("%s\t%d\tbuilt-in\t%s\n", region.ID, region.Dex().Len(), region.Name)
	}
	if got := succeed(t, data, "", "list"); got != builtIn+id+"\t8\timported\tHedgerow\n" {
		t.Errorf("got %q", got)
	}
	want := succeed(t, data, dexfile.Sample, "check", "--json", "-")
	for _, format := range []string{"csv", "classic"} {
		if got := succeed(t, data, succeed(t, data, "", "export", id, "--format", format), "check", "--json", "-"); got != want {
			t.Errorf("%s reads back as %s", format, got)
		}
	}
	succeed(t, data, "", "remove", id)
	if got := succeed(t, data, "", "list"); got != builtIn {
		t.Errorf("after removing: got %q", got)
	}
}

func TestCheckTakesCorrections(t *testing.T) {
	const file = "Tuft;\x82\xad\x82\xb3;soft\nDrip;\x82\xdd\x82\xb8;wet\n"
	data := t.TempDir()
	if got := succeed(t, data, file, "check", "--json", "--encoding", "shift_jis", "-"); !strings.Contains(got, `"name":"Tuft","types":["くさ"]`) {
		t.Errorf("with the encoding: %s", got)
	}
	if got := succeed(t, data, file, "check", "--encoding", "shift_jis", "--header", "yes", "-"); !strings.Contains(got, "Not used: soft\n") || !strings.Contains(got, "Entries: 1\n") {
		t.Errorf("with a header: %s", got)
	}
	if _, err := admin(t, data, "", "check", "--sheet", "Moves", "../../game/dexfile/testdata/small/merged_cells.xlsx"); err == nil || !strings.Contains(locale.English.Error(err), "no sheet “Moves”") {
		t.Errorf("with a sheet that is not there: %v", err)
	}
}

func TestHideName(t *testing.T) {
	data := t.TempDir()
	if got := succeed(t, data, "", "hide-name", "Rude") + succeed(t, data, "", "hide-name", "--undo", "Rude"); !strings.Contains(got, "is hidden on every board") || !strings.Contains(got, "no longer hidden") {
		t.Errorf("got %q", got)
	}
}
