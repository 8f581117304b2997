package picture

import (
	"archive/zip"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"io"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
	"github.com/tallgrass/tallgrass/internal/tempfile"
)

func TestPicturesFindTheirEntries(t *testing.T) {
	for name, c := range map[string]struct {
		table    string
		pictures []string // by entry
		others   []string
	}{
		"by the Image column first": {
			"name,image\nMoss,Art\\One.PNG\nFern,https://example.com/x/two.png\nOak,three\nAsh,lost.png\n",
			[]string{"d/art/one.png", "d/two.png", "d/three.gif", "d/ash.png"}, []string{"d/moss.png", "d/one.png"},
		},
		"by name, however it is spelled": {
			"name,form\nMr. Tuft,\nFlabébé,\nMoss,Alpine\nMoss,\nFern,Tall\n🌾,\n",
			[]string{"mr_tuft.JPG", "a/b/Flabe\u0301be\u0301.png", "moss-alpine.png", "MOSS.webp", "fern.png", "🌾.png"}, []string{"__MACOSX/moss.png", "._fern.png"},
		},
		"by number": {
			"no,name,form\n7,Moss,\n7,Moss,Mega\n8,Fern,\n8,Fern,Tall\n9,Oak,\n",
			[]string{"007.png", "007-mega.png", "8.png", "", "#009 Oak.png"}, []string{"70.png"},
		},
		"from the front": {
			"no,name\n1,Moss\n2,Fern\n3,Oak\n4,Back Biter\n5,Elm\n",
			[]string{"1_Moss_v2_front.png", "fern-front.png", "003 front.png", "back biter.png", ""},
			[]string{"1_Moss_v2_back.png", "fern-back.png", "003 back.png", "fern-front-shiny.png", "elm king.png", "5 logo.png"},
		},
		"as Essentials keeps them": {
			"[MOSSY]\nName = Mossling\nTypes = GRASS\nCatchRate = 45\n",
			[]string{"Graphics/Pokemon/Front/MOSSY.png"}, []string{"Graphics/Pokemon/Back/MOSSY.png", "Graphics/Pokemon/Front shiny/MOSSY.png", "Icons/MOSSY.png"},
		},
	} {
		files := picturetest.Files{"d/My Dex.TXT": c.table, "README.txt": "Moss\nFern\n"}
		for _, name := range slices.Concat(c.pictures, c.others) {
			files[name] = ""
		}
		z, table, err := open([]byte(files.Zip()))
		if err != nil {
			t.Fatal(err)
		}
		report := dexfile.Read(table, dexfile.Options{})
		got := make([]string, len(report.Species))
		for entry, i := range match(z.pictureNames(), report.Species, report.Origins) {
			got[entry] = z.pictures[i].name
		}
		if diff := cmp.Diff(c.pictures, got); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func open(data []byte) (*Zip, []byte, error) {
	return Unpack(io.NewSectionReader(bytes.NewReader(data), 0, int64(len(data))))
}

// intake does with a zip what the site does.
func intake(ctx context.Context, data []byte) (*dex.Dex, Set, error) {
	z, table, err := open(data)
	if err != nil {
		return nil, nil, err
	}
	report := dexfile.Read(table, dexfile.Options{})
	if !report.OK() {
		return nil, nil, &refusal.Error{Cause: refusal.BadInput, Message: report.Errors[0]}
	}
	folder := tempfile.Folder{Path: os.TempDir(), KeepFree: func(int64) int64 { return 0 }}
	progress := &Progress{Files: folder.New()}
	defer progress.Files.Close()
	var made Made
	for err = ErrUnfinished; errors.Is(err, ErrUnfinished); { // with no time, each call makes one picture
		made, err = processor.MakeAll(ctx, z, report.Species, report.Origins, progress, -1)
	}
	if err != nil {
		return nil, nil, err
	}
	made.Album.Give(report.Species, report.Origins)
	d, err := dex.New(report.Species)
	return d, made.Files, err
}

func TestANameInALocalCodePageIsReadFromItsUnicodePath(t *testing.T) {
	const name, inUTF8 = "Drag\xc6o.png", "Dragão.png"
	extra := binary.LittleEndian.AppendUint32([]byte{0x75, 0x70, byte(5 + len(inUTF8)), 0, 1}, crc32.ChecksumIEEE([]byte(name)))
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	if _, err := archive.CreateHeader(&zip.FileHeader{Name: name, Extra: append(extra, inUTF8...)}); errors.Join(err, archive.Close()) != nil {
		t.Fatal(err)
	}
	if z, _, err := open(file.Bytes()); err != nil || z.pictures[0].name != inUTF8 {
		t.Errorf("got %v, %v", z, err)
	}
}

func TestAJSONFileForEachCreature(t *testing.T) {
	const moss, fern, move = `{"id": 2, "name": "Moss", "type": "Bug"}`, "\ufeff" + `{"id": 10, "name": "Fern", "type": "Ice"}`, `{"id": 1, "name": "Slap", "type": "Bug"}`
	for name, files := range map[string]picturetest.Files{
		"by number, beside more moves": {"pack/beasts/10.json": fern, "pack/beasts/2.json": moss, "pack/moves/a.json": move, "pack/moves/b.json": move, "pack/moves/c.json": move},
		"by generation":                {"species/gen1/2-moss.json": moss, "species/gen2/10-fern.json": fern, "package.json": `{"name": "mine"}`},
		"in a folder each":             {"all/moss/data.json": moss, "all/fern/data.json": fern},
		"beside a whole table":         {"dex.csv": "name\nMoss\nFern\n", "old/a.json": move, "old/b.json": move, "old/c.json": move},
	} {
		if d, _, err := intake(t.Context(), []byte(files.Zip())); err != nil || d.Len() != 2 || d.At(0).Name != "Moss" || d.At(1).Name != "Fern" {
			t.Errorf("%s: got %v, %v", name, d, err)
		}
	}
	_, _, err := intake(t.Context(), []byte(picturetest.Files{"a.json": moss, "b.json": moss, "c.json": moss[:9]}.Zip()))
	if err == nil || !strings.Contains(locale.English.Error(err), "c.json: The JSON is damaged") {
		t.Errorf("a damaged one gave %v", err)
	}
}

func TestAZipGoesOnWhereItStopped(t *testing.T) {
	files := picturetest.Files{"dex.csv": "name\nMoss\nFern\nOak\n", "moss.png": picturetest.Sprite(1), "fern.png": "damaged", "oak.png": picturetest.Sprite(2)}
	d, pictures, err := intake(t.Context(), []byte(files.Zip()))
	if err != nil {
		t.Fatal(err)
	}
	moss, _ := made(t, files["moss.png"])
	oak, _ := made(t, files["oak.png"])
	if diff := cmp.Diff(Set{moss.ID: moss.File, oak.ID: oak.File}, pictures); diff != "" {
		t.Error(diff)
	}
	if got := []dex.PictureID{d.At(0).Picture, d.At(1).Picture, d.At(2).Picture}; !slices.Equal(got, []dex.PictureID{moss.ID, "", oak.ID}) {
		t.Errorf("the entries have %q", got)
	}
}

func TestLimitsAreMetBeforeAnythingIsDecoded(t *testing.T) {
	many := func(count int, content string) string {
		files := picturetest.Files{"dex.csv": "no,name\n"}
		for i := range count {
			files["dex.csv"] += fmt.Sprintf("%d,Moss %d\n", i, i)
			files[fmt.Sprint(i, ".gif")] = content
		}
		return files.Zip()
	}
	var claimsMuch bytes.Buffer
	archive := zip.NewWriter(&claimsMuch)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "moss.png", UncompressedSize64: maxUnpackedBytes + 1}); errors.Join(err, archive.Close()) != nil {
		t.Fatal(err)
	}
	for want, data := range map[string]string{
		"10000 files":            many(maxZipFiles, ""),
		"512 MB":                 claimsMuch.String(),
		"room for 1600 pictures": many(MaxPerDex+1, ""),
		"2500 megapixels":        many(101, "GIF89a\x88\x13\x88\x13\x00\x00\x00"),
	} {
		if _, _, err := intake(t.Context(), []byte(data)); err == nil || !strings.Contains(locale.English.Error(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// FuzzIntake takes its input as a zip, and as a picture in one, since checksums hide a zip's pictures from the fuzzer.
func FuzzIntake(f *testing.F) {
	const table = "name,image\nMoss,a/moss.png\nFern,\n"
	var asJPEG, asGIF bytes.Buffer
	plain := imaging.New(9, 5, color.NRGBA{200, 100, 0, 255})
	if err := errors.Join(jpeg.Encode(&asJPEG, plain, nil), gif.Encode(&asGIF, plain, &gif.Options{NumColors: 2})); err != nil {
		f.Fatal(err)
	}
	for _, seed := range []string{
		picturetest.Sprite(1), asJPEG.String(), asGIF.String(),
		"RIFF\x1a\x00\x00\x00WEBPVP8L\x0d\x00\x00\x00\x2f\x00\x00\x00\x10\x07\x10\x11\x11\x88\x88\xfe\x07\x00",
		"RIFF\x22\x00\x00\x00WEBPVP8 \x16\x00\x00\x00\x30\x01\x00\x9d\x01\x2a\x01\x00\x01\x00\x0e\xc0\xfe\x25\xa4\x00\x03\x70\x00\x00\x00\x00",
		picturetest.Files{"dex.csv": table, "a/moss.png": picturetest.Sprite(2), "FERN.gif": asGIF.String(), "__MACOSX/._x.png": ""}.Zip(),
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, zipped := range []string{string(data), picturetest.Files{"dex.csv": table, "a/moss.png": string(data)}.Zip()} {
			d, pictures, err := intake(t.Context(), []byte(zipped))
			if err != nil && refusal.CauseOf(err) == "" {
				t.Fatalf("not a refusal: %v", err)
			}
			if err != nil {
				continue
			}
			for _, id := range d.Pictures() {
				config, _, err := image.DecodeConfig(bytes.NewReader(pictures[id]))
				if err != nil || max(config.Width, config.Height) > Side || len(pictures[id]) > MaxStoredBytes {
					t.Fatalf("it would store %d × %d pixels in %d bytes: %v", config.Width, config.Height, len(pictures[id]), err)
				}
			}
		}
	})
}
