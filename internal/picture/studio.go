package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"net/http"
	"slices"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers its decoder
	"golang.org/x/sync/semaphore"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

var mediaTypes = []string{"image/png", "image/jpeg", "image/gif", "image/webp"}

// Studio makes Pictures, and bounds the memory that all of that takes together.
type Studio struct {
	pixels *semaphore.Weighted
	isOurs func(context.Context, dex.PictureID) bool
}

// NewStudio takes a way to know the files that a Studio has made before.
func NewStudio(isOurs func(context.Context, dex.PictureID) bool) *Studio {
	return &Studio{pixels: semaphore.NewWeighted(MaxPixels), isOurs: isOurs}
}

// Make turns a file upright, scales it and encodes it anew. Of an animation it takes
// the first frame. What is wrong with the file comes as a refusal.
func (s *Studio) Make(ctx context.Context, file []byte) (Picture, error) {
	pixels, err := Measure(file)
	if err != nil {
		return Picture{}, err
	}
	// A JPEG would lose a little each time that it came back.
	if id := dex.PictureIDOf(file); s.isOurs(ctx, id) {
		return Picture{id, file}, nil
	}
	if err := s.pixels.Acquire(ctx, pixels); err != nil {
		return Picture{}, err
	}
	defer s.pixels.Release(pixels)
	decoded, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil || decoded.Bounds().Empty() {
		return Picture{}, errDamaged
	}
	made, err := encode(scale(decoded))
	return Picture{dex.PictureIDOf(made), made}, err
}

var errDamaged = refusal.Newf(refusal.BadInput, "The picture cannot be read: it is cut off, damaged, or an animated WebP.")

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = refusal.Newf(refusal.BadInput, "A picture is at most %d MB.", MaxBytes>>20)

// Measure counts a file's pixels as MaxPixels does, from its header alone, and refuses what is past a limit.
func Measure(file []byte) (pixels int64, err error) {
	if len(file) > MaxBytes {
		return 0, ErrTooLarge
	}
	if !slices.Contains(mediaTypes, http.DetectContentType(file)) {
		return 0, refusal.Newf(refusal.BadInput, "That is not a PNG, JPEG, GIF or WebP picture.")
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return 0, errDamaged
	}
	pixels = int64(config.Width) * int64(config.Height)
	if config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model {
		pixels *= 2
	}
	if max(config.Width, config.Height) > MaxSide || pixels > MaxPixels {
		return 0, refusal.Newf(refusal.BadInput,
			"The picture is %d × %d pixels. The most is %d megapixels (half that at 16 bits a colour), and %d on a side.",
			config.Width, config.Height, MaxPixels/1_000_000, MaxSide)
	}
	return pixels, nil
}
