package savefile_test

import (
	"bytes"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// illustrated is just larger than a game without pictures may be.
func illustrated(t *testing.T) string {
	species, pictures := dex.National().Species()[:200], map[dex.PictureID][]byte{}
	for i := range species {
		file := bytes.Repeat([]byte{byte(i)}, 190_000)
		species[i].Picture = dex.PictureIDOf(file)
		pictures[species[i].Picture] = file
	}
	d, err := dex.New(species)
	if err != nil {
		t.Fatal(err)
	}
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: game.Safari, Seed: "1", Dex: d})
	if err != nil {
		t.Fatal(err)
	}
	return written(t, savefile.File{Game: g, DexName: "Hedgerow", Pictures: pictures})
}

func TestAGameWithManyPicturesIsReadFromDisk(t *testing.T) {
	text := illustrated(t)
	if len(text) <= savefile.MaxBytes {
		t.Fatalf("it has only %d bytes", len(text))
	}
	readFrom := func(text string) (savefile.File, error) {
		return savefile.ReadFrom(strings.NewReader(text), int64(len(text)))
	}
	edited := "\ufeff" + strings.Replace(strings.TrimSuffix(text, "}\n"), `"pictures":[`, `"pictures" : [ `, 1) + `, "note": [1]}`
	if file, err := readFrom(edited); err != nil || written(t, file) != text {
		t.Errorf("it did not come back whole: %v", err)
	}
	for _, c := range []struct{ text, want string }{
		{text[:len(text)-100], "cut off"},
		{strings.Replace(text, `"pictures":[`, `"pictures":["?",`, 1), "base64"},
		{strings.Replace(text, `"pictures":[`, `"others":[`, 1), "at most 48 MB"},
		{strings.Replace(text, `"pictures":[`, `"pictures":[],"others":[`, 1), "missing or damaged"},
		{strings.Replace(text, `"pictures":[`, `"pictures":[],"more":[`+strings.Repeat(`"picture",`, 500_000), 1), "at most 48 MB"},
		{strings.Replace(text, "Hedgerow", strings.Repeat("a", 2<<20), 1), "at most 48 MB"},
	} {
		if _, err := readFrom(c.text); !strings.Contains(locale.English.Error(err), c.want) {
			t.Errorf("got %.200v, want %q", err, c.want)
		}
	}
}
