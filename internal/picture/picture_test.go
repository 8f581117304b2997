package picture

import (
	"bytes"
	"context"
	"encoding/base64"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
)

var processor = Processor{IsStored: func(context.Context, dex.PictureID) bool { return false }}

func made(t *testing.T, file string) (Picture, *image.NRGBA) {
	t.Helper()
	p, err := processor.Make(t.Context(), []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	img, err := imaging.Decode(bytes.NewReader(p.File))
	if err != nil || len(p.File) > MaxStoredBytes || p.ID != dex.PictureIDOf(p.File) {
		t.Fatalf("%d bytes, %v", len(p.File), err)
	}
	return p, imaging.Clone(img)
}

func TestPixelArtStaysCrispAtAnySize(t *testing.T) {
	p, img := made(t, picturetest.Sprite(200))
	if img.Rect.Dx() != Side || img.NRGBAAt(63, 64).A != 0 || img.NRGBAAt(64, 64) != (color.NRGBA{200, 120, 30, 255}) {
		t.Errorf("it is %v, with an edge of %v and %v", img.Rect, img.NRGBAAt(63, 64), img.NRGBAAt(64, 64))
	}
	for _, side := range []int{Side, 16 * 37} {
		if again, _ := made(t, picturetest.PNG(imaging.Resize(img, side, side, imaging.NearestNeighbor))); again.ID != p.ID {
			t.Errorf("at %d pixels it gives another picture", side)
		}
	}
}

func TestAPhotoIsTurnedUprightAndLosesItsMetadata(t *testing.T) {
	var photo bytes.Buffer
	onItsSide := imaging.Paste(imaging.New(600, 300, color.White), imaging.New(300, 300, color.Black), image.Point{})
	if err := jpeg.Encode(&photo, onItsSide, nil); err != nil {
		t.Fatal(err)
	}
	const turnClockwise = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00at home"
	p, img := made(t, "\xff\xd8\xff\xe1\x00"+string(rune(len(turnClockwise)+2))+turnClockwise+photo.String()[2:])
	if size := img.Rect.Size(); size != image.Pt(128, 256) || img.NRGBAAt(64, 20).R > 10 || bytes.Contains(p.File, []byte("at home")) {
		t.Errorf("it is %v, with %v at the top", size, img.NRGBAAt(64, 20))
	}
}

func TestEvenNoiseFitsAndKeepsItsTransparency(t *testing.T) {
	for _, alpha := range []uint8{255, 77} {
		noise := image.NewNRGBA(image.Rect(0, 0, Side, Side))
		_, _ = rand.NewChaCha8([32]byte{}).Read(noise.Pix)
		for i := 3; i < len(noise.Pix); i += 4 {
			noise.Pix[i] = alpha
		}
		if _, img := made(t, picturetest.PNG(noise)); img.NRGBAAt(9, 9).A != alpha {
			t.Errorf("an alpha of %d became %d", alpha, img.NRGBAAt(9, 9).A)
		}
	}
}

func TestGIFAndWebPAreTaken(t *testing.T) {
	var file bytes.Buffer
	if err := gif.Encode(&file, imaging.New(4, 2, color.White), nil); err != nil {
		t.Fatal(err)
	}
	webp, _ := base64.StdEncoding.DecodeString("UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA==")
	for file, want := range map[string]image.Point{file.String(): {256, 128}, string(webp): {256, 256}} {
		if _, img := made(t, file); img.Rect.Size() != want {
			t.Errorf("%.4s gave %v", file, img.Rect)
		}
	}
}

func TestRefusalsNameTheirCause(t *testing.T) {
	sprite := picturetest.Sprite(1)
	for file, want := range map[string]string{
		`<svg xmlns="http://www.w3.org/2000/svg"/>`:        "not a PNG",
		sprite[:len(sprite)-20]:                            "cut off",
		"GIF89a\x28\x23\x28\x23\x00\x00\x00":               "9000 × 9000",
		jpegHeader("\xc2", "\x11"):                         "the most is 13 megapixels",
		"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic": "send it as a JPEG",
		sprite + strings.Repeat(" ", MaxBytes):             "32 MB",
	} {
		if _, err := processor.Make(t.Context(), []byte(file)); err == nil || !strings.Contains(locale.English.Error(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

// jpegHeader is of 25 megapixels, with so many samples of brightness to one of colour.
func jpegHeader(marker, sampling string) string {
	return "\xff\xd8\xff\xe0\x00\x07JFIF\x00stray\xff" + marker + "\x00\x11\x08\x13\x88\x13\x88\x03\x01" + sampling + "\x00\x02\x11\x01\x03\x11\x01"
}

func TestTheLargestUsualPhotosAreTaken(t *testing.T) {
	const fromAPhone = "\x18\x00\x20\x00" // 8,192 × 6,144
	for file, want := range map[string]int64{
		strings.Replace(jpegHeader("\xc0", "\x22"), "\x13\x88\x13\x88", fromAPhone, 1): 50_331_648,
		strings.Replace(jpegHeader("\xc0", "\x11"), "\x13\x88\x13\x88", fromAPhone, 1): 50_331_648,
		jpegHeader("\xc2", "\x22"): 25_000_000, // progressive
		webpOf("VP8X\x28\x00\x00\x00\xff\x1f\x00\xff\x17\x00", "VP8 frame", "EXIFtags"): 50_331_648,
	} {
		if pixels, err := measure([]byte(file)); err != nil || pixels != want {
			t.Errorf("%q has %d pixels: %v", file, pixels, err)
		}
	}
}

func TestAPictureThatTakesTooMuchMemoryIsToldWhatToDo(t *testing.T) {
	const header = "VP8X\x10\x00\x00\x00\xff\x1f\x00\xff\x17\x00"
	for file, want := range map[string]string{
		jpegHeader("\xc2", "\x11"):               "13 megapixels",
		webpOf(header, "ALPHclear", "VP8 frame"): "26 megapixels",
		webpOf(header, "VP8Lframe"):              "26 megapixels",
	} {
		if _, err := measure([]byte(file)); err == nil || !strings.Contains(locale.English.Error(err), want+". Make it smaller, or save it as") {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
