package dexfile_test

import (
	"bytes"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func TestEveryFieldHasAName(t *testing.T) {
	for _, f := range dexfile.Fields() {
		if name := locale.English.Text(f.Label()); name == "" || name == string(f.Label().Key) {
			t.Errorf("%q is called %q", f, name)
		}
	}
}

func TestEveryFieldIsKnownByItsCSVHeader(t *testing.T) {
	var file bytes.Buffer
	succeed(t, dexfile.WriteCSVWithImages(&file, dex.Kanto(), func(int) string { return "a.png" }))
	var found []dexfile.Field
	for _, column := range read(file.String()).Columns {
		found = append(found, column.Field)
	}
	written := slices.DeleteFunc(dexfile.Fields(), func(f dexfile.Field) bool { return f == table.EvolvesInto })
	if diff := cmp.Diff(written, found); diff != "" {
		t.Errorf("(-written +read):\n%s", diff)
	}
}

func TestDetails(t *testing.T) {
	for _, c := range []struct {
		name, file string
		wantHP     int
		warnings   warningCheck
	}{
		{"a stat under a dotted header", "No,Name,Type,Catch %,battle.hp\n1,Moss,Grass,40,61\n", 61, noWarnings},
		{"a stat without a header", "1,Moss,Grass,61\n151,Mew,Psychic,100\n25,Pikachu,Electric,35\n", 61, uncheckedWarnings},
		{"a bad number", "No,Name,HP\n151,Mew,lots\n", 100, warnsOf("“lots”: a base HP must be a number up to 9999")},
		{"an unknown word", "No,Name,Colour\n151,Mew,Plaid\n", 100, warnsOf("“Plaid”: the game has no such colour")},
	} {
		t.Run(c.name, func(t *testing.T) {
			report := read(c.file)
			if !report.OK() || report.Species[0].BaseHP != c.wantHP {
				t.Errorf("read %+v with errors %v, want a base HP of %d", report.Species, report.Errors, c.wantHP)
			}
			c.warnings(t, report.Warnings)
		})
	}
}
