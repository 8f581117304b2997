package dexfile_test

import (
	"bytes"
	"flag"
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil { // the command line may still choose another
		panic(err)
	}
	os.Exit(m.Run())
}

// Made of the pieces that mean something to one of the formats.
var anySpecies = rapid.Custom(func(t *rapid.T) dex.Species {
	text := rapid.StringMatching(`(Zo|é|♀|7|Fire|Name|["',;|=+@#%/\[{-]){1,3}( (Zo|7|Fire|["',;#%])){0,2}`)
	word := rapid.StringMatching(`[='"]?Z[a-z]{1,3}(( |, |/| & |-)Z[a-z])?`)
	word = rapid.OneOf(word, rapid.SampledFrom([]string{"None", "'None", "-", "?", "N/a", "7", "Water/Ice", "Fire Ice", "Fire.", `"Za"`, "(unknown)", "[Za]"}))
	s := dex.Species{
		Number:       rapid.IntRange(-dex.MaxNumber, dex.MaxNumber).Draw(t, "number"),
		Name:         rapid.OneOf(text, rapid.SampledFrom([]string{"Zo", "ZO", "Zo [2]", "None", "Zo;=1", "-", "'-", "(first stage)", "Pikachu", "Raichu", "Reptincel", "Terhal"})).Draw(t, "name"),
		Form:         rapid.OneOf(rapid.Just(""), word).Draw(t, "form"),
		Types:        rapid.SliceOfN(rapid.OneOf(rapid.SampledFrom([]string{"Fire", "Ice"}), word), 1, 2).Draw(t, "types"),
		CatchPercent: rapid.IntRange(0, dex.MaxPercent).Draw(t, "percent"),
		CaptureRate:  rapid.IntRange(0, dex.MaxRate).Draw(t, "rate"),
		BaseHP:       rapid.OneOf(rapid.Just(0), rapid.IntRange(0, dex.MaxBaseHP)).Draw(t, "hp"),
		Color:        rapid.SampledFrom(append(dex.Colors(), "")).Draw(t, "color"),
		Shape:        rapid.SampledFrom(append(dex.Shapes(), "")).Draw(t, "shape"),
		EvolvesFrom:  rapid.IntRange(dex.NoEarlierStage, 6).Draw(t, "earlier"),
		Legend:       rapid.Ptr(rapid.Bool(), true).Draw(t, "legend"),
		Home:         rapid.SampledFrom(append(dex.Habitats(), dex.Anywhere)).Draw(t, "habitat"),
		Description:  rapid.OneOf(rapid.Just(""), rapid.Just(strings.Repeat("苔", dex.MaxDescriptionLength)), word).Draw(t, "description"),
	}
	if strings.EqualFold(s.Form, s.Name) { // which is read as no form
		s.Form = ""
	}
	return s
})

func anyDex(t *rapid.T) *dex.Dex {
	species := rapid.SliceOfN(anySpecies, 1, 6).Draw(t, "species")
	dex.Complete(species)
	d, err := dex.New(species)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func readBack(t rapid.TB, write func(io.Writer, *dex.Dex) error, d *dex.Dex) []dex.Species {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file, d); err != nil {
		t.Fatal(err)
	}
	report := dexfile.Read(file.Bytes(), dexfile.Options{})
	if !report.OK() || len(report.Warnings) > 0 {
		t.Fatalf("%s\nerrors %v, warnings %v", &file, report.Errors, report.Warnings)
	}
	return report.Species
}

func TestCSVReadsBackWhole(t *testing.T) {
	check := func(t rapid.TB, d *dex.Dex) {
		if diff := cmp.Diff(d.Species(), readBack(t, dexfile.WriteCSV, d)); diff != "" {
			t.Fatalf("(-written +read):\n%s", diff)
		}
	}
	check(t, dex.National())
	rapid.Check(t, func(t *rapid.T) { check(t, anyDex(t)) })
}

func TestClassicReadsBackItsFourFields(t *testing.T) {
	kept := func(species []dex.Species) []dex.Species {
		for i, s := range species {
			species[i] = dex.Species{Number: s.Number, Name: s.Name, Types: s.Types[:1], CatchPercent: s.CatchPercent}
		}
		return species
	}
	check := func(t rapid.TB, d *dex.Dex) {
		if diff := cmp.Diff(kept(d.Species()), kept(readBack(t, dexfile.WriteClassic, d))); diff != "" {
			t.Fatalf("(-written +read):\n%s", diff)
		}
	}
	check(t, dex.National())
	rapid.Check(t, func(t *rapid.T) { check(t, anyDex(t)) })
}

func TestCSVSuitsSpreadsheets(t *testing.T) {
	d, err := dex.New([]dex.Species{{Number: -1, Name: "=1+1", Types: []string{"Ice"}}})
	succeed(t, err)
	var file strings.Builder
	succeed(t, dexfile.WriteCSV(&file, d))
	if got := file.String(); !strings.HasPrefix(got, "\ufeffNumber,") || !strings.HasSuffix(got, "\r\n-1,'=1+1,,Ice,,0,0,,,,,yes,Lake,\r\n") {
		t.Errorf("wrote %q", got)
	}
}

func TestSpreadsheetText(t *testing.T) {
	for cell, want := range map[string]string{
		"": "", "Moss": "Moss", "'Tis": "'Tis", "a=b": "a=b", "@A1": "'@A1", "-x": "'-x", "\t=1": "'\t'=1", "'+1": "''+1",
		"Moss;=1+1;": "Moss;'=1+1;", `a; "@b`: `a;' "@b`, "a;b": "a;b", "a\n-1": "a\n'-1",
	} {
		if got := dexfile.SpreadsheetText(cell); got != want {
			t.Errorf("SpreadsheetText(%q) = %q, want %q", cell, got, want)
		}
	}
}
