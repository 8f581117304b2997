package picture

import (
	"image"
	"image/color"

	"github.com/disintegration/imaging"
)

// Pixel art is known by its few colours. A small picture may have more, since
// nothing is lost by enlarging it in whole steps.
const (
	pixelArtColours      = 64
	smallPixelArtColours = 256
)

// scale brings a picture as near to Side as it can come without blurring pixel art.
func scale(img image.Image) *image.NRGBA {
	size := img.Bounds().Size()
	longest := max(size.X, size.Y)
	switch {
	case longest <= Side && hasAtMost(smallPixelArtColours, img):
		times := Side / longest
		return imaging.Resize(img, size.X*times, size.Y*times, imaging.NearestNeighbor)
	case longest <= Side:
		return imaging.Clone(img)
	case hasAtMost(pixelArtColours, img):
		// Art that was enlarged goes back to its own pixels first, so that they all stay the same size.
		if block := blockOf(img); block > 1 {
			return scale(imaging.Resize(img, size.X/block, size.Y/block, imaging.NearestNeighbor))
		}
	}
	return shrink(img, Side)
}

// shrink fits a picture into a square, and leaves one that fits as it is.
func shrink(img image.Image, side int) *image.NRGBA {
	size := img.Bounds().Size()
	longest := max(size.X, size.Y, side)
	return imaging.Resize(img, max(1, size.X*side/longest), max(1, size.Y*side/longest), imaging.CatmullRom)
}

func hasAtMost(colours int, img image.Image) bool {
	seen, bounds := map[color.RGBA64]bool{}, img.Bounds()
	for y := bounds.Min.Y; y < bounds.Max.Y; y++ {
		var last color.RGBA64
		for x := bounds.Min.X; x < bounds.Max.X; x++ {
			if c := colourAt(img, x, y); c != last || x == bounds.Min.X {
				if seen[c], last = true, c; len(seen) > colours {
					return false
				}
			}
		}
	}
	return true
}

// blockOf is the side of the largest squares of one colour that tile the picture.
func blockOf(img image.Image) int {
	bounds := img.Bounds()
	block := gcd(bounds.Dx(), bounds.Dy())
	for y := 0; y < bounds.Dy() && block > 1; y++ {
		for x := range bounds.Dx() {
			c := colourAt(img, bounds.Min.X+x, bounds.Min.Y+y)
			if x%block != 0 && c != colourAt(img, bounds.Min.X+x-1, bounds.Min.Y+y) {
				block = gcd(block, x)
			}
			if y%block != 0 && c != colourAt(img, bounds.Min.X+x, bounds.Min.Y+y-1) {
				block = gcd(block, y)
			}
		}
	}
	return block
}

// colourAt allocates nothing, unlike At. Every decoder's image has the method.
func colourAt(img image.Image, x, y int) color.RGBA64 { return img.(image.RGBA64Image).RGBA64At(x, y) }

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
