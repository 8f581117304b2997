package dexfile

import (
	"bytes"
	"fmt"
	"iter"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	byteOrderMark = "\ufeff"
	zipSignature  = "PK\x03\x04"
	windows1252   = "Windows-1252"
	sniffedBytes  = 1 << 10
)

// foreignFiles are what people upload by mistake, known by how they begin.
var foreignFiles = []struct {
	start *regexp.Regexp
	kind  string
}{
	{regexp.MustCompile(`^(?s:.PNG\r?\n|GIF8[79]a|RIFF.{1,4}WEBP|.{3,4}\x00.(JFIF|Exif)|II\*\x00|MM\x00\*|BM.{1,4}\x00{4}|.{4}ftyp(heic|avif))`), "a picture"},
	{regexp.MustCompile(`^%PDF-`), "a PDF"},
	{regexp.MustCompile(`^..\x11.\x1a`), "an old or password-protected Office file (save it as .xlsx or CSV)"},
	{regexp.MustCompile(`^(\x1f.\x08|7z..'\x1c|Rar!\x1a)`), "a compressed archive (unpack it first)"},
	{regexp.MustCompile(`^SQLite format 3`), "an SQLite database"},
	{regexp.MustCompile(`^\{\\rtf`), "a rich text document (save it as plain text)"},
	{regexp.MustCompile(`^(?i)\x{feff}?\s*<(!doctype|!--|html|head|body|table|svg|\?xml)`), "a web page or XML"},
}

func notAPokedex(kind string) error {
	return fmt.Errorf("this seems to be %s; %s", kind, acceptedFormats)
}

// decodeText gives a file's text with "\n" line ends, and the name of its encoding.
func decodeText(data []byte) (text, encodingName string, err error) {
	start := data[:min(len(data), sniffedBytes)]
	for _, foreign := range foreignFiles {
		if foreign.start.Match(start) {
			return "", "", notAPokedex(foreign.kind)
		}
	}
	if wide, name := wideEncoding(start); wide != nil {
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", "", fmt.Errorf("the file's %s text is damaged: %w", name, err)
		}
		text, encodingName = string(data), name
	} else if utf8.Valid(data) {
		text, encodingName = string(data), "UTF-8"
	} else {
		text, encodingName = decodeLegacy(data), windows1252
	}
	if len(text) > maxTextBytes {
		return "", "", errTooMuchText
	}
	text = strings.TrimRight(strings.TrimLeft(text, byteOrderMark), "\x00\x1a")
	if isBinary(text[:min(len(text), sniffedBytes)]) {
		return "", "", notAPokedex("a binary file")
	}
	for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	if !strings.Contains(text, "\n") && !isJSON(text) {
		text = strings.NewReplacer("\u0085", "\n", "\u2028", "\n", "\u2029", "\n").Replace(text)
	}
	return text, encodingName, nil
}

// wideEncoding knows UTF-16 and UTF-32 by their marks, and UTF-16 also by the
// zero that is half of every Latin letter.
func wideEncoding(start []byte) (encoding.Encoding, string) {
	var zeros [2]int
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	begins := func(mark string) bool { return bytes.HasPrefix(start, []byte(mark)) }
	switch quarter := len(start) / 4; {
	case begins("\xff\xfe\x00\x00"), begins("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "UTF-32"
	case begins("\xff\xfe"), begins("\xfe\xff"), zeros[1] > quarter && zeros[0] < quarter/4+1:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16"
	case zeros[0] > quarter && zeros[1] < quarter/4+1:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM), "UTF-16"
	}
	return nil, ""
}

// decodeLegacy reads as Windows-1252 only the bytes that are not UTF-8, so that
// one stray byte does not spoil every accent in a UTF-8 file.
func decodeLegacy(data []byte) string {
	var text strings.Builder
	text.Grow(len(data))
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		text.WriteRune(r)
		data = data[size:]
	}
	return text.String()
}

func isBinary(start string) bool {
	controls := 0
	for _, b := range []byte(start) {
		if b < '\t' || b > '\r' && b < ' ' {
			controls++
		}
	}
	return controls > 2 && controls*20 > len(start)
}

// withoutFence drops the ``` lines around text that was pasted from a chat.
func withoutFence(text string) string {
	const fence = "```"
	start := strings.Index(text, fence)
	lineEnd := strings.IndexByte(text[max(start, 0):], '\n')
	if start < 0 || lineEnd < 0 || trim(text[:start]) != "" {
		return text
	}
	return text[:start] + strings.TrimSuffix(strings.TrimRightFunc(text[start+lineEnd:], isInvisible), fence)
}

// afterComments is the text from its first line that is neither empty nor a comment.
func afterComments(text string) string {
	for text = trim(text); isComment(text); text = strings.TrimLeftFunc(text, isInvisible) {
		_, text, _ = strings.Cut(text, "\n")
	}
	return text
}

// filledLines yields the lines that are not empty, trimmed, with their numbers.
func filledLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if line = trim(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// isComment tells "# A remark" from "#001" and from "# 001".
func isComment(line string) bool {
	if remark, found := strings.CutPrefix(line, "#"); found {
		remark = strings.TrimLeft(remark, " ")
		return remark == "" || !isDigit(remark[0])
	}
	return strings.HasPrefix(line, "//")
}
