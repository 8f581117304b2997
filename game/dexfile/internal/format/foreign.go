package format

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

// foreignFiles are what people upload by mistake. Other types go on to be read as
// text, since a table can begin with any format's short signature.
var foreignFiles = []struct {
	kind       string
	mediaTypes []string
}{
	{"a picture", []string{"image/png", "image/jpeg", "image/gif", "image/webp", "image/tiff", "image/bmp", "image/heic", "image/avif"}},
	{"an old or password-protected Office file (save it as .xlsx or CSV)", []string{"application/x-ole-storage"}},
	{"a compressed archive (unpack it first)", []string{"application/gzip", "application/x-7z-compressed", "application/vnd.rar"}},
	{"an SQLite database", []string{"application/vnd.sqlite3"}},
	{"a rich text document (save it as plain text)", []string{"text/rtf"}},
}

// markupStart is narrower than mimetype's HTML, which takes in a Markdown table
// under an <h1> or a <div>.
var markupStart = regexp.MustCompile(`^(?i)\x{feff}?\s*<(!doctype|!--|html|head|body|table|svg|\?xml)`)

// pdfStart is narrower than mimetype's PDF, which may begin anywhere in a text.
var pdfStart = regexp.MustCompile(`^\x{feff}?\s*%PDF-`)

// foreignKind says what a file is, if it is plainly no Pokédex.
func foreignKind(data []byte) (kind string, isForeign bool) {
	start := data[:min(len(data), textfile.SniffedBytes)]
	if pdfStart.Match(start) {
		return "a PDF", true
	}
	for detected := mimetype.Detect(start); detected != nil; detected = detected.Parent() {
		for _, foreign := range foreignFiles {
			if slices.ContainsFunc(foreign.mediaTypes, detected.Is) {
				return foreign.kind, true
			}
		}
	}
	return "a web page or XML", markupStart.Match(start)
}

var (
	yamlKey  = regexp.MustCompile(`^\s*(- +)?[^\s,;|:][^\t,;|:]*:(\s|$)`)
	yamlItem = regexp.MustCompile(`^\s*- |^---|^%YAML`)
)

// isYAML spots lines of keys and items, some of them nested.
func isYAML(text string) bool {
	var lines, keys, items, nested int
	for line := range strings.Lines(text[:min(len(text), 4*textfile.SniffedBytes)]) {
		if trimmed := cell.Trim(line); trimmed == "" || cell.IsComment(trimmed) {
			continue
		}
		if lines++; keys > 0 && (line[0] == ' ' || line[0] == '-') {
			nested++
		}
		if yamlKey.MatchString(line) {
			keys++
		} else if yamlItem.MatchString(line) {
			items++
		}
	}
	// One key over its items is as much a list with a title.
	return keys > 1 && nested > 0 && 3*(keys+items) > 2*lines
}

func refuseYAML(string, table.Choices) (*table.Table, error) {
	return nil, problem.NotAPokedex("YAML (convert it to JSON or CSV)")
}
