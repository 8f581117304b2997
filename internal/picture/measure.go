package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"net/http"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// maxDecodingBytes is met only by rare kinds of file, such as a progressive JPEG with colour at full resolution.
const maxDecodingBytes = 8 * MaxPixels

var errDamaged = refusal.New(refusal.BadInput, "picture.damaged")

// ErrTooLarge refuses a file of more than MaxBytes.
var ErrTooLarge = refusal.New(refusal.BadInput, "picture.too-large", message.Number("MB", MaxBytes>>20))

// bytesPerPixel says, for each media type that is taken, how much its decoder holds at the most.
var bytesPerPixel = map[string]func(file []byte) float64{
	"image/png":  pngBytesPerPixel,
	"image/jpeg": jpegBytesPerPixel,
	"image/gif":  func([]byte) float64 { return 2 },
	"image/webp": func([]byte) float64 { return 8 },
}

// measure reads a file's header alone, and refuses what is past a limit. It counts as MaxPixels does.
func measure(file []byte) (pixels int64, err error) {
	if len(file) > MaxBytes {
		return 0, ErrTooLarge
	}
	perPixel, taken := bytesPerPixel[http.DetectContentType(file)]
	if !taken {
		return 0, refusal.New(refusal.BadInput, "picture.unknown-kind")
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return 0, errDamaged
	}
	pixels = int64(config.Width) * int64(config.Height)
	decoding := int64(float64(pixels) * perPixel(file))
	if config.ColorModel == color.RGBA64Model || config.ColorModel == color.NRGBA64Model {
		pixels *= 2
	}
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

func jpegBytesPerPixel(file []byte) float64 {
	const progressive, componentsAt, perComponent = 0xc2, 6, 3
	marker, frame := jpegFrame(file)
	var samples, finest float64
	for at := componentsAt; at+perComponent <= len(frame); at += perComponent {
		sampling := float64(frame[at+1]>>4) * float64(frame[at+1]&0xf)
		samples, finest = samples+sampling, max(finest, sampling)
	}
	planes := samples / max(finest, 1)
	copies := 4.0 // to turn it upright, or to bring it to RGB
	if len(frame) > componentsAt+3*perComponent {
		copies = 8 // CMYK may need both
	}
	if marker == progressive {
		return planes + max(4*planes, copies) // every coefficient is held until the end
	}
	return planes + copies
}

// jpegFrame finds the segment that describes the picture. Like the decoder, it passes over stray bytes.
func jpegFrame(file []byte) (marker byte, frame []byte) {
	for at := 2; at+4 <= len(file); {
		marker = file[at+1]
		if isRestart := marker&0xf8 == 0xd0; file[at] != 0xff || marker == 0xff || marker == 0 || isRestart {
			at++
			continue
		}
		end := at + 2 + max(2, int(binary.BigEndian.Uint16(file[at+2:])))
		if marker >= 0xc0 && marker <= 0xc2 {
			return marker, file[at+4 : min(end, len(file))]
		}
		at = end
	}
	return 0, nil
}
