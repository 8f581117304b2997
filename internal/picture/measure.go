package picture

import (
	"bytes"
	"image"
	"net/http"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// maxDecodingBytes is that of the largest PNG. Only kinds of file that no camera writes take more for a pixel.
const maxDecodingBytes = 4 * MaxPixels

var errDamaged = refusal.New(refusal.BadInput, "picture.damaged")

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = refusal.New(refusal.BadInput, "picture.too-large", message.Number("MB", MaxBytes>>20))

// bytesPerPixel says, for each media type that is taken, how much its decoder holds at the most.
var bytesPerPixel = map[string]func(file []byte) float64{
	"image/png":  pngBytesPerPixel,
	"image/jpeg": jpegBytesPerPixel,
	"image/gif":  func([]byte) float64 { return 5 }, // with its canvas
	"image/webp": webpBytesPerPixel,
}

// measure reads a file's header alone, and refuses what is past a limit.
func measure(file []byte) (pixels int64, err error) {
	if len(file) > MaxBytes {
		return 0, ErrTooLarge
	}
	perPixel, taken := bytesPerPixel[http.DetectContentType(file)]
	if !taken && strings.HasPrefix(mimetype.Detect(file).String(), "image/hei") {
		return 0, refusal.New(refusal.BadInput, "picture.heic")
	} else if !taken {
		return 0, refusal.New(refusal.BadInput, "picture.unknown-kind")
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return 0, errDamaged
	}
	pixels = int64(config.Width) * int64(config.Height)
	decoding := int64(float64(pixels) * perPixel(file))
	switch {
	case max(config.Width, config.Height) > MaxSide || pixels > MaxPixels:
		return 0, refusal.New(refusal.BadInput, "picture.too-many-pixels", message.Number("Width", config.Width), message.Number("Height", config.Height),
			message.Number("Megapixels", MaxPixels/1_000_000), message.Number("Side", MaxSide))
	case decoding > maxDecodingBytes:
		return 0, refusal.New(refusal.BadInput, "picture.too-costly", message.Number("Width", config.Width), message.Number("Height", config.Height),
			message.Number("Megapixels", int(maxDecodingBytes/perPixel(file))/1_000_000))
	}
	return pixels, nil
}

func pngBytesPerPixel(file []byte) float64 {
	const depthAt, colourTypeAt, interlaceAt, paletted = 24, 25, 28, 3
	size := 4.0
	switch {
	case string(file[12:16]) != "IHDR":
		return 12 // the decoder lets other chunks come first
	case file[colourTypeAt] == paletted:
		size = 1
	case file[depthAt] == 16:
		size = 8
	}
	if file[interlaceAt] != 0 {
		return size * 1.5 // the last pass is half of the picture
	}
	return size
}

func webpBytesPerPixel(file []byte) float64 {
	if isLossyAndOpaque := webpChunk(file, "VP8L") == nil && webpChunk(file, "ALPH") == nil; isLossyAndOpaque {
		return 2
	}
	return 8
}

func jpegBytesPerPixel(file []byte) float64 {
	const componentsAt, perComponent, transformAt = 6, 3, 11
	var planes, coefficients, asRGB float64
	for marker, data := range jpegSegments(file) {
		if marker == jpegAdobe && len(data) > transformAt && data[transformAt] == 0 {
			asRGB = 4
		}
		if marker < jpegBaseline || marker > jpegProgressive || planes > 0 {
			continue
		}
		var samples, finest float64
		for at := componentsAt; at+perComponent <= len(data); at += perComponent {
			sampling := float64(data[at+1]>>4) * float64(data[at+1]&0xf)
			samples, finest = samples+sampling, max(finest, sampling)
			if isCMYK := at > componentsAt+2*perComponent; isCMYK || data[at] == 'R' {
				asRGB = 4
			}
		}
		if planes = samples / max(finest, 1); marker == jpegProgressive {
			coefficients = 4 * planes // all are held until the end
		}
	}
	return planes + max(coefficients, asRGB)
}
