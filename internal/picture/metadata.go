package picture

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"hash/crc32"
	"image"
	"io"
	"iter"
	"slices"

	"github.com/bep/imagemeta"
	"github.com/disintegration/imaging"
	"golang.org/x/image/riff"
)

var metadataFormats = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.TIFF}

// turns undo each Exif orientation.
var turns = map[uint16]func(image.Image) *image.NRGBA{
	2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV, 5: imaging.Transpose, 6: imaging.Rotate270, 7: imaging.Transverse, 8: imaging.Rotate90,
}

// upright turns a picture as its file's Exif says.
func upright(img *image.NRGBA, file []byte, format string) *image.NRGBA {
	if format == "webp" { // imagemeta does not expect the mark that some programs put first
		file = bytes.TrimPrefix(webpChunk(file, "EXIF"), []byte("Exif\x00\x00"))
	}
	_, _ = imagemeta.Decode(imagemeta.Options{ // with damaged Exif it stays as it is, as in a browser
		R: bytes.NewReader(file), ImageFormat: metadataFormats[format], Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			if orientation, _ := tag.Value.(uint16); turns[orientation] != nil {
				img = turns[orientation](img)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return img
}

const (
	maxProfileBytes = 16 << 10 // those of cameras, phones and screens have 1 to 4 KB
	jpegProfileMark = "ICC_PROFILE\x00\x01\x01"
	pngHeaderBytes  = 33 // the signature and IHDR
)

// profileOf finds a file's RGB colour profile. We pass it on for the browser to apply, and never parse it.
func profileOf(file []byte, format string) (profile []byte) {
	switch format {
	case "jpeg":
		for marker, segment := range jpegSegments(file) {
			if rest, isProfile := bytes.CutPrefix(segment, []byte(jpegProfileMark)); marker == jpegAPP2 && isProfile {
				profile = rest
			}
		}
	case "png": // a chunk is its length, its type, its data and a checksum
		for rest := file[len("\x89PNG\r\n\x1a\n"):]; len(rest) > 12; {
			size := int(min(binary.BigEndian.Uint32(rest), uint32(len(rest)-12)))
			if _, packed, _ := bytes.Cut(rest[8:8+size], []byte{0, 0}); string(rest[4:8]) == "iCCP" {
				if content, err := zlib.NewReader(bytes.NewReader(packed)); err == nil {
					profile, _ = io.ReadAll(io.LimitReader(content, maxProfileBytes+1))
				}
				break
			}
			rest = rest[12+size:]
		}
	case "webp":
		profile = webpChunk(file, "ICCP")
	}
	const colourSpaceAt = 16
	if len(profile) > maxProfileBytes || !bytes.HasPrefix(profile[min(colourSpaceAt, len(profile)):], []byte("RGB ")) {
		return nil
	}
	return profile
}

// webpChunk is the start of a chunk: enough for a profile that we keep, or for Exif's first tags.
func webpChunk(file []byte, name string) []byte {
	for _, chunks, err := riff.NewReader(bytes.NewReader(file)); err == nil; {
		id, _, content, err := chunks.Next()
		if err != nil {
			break
		} else if string(id[:]) == name {
			start, _ := io.ReadAll(io.LimitReader(content, 4*maxProfileBytes)) // one that is cut off is of no use, and no harm
			return start
		}
	}
	return nil
}

// withProfile puts a profile into a JPEG or a PNG of Go's making.
func withProfile(file, profile []byte) []byte {
	if profile == nil {
		return bytes.Clone(file)
	}
	if file[0] == 0xff {
		length := binary.BigEndian.AppendUint16(nil, uint16(2+len(jpegProfileMark)+len(profile)))
		return slices.Concat(file[:2], []byte{0xff, jpegAPP2}, length, []byte(jpegProfileMark), profile, file[2:])
	}
	chunk := bytes.NewBufferString("iCCPicc\x00\x00")
	packer := zlib.NewWriter(chunk)
	_, _ = packer.Write(profile) // a Buffer takes every write
	_ = packer.Close()
	length, checksum := binary.BigEndian.AppendUint32(nil, uint32(chunk.Len()-4)), binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(chunk.Bytes()))
	return slices.Concat(file[:pngHeaderBytes], length, chunk.Bytes(), checksum, file[pngHeaderBytes:])
}

// Markers of a JPEG's segments.
const jpegBaseline, jpegProgressive, jpegEnd, jpegAPP2, jpegAdobe = 0xc0, 0xc2, 0xd9, 0xe2, 0xee

// jpegSegments yields markers with their data. Like the decoder, it passes over stray bytes.
func jpegSegments(file []byte) iter.Seq2[byte, []byte] {
	return func(yield func(byte, []byte) bool) {
		for at := 2; at+4 <= len(file); {
			marker := file[at+1]
			if isRestart := marker&0xf8 == 0xd0; file[at] != 0xff || marker == 0xff || marker == 0 || isRestart {
				at++
				continue
			}
			end := at + 2 + max(2, int(binary.BigEndian.Uint16(file[at+2:])))
			if marker == jpegEnd || !yield(marker, file[at+4:min(end, len(file))]) {
				return
			}
			at = end
		}
	}
}
