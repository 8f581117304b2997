// Package textfile turns a file's bytes into text, and text into lines and words.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
)

const (
	// ByteOrderMark may begin a text file, to show its encoding.
	ByteOrderMark = "\ufeff"
	// Windows1252 names the encoding that is assumed when no other fits.
	Windows1252 = "Windows-1252"
	// SniffedBytes is how much of a file is looked at to tell what it is.
	SniffedBytes = 1 << 10

	maxTextBytes = 24 << 20 // as UTF-8, which can take three bytes for one
)

var errTooMuchText = fmt.Errorf("the file holds more than %d MB of text", maxTextBytes>>20)

// Decode gives a file's text with "\n" line ends, and the name of its encoding.
// chosen is a WHATWG name, or empty.
func Decode(data []byte, chosen string) (text, encoding string, err error) {
	var decoded []byte
	if chosen == "" {
		decoded, encoding, err = asUTF8(data)
	} else {
		decoded, encoding, err = fromChosen(data, chosen)
	}
	if err != nil {
		return "", "", fmt.Errorf("the file cannot be read as “%s”: %w", encoding, err)
	}
	if len(decoded) > maxTextBytes {
		return "", "", errTooMuchText
	}
	text = strings.TrimRight(strings.TrimLeft(string(decoded), ByteOrderMark), "\x00\x1a")
	if isBinary(text[:min(len(text), SniffedBytes)]) {
		return "", "", problem.NotAPokedex("a binary file")
	}
	for _, lineEnd := range []string{"\r\r\n", "\r\n", "\r"} {
		text = strings.ReplaceAll(text, lineEnd, "\n")
	}
	return text, encoding, nil
}

func fromChosen(data []byte, name string) (decoded []byte, encoding string, err error) {
	chosen, err := htmlindex.Get(name)
	if err != nil {
		return nil, cell.Shorten(name), errors.New("no encoding has that name; try utf-8, shift_jis, gbk or euc-kr")
	}
	decoded, err = chosen.NewDecoder().Bytes(data)
	return decoded, strings.ToLower(cell.Trim(name)), err
}

// asUTF8 would be one call of unicode.BOMOverride, but released versions also read
// UTF-32, UTF-16 without a mark and Windows-1252. It guesses for that reason alone,
// and must learn no other encoding.
func asUTF8(data []byte) (decoded []byte, encoding string, err error) {
	start := data[:min(len(data), SniffedBytes)]
	begins := func(mark string) bool { return bytes.HasPrefix(start, []byte(mark)) }
	var zeros [2]int // at even and odd offsets; in UTF-16, half of every Latin letter is one
	for i, b := range start {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch quarter := len(start) / 4; {
	case begins("\xff\xfe\x00\x00"), begins("\x00\x00\xfe\xff"):
		decoded, err = utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder().Bytes(data)
		return decoded, "UTF-32", err
	case begins("\xff\xfe"), begins("\xfe\xff"), zeros[1] > quarter && zeros[0] <= quarter/4:
		decoded, err = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder().Bytes(data)
		return decoded, "UTF-16", err
	case zeros[0] > quarter && zeros[1] <= quarter/4:
		decoded, err = unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewDecoder().Bytes(data)
		return decoded, "UTF-16", err
	case utf8.Valid(data):
		return data, "UTF-8", nil
	}
	// Byte by byte, so that one stray byte does not spoil every accent in a UTF-8 file.
	decoded = make([]byte, 0, len(data)+len(data)/8)
	for len(data) > 0 {
		r, size := utf8.DecodeRune(data)
		if r == utf8.RuneError && size == 1 {
			r = charmap.Windows1252.DecodeByte(data[0])
		}
		decoded, data = utf8.AppendRune(decoded, r), data[size:]
	}
	return decoded, Windows1252, nil
}

// isBinary lets a few control characters pass, as text from old programs has them.
func isBinary(start string) bool {
	controls := tally.Count([]byte(start), func(b byte) bool { return b < '\t' || b > '\r' && b < ' ' })
	return controls > 2 && controls*20 > len(start)
}
