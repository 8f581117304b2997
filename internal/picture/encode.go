package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"

	"github.com/disintegration/imaging"
)

// An attempt is a way to write a picture: as a PNG with so many bits a colour, or as a JPEG of a quality.
type attempt struct{ side, bits, quality int }

// Both start without loss, and end at a size that fits even if nothing can be compressed, and beside a profile.
var (
	opaqueAttempts      = []attempt{{side: Side, bits: 8}, {quality: 88}, {quality: 70}, {quality: 40}, {side: 60, bits: 8}}
	transparentAttempts = []attempt{{Side, 8, 0}, {Side, 5, 0}, {224, 4, 0}, {176, 4, 0}, {128, 4, 0}, {88, 8, 0}, {60, 8, 0}}
)

// encode writes the best file that fits into MaxStoredBytes.
func encode(img *image.NRGBA, profile []byte) (made []byte, err error) {
	attempts := transparentAttempts
	if img.Opaque() {
		attempts = opaqueAttempts
	}
	var file bytes.Buffer
	for _, a := range attempts {
		if file.Reset(); a.quality > 0 {
			err = jpeg.Encode(&file, img, &jpeg.Options{Quality: a.quality})
		} else {
			err = png.Encode(&file, keepBits(shrink(img, a.side), a.bits))
		}
		if err != nil {
			return nil, err
		}
		if made = withProfile(file.Bytes(), profile); len(made) <= MaxStoredBytes {
			break
		}
	}
	return made, nil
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
