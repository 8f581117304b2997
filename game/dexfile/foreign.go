package dexfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// foreignFiles are what people upload by mistake. Other types go on to be read as
// text, since a table can begin with any format's short signature.
var foreignFiles = []struct {
	kind       message.Message
	mediaTypes []string
}{
	{message.New("file.kind.picture"), []string{"image/png", "image/jpeg", "image/gif", "image/webp", "image/tiff", "image/bmp", "image/heic", "image/avif"}},
	{message.New("file.kind.old-office"), []string{"application/x-ole-storage"}},
	{message.New("file.kind.archive"), []string{"application/gzip", "application/x-7z-compressed", "application/vnd.rar"}},
	{message.New("file.kind.sqlite"), []string{"application/vnd.sqlite3"}},
	{message.New("file.kind.rtf"), []string{"text/rtf"}},
}

// markupStart is narrower than mimetype's HTML, which takes in a Markdown table
// under an <h1> or a <div>.
var markupStart = regexp.MustCompile(`^(?i)\x{feff}?\s*<(!doctype|!--|html|head|body|table|svg|\?xml)`)

// pdfStart is narrower than mimetype's PDF, which may begin anywhere in a text.
var pdfStart = regexp.MustCompile(`^\x{feff}?\s*%PDF-`)

// foreignKind says what a file is, if it is plainly no Pokédex.
func foreignKind(data []byte) (kind message.Message, isForeign bool) {
	start := data[:min(len(data), sniffedBytes)]
	if pdfStart.Match(start) {
		return message.New("file.kind.pdf"), true
	}
	for detected := mimetype.Detect(start); detected != nil; detected = detected.Parent() {
		for _, foreign := range foreignFiles {
			if slices.ContainsFunc(foreign.mediaTypes, detected.Is) {
				return foreign.kind, true
			}
		}
	}
	return message.New("file.kind.markup"), markupStart.Match(start)
}

var (
	yamlKey  = regexp.MustCompile(`^\s*(- +)?[^\s,;|:][^\t,;|:]*:(\s|$)`)
	yamlItem = regexp.MustCompile(`^\s*- |^---|^%YAML`)
)

// isYAML spots lines of keys and items, some of them nested.
func isYAML(text string) bool {
	var lines, keys, items, nested int
	for line := range strings.Lines(text[:min(len(text), 4*sniffedBytes)]) {
		if trimmed := table.Trim(line); trimmed == "" || table.IsComment(trimmed) {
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

// isBinary lets a few control characters pass, as text from old programs has them.
func isBinary(text string) bool {
	start := []byte(text[:min(len(text), sniffedBytes)])
	controls := table.Count(start, func(b byte) bool { return b < '\t' || b > '\r' && b < ' ' })
	return controls > 2 && controls*20 > len(start)
}
