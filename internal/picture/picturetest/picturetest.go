// Package picturetest makes pictures and zips for tests.
package picturetest

import (
	"archive/zip"
	"bytes"
	"image"
	"image/color"
	"image/png"
	"io"
	"maps"
	"slices"
)

// Sprite is a PNG of 16 × 16 pixels: a square of one colour, on nothing.
func Sprite(red uint8) string {
	img := image.NewNRGBA(image.Rect(0, 0, 16, 16))
	for i := range 8 * 8 {
		img.SetNRGBA(4+i%8, 4+i/8, color.NRGBA{red, 120, 30, 255})
	}
	return PNG(img)
}

// PNG encodes a picture.
func PNG(img image.Image) string {
	var file bytes.Buffer
	_ = png.Encode(&file, img) // a Buffer takes every write
	return file.String()
}

// Files are contents by name.
type Files map[string]string

// Zip packs the files in the order of their names.
func (f Files) Zip() string {
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, name := range slices.Sorted(maps.Keys(f)) {
		w, _ := archive.Create(name) // a Buffer takes every write
		_, _ = io.WriteString(w, f[name])
	}
	_ = archive.Close()
	return file.String()
}
