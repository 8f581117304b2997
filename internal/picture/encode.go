package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"

	"github.com/disintegration/imaging"
)

// encode writes the best file that fits into MaxStoredBytes.
func encode(img *image.NRGBA) ([]byte, error) {
	var file bytes.Buffer
	for _, write := range waysToWrite(img) {
		file.Reset()
		if err := write(&file); err != nil {
			return nil, err
		}
		if file.Len() <= MaxStoredBytes {
			break
		}
	}
	return bytes.Clone(file.Bytes()), nil
}

type writer func(*bytes.Buffer) error

// waysToWrite starts without loss. It ends at a size that fits even if nothing can be compressed.
func waysToWrite(img *image.NRGBA) []writer {
	asPNG := func(side, bits int) writer {
		return func(file *bytes.Buffer) error { return png.Encode(file, keepBits(shrink(img, side), bits)) }
	}
	asJPEG := func(quality int) writer {
		return func(file *bytes.Buffer) error { return jpeg.Encode(file, img, &jpeg.Options{Quality: quality}) }
	}
	if img.Opaque() {
		return []writer{asPNG(Side, 8), asJPEG(88), asJPEG(70), asJPEG(40), asPNG(88, 8)}
	}
	return []writer{asPNG(Side, 8), asPNG(Side, 5), asPNG(224, 4), asPNG(176, 4), asPNG(128, 4), asPNG(88, 8)}
}

// keepBits rounds the colours, and never the transparency. It also clears what
// is hidden under full transparency, which its owner cannot know to be there.
func keepBits(img image.Image, bits int) *image.NRGBA {
	steps := 1<<bits - 1
	round := func(value uint8) uint8 { return uint8((int(value)*steps + 127) / 255 * 255 / steps) }
	return imaging.AdjustFunc(img, func(c color.NRGBA) color.NRGBA {
		if c.A == 0 {
			return color.NRGBA{}
		}
		return color.NRGBA{round(c.R), round(c.G), round(c.B), c.A}
	})
}

// Shiny is a stored picture in other colours, as a PNG: its hues are turned, and what has none is gilded.
func Shiny(file []byte) ([]byte, error) {
	img, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, err
	}
	var shiny bytes.Buffer
	err = png.Encode(&shiny, imaging.AdjustFunc(img, func(c color.NRGBA) color.NRGBA {
		grey := min(c.R, c.G, c.B)
		return color.NRGBA{c.G, c.B - grey/10, c.R - grey/3, c.A}
	}))
	return shiny.Bytes(), err
}
