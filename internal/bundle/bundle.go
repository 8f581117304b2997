// Package bundle reads and writes a zip of a Pokédex's file and its pictures.
package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Limits on a zip.
const (
	MaxBytes         = 72 << 20 // room for the largest that Write writes
	MaxFiles         = 10_000
	MaxUnpackedBytes = 512 << 20
	MaxPixels        = 2_500_000_000 // of all the pictures that are used
)

// ErrNotABundle says that a file is to be read as a Pokédex by itself.
var ErrNotABundle = errors.New("not a zip of files")

// Bundle is an open zip. Its files are unpacked into memory alone.
type Bundle struct {
	tables, pictures []member // the likeliest first
	files            int
}

type member struct {
	*zip.File
	name string // with forward slashes, in UTF-8
}

var (
	tableEndings = []string{".csv", ".xlsx", ".tsv", ".json", ".txt", ".md"}
	// The later ones are not taken, but their owner is told so.
	pictureEndings = []string{".png", ".webp", ".gif", ".jpg", ".jpeg", ".jfif", ".svg", ".bmp", ".tif", ".tiff", ".heic", ".avif"}
	// Office's and OpenDocument's files are zips too.
	documentMarks = []string{"[Content_Types].xml", "xl/workbook.xml", "mimetype"}
)

// Open lists a zip's files, and refuses one that is past a limit before anything is unpacked.
func Open(file *io.SectionReader) (*Bundle, error) {
	archive, err := list(file)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(archive.File, func(f *zip.File) bool { return slices.Contains(documentMarks, f.Name) }) {
		return nil, ErrNotABundle
	}
	b := &Bundle{files: len(archive.File)}
	var unpacked uint64
	for _, file := range archive.File {
		// archive/zip fails a file that outgrows its stated size.
		if unpacked += min(file.UncompressedSize64, MaxUnpackedBytes+1); unpacked > MaxUnpackedBytes {
			return nil, refusal.Newf(refusal.BadInput, "A zip unpacks to at most %d MB.", MaxUnpackedBytes>>20)
		}
		switch m := newMember(file); {
		case m.isClutter():
		case slices.Contains(tableEndings, m.ending()) && !m.mentions("readme", "license", "licence", "credits", "changelog"):
			b.tables = append(b.tables, m)
		case slices.Contains(pictureEndings, m.ending()):
			b.pictures = append(b.pictures, m)
		}
	}
	slices.SortStableFunc(b.tables, func(x, y member) int { return slices.Compare(x.tableRank(), y.tableRank()) })
	slices.SortStableFunc(b.pictures, func(x, y member) int { return slices.Compare(x.pictureRank(), y.pictureRank()) })
	return b, nil
}

func newMember(file *zip.File) member {
	name := file.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // it has every byte
	}
	return member{file, strings.ReplaceAll(name, `\`, "/")}
}

func (m member) ending() string { return strings.ToLower(path.Ext(m.name)) }

func stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// isClutter spots what systems and programs leave in a folder.
func (m member) isClutter() bool {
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

func (m member) tableRank() []int {
	return []int{
		lastIf(!slices.Contains([]string{"pokedex", "pokemon"}, dex.Fold(stem(m.name)))),
		lastIf(m.mentions("note", "todo")),
		slices.Index(tableEndings, m.ending()),
		lastIf(!m.mentions("dex", "mon", "species", "creature")),
		strings.Count(m.name, "/"),
	}
}

// pictureRank prefers a plain view from the front, where a game's folders have several of one name.
func (m member) pictureRank() []int {
	folder := path.Base(path.Dir(m.name))
	return []int{
		lastIf(containsAny(folder, "back", "shiny", "icon", "footprint", "egg", "shadow", "follower", "thumb")),
		slices.Index(pictureEndings, m.ending()),
		strings.Count(m.name, "/"),
	}
}

func (m member) read(limit uint64) ([]byte, error) {
	if m.UncompressedSize64 > limit {
		return nil, refusal.Newf(refusal.BadInput, "It is larger than %d MB.", limit>>20)
	}
	var content bytes.Buffer
	content.Grow(int(m.UncompressedSize64) + bytes.MinRead)
	file, err := m.Open()
	if err == nil {
		defer file.Close()
		_, err = io.Copy(&content, file)
	}
	if err != nil {
		return nil, refusal.Newf(refusal.BadInput, "It cannot be unpacked: the zip is damaged, has a password, or is packed in an unusual way.")
	}
	return content.Bytes(), nil
}

// HasPictures reports whether any file is named like a picture.
func (b *Bundle) HasPictures() bool { return len(b.pictures) > 0 }

func (b *Bundle) likelyTables() []member {
	const tried = 4
	return b.tables[:min(len(b.tables), tried)]
}

// DexFile returns the likeliest file in which there are entries, or else the
// likeliest of all. It is nil if no file is named like a Pokédex.
func (b *Bundle) DexFile() ([]byte, error) {
	var likeliest []byte
	for _, m := range b.likelyTables() {
		content, err := m.read(dexfile.MaxBytes)
		if err != nil {
			return nil, refusal.Newf(refusal.BadInput, "%s", m.sentence(err))
		}
		if len(b.tables) == 1 || len(dexfile.Read(content, dexfile.Options{}).Species) > 0 {
			return content, nil
		}
		if likeliest == nil {
			likeliest = content
		}
	}
	return likeliest, nil
}

// shown is the end of the file's name, fit for a page.
func (m member) shown() string {
	const longest = 80
	name := []rune(m.name)
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return -1
		}
		return r
	}, string(name[max(0, len(name)-longest):]))
}

func (m member) sentence(err error) string { return m.shown() + ": " + err.Error() }
