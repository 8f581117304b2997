package format

import (
	"regexp"
	"slices"

	"github.com/gabriel-vasile/mimetype"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

// foreignFiles are what people upload by mistake. Other types go on to be read as
// text, since a table can begin with any format's short signature.
var foreignFiles = []struct {
	kind       string
	mediaTypes []string
}{
	{"a picture", []string{"image/png", "image/jpeg", "image/gif", "image/webp", "image/tiff", "image/bmp", "image/heic", "image/avif"}},
	{"a PDF", []string{"application/pdf"}},
	{"an old or password-protected Office file (save it as .xlsx or CSV)", []string{"application/x-ole-storage"}},
	{"a compressed archive (unpack it first)", []string{"application/gzip", "application/x-7z-compressed", "application/vnd.rar"}},
	{"an SQLite database", []string{"application/vnd.sqlite3"}},
	{"a rich text document (save it as plain text)", []string{"text/rtf"}},
}

// markupStart is narrower than mimetype's HTML, which takes in a Markdown table
// under an <h1> or a <div>.
var markupStart = regexp.MustCompile(`^(?i)\x{feff}?\s*<(!doctype|!--|html|head|body|table|svg|\?xml)`)

// foreignKind says what a file is, if it is plainly no Pokédex.
func foreignKind(data []byte) (kind string, isForeign bool) {
	start := data[:min(len(data), textfile.SniffedBytes)]
	for detected := mimetype.Detect(start); detected != nil; detected = detected.Parent() {
		for _, foreign := range foreignFiles {
			if slices.ContainsFunc(foreign.mediaTypes, detected.Is) {
				return foreign.kind, true
			}
		}
	}
	return "a web page or XML", markupStart.Match(start)
}
