package picture

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"math"
	"net/http"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Limits on a zip.
const (
	MaxZipBytes       = 72 << 20 // room for the largest that WriteZip writes
	maxZipFiles       = 10_000
	maxDirectoryBytes = 4 << 20 // leaves each file a name of 350 bytes
	maxUnpackedBytes  = 512 << 20
	maxZipPixels      = 2_500_000_000 // of all the pictures that are used
)

// ErrFileTooLarge refuses a Pokédex file that came by itself.
var ErrFileTooLarge = refusal.New(refusal.BadInput, "file.too-large", message.Number("MB", dexfile.MaxBytes>>20))

// Unpack takes a zip, or a Pokédex file by itself, which is then like a zip without pictures.
// dexFile is nil if the zip has none.
func Unpack(file *io.SectionReader) (z *Zip, dexFile []byte, err error) {
	if z, err = openZip(file); z != nil {
		dexFile, err = z.dexFile()
	}
	if z != nil || err != nil {
		return z, dexFile, err
	}
	if file.Size() > dexfile.MaxBytes {
		return nil, nil, ErrFileTooLarge
	}
	dexFile = make([]byte, file.Size())
	_, err = io.ReadFull(io.NewSectionReader(file, 0, file.Size()), dexFile)
	return &Zip{}, dexFile, err
}

// Zip is an open zip of a Pokédex's file and its pictures. Nothing of it is unpacked to disk.
type Zip struct {
	tables, pictures []member          // the likeliest first
	notes            []message.Message // on the tables that were not read
}

type member struct {
	*zip.File
	name string // with forward slashes, in UTF-8
}

var (
	tableEndings = []string{".csv", ".xlsx", ".tsv", ".json", ".txt", ".md"}
	// The later ones are not taken, but their owner is told so.
	pictureEndings = []string{".png", ".webp", ".gif", ".jpg", ".jpeg", ".jfif", ".svg", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".avif"}
	// Office's and OpenDocument's files are zips too.
	documentMarks = []string{"[Content_Types].xml", "xl/workbook.xml", "mimetype"}
)

// openZip lists a zip's files, and refuses one that is past a limit before anything is unpacked. It gives nil for
// any other file, and for a damaged zip: the reader says what is wrong with that, as it may be a workbook.
func openZip(file *io.SectionReader) (*Zip, error) {
	if !LooksLikeZip(file) {
		return nil, nil
	}
	limited := &limitedReaderAt{file, maxDirectoryBytes} // even the directory may take too much memory
	archive, err := zip.NewReader(limited, file.Size())
	if limited.left < 0 || err == nil && len(archive.File) > maxZipFiles {
		return nil, errTooManyFiles
	}
	if isWhole := err == nil; !isWhole || slices.ContainsFunc(archive.File, func(f *zip.File) bool { return slices.Contains(documentMarks, f.Name) }) {
		return nil, nil
	}
	limited.left = math.MaxInt64
	z := &Zip{}
	var unpacked uint64
	for _, file := range archive.File {
		// archive/zip fails a file that outgrows its stated size.
		if unpacked += min(file.UncompressedSize64, maxUnpackedBytes+1); unpacked > maxUnpackedBytes {
			return nil, refusal.New(refusal.BadInput, "zip.unpacks-large", message.Number("MB", maxUnpackedBytes>>20))
		}
		switch m := newMember(file); {
		case m.isSystemFile():
		case slices.Contains(tableEndings, m.ending()) && !m.mentions("readme", "license", "licence", "credits", "changelog"):
			z.tables = append(z.tables, m)
		case slices.Contains(pictureEndings, m.ending()):
			z.pictures = append(z.pictures, m)
		}
	}
	slices.SortStableFunc(z.tables, func(x, y member) int { return slices.Compare(x.tableRank(), y.tableRank()) })
	slices.SortStableFunc(z.pictures, func(x, y member) int { return comparePictures(x.name, y.name) })
	return z, nil
}

func newMember(file *zip.File) member {
	name := cmp.Or(unicodePath(file), file.Name)
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // it has every byte
	}
	return member{file, strings.ReplaceAll(name, `\`, "/")}
}

// unicodePath is the name in UTF-8 that some programs store beside one in the local code page.
func unicodePath(file *zip.File) string {
	const unicodePathTag, nameAt = 0x7075, 5 // after a version, and a checksum that shows whether the file was renamed since
	for extra := file.Extra; len(extra) >= 4; {
		tag, field := binary.LittleEndian.Uint16(extra), extra[4:min(len(extra), 4+int(binary.LittleEndian.Uint16(extra[2:])))]
		if tag == unicodePathTag && len(field) > nameAt && binary.LittleEndian.Uint32(field[1:]) == crc32.ChecksumIEEE([]byte(file.Name)) {
			return string(field[nameAt:])
		}
		extra = extra[4+len(field):]
	}
	return ""
}

func (m member) ending() string { return strings.ToLower(path.Ext(m.name)) }

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// isSystemFile spots what systems and programs leave in a folder.
func (m member) isSystemFile() bool {
	return !m.Mode().IsRegular() || slices.ContainsFunc(strings.Split(m.name, "/"), func(part string) bool {
		return strings.EqualFold(part, "__MACOSX") || strings.HasPrefix(part, "~$") || strings.HasPrefix(part, ".") && strings.Trim(part, ".") != ""
	})
}

func (m member) mentions(words ...string) bool { return containsAny(path.Base(m.name), words...) }

func containsAny(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(text), word) })
}

func lastIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func (m member) read(limit uint64) ([]byte, error) {
	if m.UncompressedSize64 > limit {
		return nil, refusal.New(refusal.BadInput, "zip.file-too-large", message.Number("MB", int(limit>>20)))
	}
	var content bytes.Buffer
	content.Grow(int(m.UncompressedSize64) + bytes.MinRead)
	file, err := m.Open()
	if err == nil {
		defer file.Close()
		_, err = io.Copy(&content, file)
	}
	if err != nil {
		return nil, refusal.New(refusal.BadInput, "zip.damaged")
	}
	return content.Bytes(), nil
}

// HasPictures reports whether any file is named like a picture.
func (z *Zip) HasPictures() bool { return len(z.pictures) > 0 }

// ShownName is the end of a file's name, fit for a page.
func ShownName(file string) string {
	const longest = 80
	name := slices.DeleteFunc([]rune(file), unicode.IsControl)
	return string(name[max(0, len(name)-longest):])
}

// about puts the file's name before a refusal.
func (m member) about(refused error) message.Message {
	cause, _ := errors.AsType[message.Message](refused)
	return message.New("zip.about-file", message.Text("File", ShownName(m.name)), message.Nested("Cause", cause))
}

// refuse is about as an error, and nil for nil.
func (m member) refuse(err error) error {
	if err == nil {
		return nil
	}
	return &refusal.Error{Cause: refusal.BadInput, Message: m.about(err)}
}

var errTooManyFiles = refusal.New(refusal.BadInput, "zip.too-many-files", message.Number("Max", maxZipFiles))

// LooksLikeZip goes by the first bytes, and so is true of a workbook too.
func LooksLikeZip(file io.ReaderAt) bool {
	var start [4]byte
	_, _ = file.ReadAt(start[:], 0) // a shorter file is none
	return string(start[:]) == "PK\x03\x04" || string(start[:]) == "PK\x05\x06"
}

// limitedReaderAt fails once it has been asked for more than is left.
type limitedReaderAt struct {
	io.ReaderAt
	left int64
}

func (r *limitedReaderAt) ReadAt(into []byte, at int64) (int, error) {
	if r.left -= int64(len(into)); r.left < 0 {
		return 0, errTooManyFiles
	}
	return r.ReaderAt.ReadAt(into, at)
}

// WriteZip writes a zip that gives the same Pokédex again.
func WriteZip(w io.Writer, d *dex.Dex, pictures Set) error {
	archive, names := zip.NewWriter(w), map[dex.PictureID]string{}
	for entry, s := range d.All() {
		if s.Picture == "" || names[s.Picture] != "" {
			continue
		}
		ending := "png"
		if http.DetectContentType(pictures[s.Picture]) == "image/jpeg" {
			ending = "jpg"
		}
		names[s.Picture] = fmt.Sprintf("pictures/%04d-%.40s.%s", entry+1, dex.Fold(s.Label()), ending)
		file, err := archive.CreateHeader(&zip.FileHeader{Name: names[s.Picture], Method: zip.Store})
		if err != nil {
			return err
		}
		if _, err := file.Write(pictures[s.Picture]); err != nil {
			return err
		}
	}
	table, err := archive.Create("pokedex.csv")
	if err != nil {
		return err
	}
	if err := dexfile.WriteCSVWithImages(table, d, func(entry int) string { return names[d.At(entry).Picture] }); err != nil {
		return err
	}
	return archive.Close()
}
