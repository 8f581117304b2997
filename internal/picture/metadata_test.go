package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
)

// halves is 32 × 16 pixels, black on the left and white on the right. halvesAsVP8 is that as a lossy WebP's frame.
var (
	halves         = imaging.Paste(imaging.New(32, 16, color.White), imaging.New(16, 16, color.Black), image.Point{})
	halvesAsVP8, _ = base64.StdEncoding.DecodeString("UAIAnQEqIAAQAC4lGIxGERERAQASJaQAA9lAAP7+7sW/+z/QAAA=")
)

func jpegWith(t *testing.T, img image.Image, segments ...string) string {
	t.Helper()
	var file bytes.Buffer
	if err := jpeg.Encode(&file, img, nil); err != nil {
		t.Fatal(err)
	}
	start := "\xff\xd8"
	for _, s := range segments { // its marker, and its data
		start += "\xff" + s[:1] + string(binary.BigEndian.AppendUint16(nil, uint16(len(s)+1))) + s[1:]
	}
	return start + file.String()[2:]
}

func pngWith(img image.Image, chunk string) string {
	file, number := picturetest.PNG(img), func(n uint32) string { return string(binary.BigEndian.AppendUint32(nil, n)) }
	return file[:pngHeaderBytes] + number(uint32(len(chunk)-4)) + chunk + number(crc32.ChecksumIEEE([]byte(chunk))) + file[pngHeaderBytes:]
}

func webpOf(chunks ...string) string {
	sized := func(chunk string) string {
		return chunk[:4] + string(binary.LittleEndian.AppendUint32(nil, uint32(len(chunk)-4))) + chunk[4:] + "\x00"[:len(chunk)%2]
	}
	file := "RIFFWEBP"
	for _, chunk := range chunks {
		file += sized(chunk)
	}
	return sized(file)
}

const extendedHeader = "VP8X\x28\x00\x00\x00\x1f\x00\x00\x0f\x00\x00" // with a profile and Exif

func TestEveryFormatIsTurnedUpright(t *testing.T) {
	const clockwise = "MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00\x00\x00\x00\x00"
	for name, file := range map[string]string{
		"JPEG with XMP first":     jpegWith(t, halves, "\xe1http://ns.adobe.com/xap/1.0/\x00<x/>", "\xe1Exif\x00\x00"+clockwise),
		"PNG":                     pngWith(halves, "eXIf"+clockwise),
		"WebP":                    webpOf(extendedHeader, "ICCPodd", "VP8 "+string(halvesAsVP8), "EXIF"+clockwise),
		"WebP with a JPEG's mark": webpOf(extendedHeader, "VP8 "+string(halvesAsVP8), "EXIFExif\x00\x00"+clockwise),
	} {
		if _, img := made(t, file); img.Rect.Dy() != 2*img.Rect.Dx() || img.NRGBAAt(1, 1).R > 10 {
			t.Errorf("%s: it is %v, with %v at the top", name, img.Rect, img.NRGBAAt(1, 1))
		}
	}
}

func TestALossyWebPKeepsItsBlackAndWhite(t *testing.T) {
	_, img := made(t, webpOf("VP8 "+string(halvesAsVP8)))
	if black, white := img.NRGBAAt(0, 0), img.NRGBAAt(img.Rect.Dx()-1, 0); black.G > 1 || white.G < 254 {
		t.Errorf("they became %v and %v", black, white)
	}
}

func TestAGIFKeepsItsCanvas(t *testing.T) {
	var file bytes.Buffer
	frame := image.NewPaletted(image.Rect(8, 0, 16, 8), color.Palette{color.White})
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{frame}, Delay: []int{0}, Config: image.Config{Width: 16, Height: 8}}); err != nil {
		t.Fatal(err)
	}
	if _, img := made(t, file.String()); img.Rect.Size() != image.Pt(256, 128) || img.NRGBAAt(127, 0).A != 0 || img.NRGBAAt(128, 0).A != 255 {
		t.Errorf("it is %v, with %v and %v in the middle", img.Rect, img.NRGBAAt(127, 0), img.NRGBAAt(128, 0))
	}
}

func TestAnRGBProfileIsKept(t *testing.T) {
	profileFor := func(space string, size int) string {
		return strings.Repeat("h", 16) + space + strings.Repeat("x", size)
	}
	inPNG := func(profile string) string {
		var packed bytes.Buffer
		packer := zlib.NewWriter(&packed)
		_, _ = packer.Write([]byte(profile))
		_ = packer.Close()
		return pngWith(halves, "iCCPWide\x00\x00"+packed.String())
	}
	noise, profile := imaging.New(Side, Side, color.White), profileFor("RGB ", 501)
	for i := range Side * Side {
		noise.Pix[4*i] = uint8(rand.NewPCG(uint64(i), 1).Uint64())
	}
	for name, c := range map[string]struct{ file, want string }{
		"a JPEG that stays one": {jpegWith(t, noise, "\xe2"+jpegProfileMark+profile), profile},
		"PNG":                   {inPNG(profile), profile},
		"WebP":                  {webpOf(extendedHeader, "ICCP"+profile, "VP8 "+string(halvesAsVP8)), profile},
		"one for grey":          {inPNG(profileFor("GRAY", 9)), ""},
		"one that is too large": {inPNG(profileFor("RGB ", 1<<20)), ""},
	} {
		p, _ := made(t, c.file)
		_, format, _ := image.DecodeConfig(bytes.NewReader(p.File))
		if got := string(profileOf(p.File, format)); got != c.want {
			t.Errorf("%s: the %s has the profile %.30q", name, format, got)
		}
	}
}
