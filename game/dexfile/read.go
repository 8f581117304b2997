package dexfile

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/classic"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/delimited"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/essentials"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/interpret"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/json"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/xlsx"
	"github.com/tallgrass/tallgrass/game/message"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 16 << 20

const (
	maxTextBytes = 24 << 20 // as UTF-8, which can take three bytes for one
	sniffedBytes = 1 << 10  // how much of a file is looked at to tell what it is
)

// Read turns a file's bytes into species and a report on them.
// Whatever is wrong with the file or the options is in the report.
func Read(data []byte, opts Options) (report Report) {
	var err error
	if opts.Scale, err = ParseScale(string(opts.Scale)); err != nil {
		return interpret.Refusal(err)
	}
	switch {
	case len(data) > MaxBytes:
		return interpret.Refusal(message.New("file.too-large", message.Number("MB", MaxBytes>>20)))
	case !slices.Contains([]Header{HeaderAuto, HeaderYes, HeaderNo}, opts.Header):
		return interpret.Refusal(message.New("file.unknown-header-choice", message.Text("Text", table.Shorten(string(opts.Header)))))
	case xlsx.Matches(data):
		t, sheets, err := xlsx.Read(data, opts)
		if err != nil {
			report = interpret.Refusal(err)
		} else {
			report = interpret.Table(t, opts)
		}
		report.Sheets = sheets
		return report
	}
	if kind, isForeign := foreignKind(data); isForeign {
		return interpret.Refusal(table.NotAPokedex(kind))
	}
	return readText(data, opts)
}

func readText(data []byte, opts Options) Report {
	text, encodingName, err := decode(data, opts.Encoding)
	var t *table.Table
	if err == nil {
		t, err = parseText(text, opts)
	}
	if err != nil {
		report := interpret.Refusal(err)
		report.EncodingInDoubt = encodingName != "UTF-8"
		return report
	}
	t.Format = message.New("file.format.encoded", message.Nested("Format", t.Format), message.Text("Encoding", encodingName))
	t.IsWindows1252 = encodingName == "Windows-1252"
	if opts.Sheet != "" && t.Lists == nil {
		t.Warn(message.New("file.no-sheets"))
	}
	return interpret.Table(t, opts)
}

// parseText gives the text to the first format that matches.
func parseText(text string, opts Options) (*table.Table, error) {
	// In JSON, which can be one line, these characters belong to a string.
	if !strings.Contains(text, "\n") && !json.Matches(text) {
		text = strings.NewReplacer("\u0085", "\n", "\u2028", "\n", "\u2029", "\n").Replace(text)
	}
	switch text = withoutFence(text); {
	case table.Trim(text) == "":
		return nil, message.New("file.empty")
	case essentials.Matches(text):
		return essentials.Read(text)
	case json.Matches(text):
		return json.Read(text, opts)
	case isYAML(text):
		return nil, table.NotAPokedex(message.New("file.kind.yaml"))
	case classic.Matches(text):
		return classic.Read(text)
	}
	return delimited.Read(text, opts.Header)
}

// withoutFence drops the ``` lines around text that was pasted from a chat.
func withoutFence(text string) string {
	const fence = "```"
	start := strings.Index(text, fence)
	lineEnd := strings.IndexByte(text[max(start, 0):], '\n')
	if start < 0 || lineEnd < 0 || table.Trim(text[:start]) != "" {
		return text
	}
	return text[:start] + strings.TrimSuffix(strings.TrimRightFunc(text[start+lineEnd:], table.IsInvisible), fence)
}

// decode gives a file's text with "\n" line ends, and the name of its encoding.
func decode(data []byte, chosen string) (text, name string, err error) {
	from, name := encodingOf(data, chosen)
	if from == nil {
		return "", "", message.New("file.unknown-encoding", message.Text("Name", table.Shorten(chosen)))
	}
	decoded := data
	if from != unicode.UTF8 || !utf8.Valid(data) {
		decoded, err = from.NewDecoder().Bytes(data)
	}
	if len(decoded) > maxTextBytes {
		return "", "", message.New("file.too-much-text", message.Number("MB", maxTextBytes>>20))
	}
	text = strings.TrimRight(strings.TrimLeft(table.WithoutColorCodes(string(decoded)), "\ufeff"), "\x00\x1a")
	if err != nil || isBinary(text) {
		return "", "", message.New("file.binary")
	}
	for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	return text, name, nil
}

// encodingOf is the chosen encoding, or the one that a byte order mark names. Unmarked
// text is UTF-8, or else Windows-1252. It is nil if no encoding has the chosen name.
func encodingOf(data []byte, chosen string) (from encoding.Encoding, name string) {
	begins := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case chosen != "":
		from, _ = htmlindex.Get(chosen)
		return from, strings.ToLower(table.Trim(chosen))
	case begins("\xff\xfe\x00\x00"), begins("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), "UTF-32"
	case begins("\xff\xfe"), begins("\xfe\xff"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "UTF-16"
	case begins("\ufeff"), utf8.Valid(data):
		return unicode.UTF8, "UTF-8"
	}
	return charmap.Windows1252, "Windows-1252"
}
