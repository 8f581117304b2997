package savefile

import (
	"bufio"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Bounds on the parts of a file, so that a small file cannot unfold into a large game.
const (
	maxStateBytes       = 256 << 10
	maxItemBytes        = 16 << 10
	maxPictureFileBytes = 256 << 10
	maxPictureIDBytes   = 4 << 20 // of all entries together, on top of MaxBytes
	maxLineEvents       = 50
)

var errTooLarge = refusal.New(refusal.BadInput, "import.too-large", message.Number("Game", MaxBytes>>20), message.Number("Pictures", MaxPictureBytes>>20))

// ReadFrom opens a file, holding little of its text at a time. What is cut off, foreign,
// newer or impossible is refused with a refusal.Error that gives the cause.
func ReadFrom(source io.ReaderAt, size int64) (File, error) {
	if size > MaxBytes+MaxPictureBytes {
		return File{}, errTooLarge
	}
	open := func() *bufio.Reader {
		// Editors on Windows add a byte order mark, or save as UTF-16.
		asUTF8 := transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)
		return bufio.NewReader(transform.NewReader(io.NewSectionReader(source, 0, size), asUTF8))
	}
	if err := checkOutline(open(), size); err != nil {
		return File{}, err
	}
	file, err := decode(open())
	if err != nil {
		return File{}, refusal.New(refusal.BadInput, "import.impossible", causeOf(err))
	}
	file.Game = file.Game.WithScoreFrom(file.Tallies)
	return file, nil
}

// causeOf keeps the decoder's own English from the player.
func causeOf(err error) message.Value {
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		err = message.New("save.syntax", message.Grouped("Byte", int(syntax.ByteOffset)))
	} else if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		err = message.New("save.base64")
	} else if _, worded := errors.AsType[message.Message](err); !worded {
		err = message.New("save.unreadable")
	}
	return message.Cause("Cause", err)
}

// checkOutline reads the file through once, keeping nothing, for its syntax, format and size.
func checkOutline(text *bufio.Reader, size int64) error {
	peeked, _ := text.Peek(text.Size())
	start := strings.TrimSpace(string(peeked))
	var head header
	limit := int64(MaxBytes)
	err := readObject(text, func(name string, d *jsontext.Decoder) error {
		switch name {
		case "format":
			return readValue(d, &head.Format, maxItemBytes)
		case "version":
			return readValue(d, &head.Version, maxItemBytes)
		case "pictures":
			from := d.InputOffset()
			defer func() { limit = MaxBytes + maxPictureIDBytes + d.InputOffset() - from }()
		}
		return d.SkipValue()
	})
	switch ours := head.Format == formatName || err != nil && strings.Contains(start, formatName); {
	case start == "" && errors.Is(err, io.EOF):
		return refusal.New(refusal.BadInput, "import.empty")
	case strings.HasPrefix(start, "{") && errors.Is(err, io.ErrUnexpectedEOF):
		return refusal.New(refusal.BadInput, "import.cut-off")
	case errors.Is(err, errTooLarge), size > limit && (err == nil || !ours):
		return errTooLarge
	case !ours:
		return refusal.New(refusal.BadInput, "import.foreign")
	case errors.Is(err, encoding.ErrInvalidUTF8):
		return refusal.New(refusal.BadInput, "import.not-utf8")
	case err != nil:
		return refusal.New(refusal.BadInput, "import.damaged", causeOf(err))
	case head.Version > Version:
		return refusal.New(refusal.BadInput, "import.newer", message.Number("Version", head.Version), message.Number("Newest", Version))
	case head.Version < 1:
		return refusal.New(refusal.BadInput, "import.no-version")
	}
	return nil
}

func decode(text io.Reader) (file File, err error) {
	var species []dex.Species
	file.Pictures = map[dex.PictureID][]byte{}
	err = readObject(text, func(name string, d *jsontext.Decoder) error {
		switch name {
		case "state":
			return readValue(d, &file.Game.State, maxStateBytes)
		case "pokedex_name":
			return readValue(d, &file.DexName, maxItemBytes)
		case "tallies":
			return readList(d, maxItemBytes, func(tally game.Tally) error { return appendUpTo(&file.Tallies, tally, dex.MaxEntries) })
		case "journal":
			return readList(d, maxItemBytes, func(line game.JournalLine) error {
				if len(line.Events) > maxLineEvents {
					return errPartTooLarge
				}
				return appendUpTo(&file.Journal, line, game.MaxJournalLines)
			})
		case "species":
			return readList(d, maxItemBytes, func(s dex.Species) error {
				// One that is far too large is refused before thousands more are held.
				if err := s.Validate(); err != nil {
					return message.New("dex.bad-entry", message.Number("Entry", len(species)+1), causeOf(err))
				}
				return appendUpTo(&species, s, dex.MaxEntries)
			})
		case "pictures":
			return readList(d, maxPictureFileBytes, func(picture []byte) error {
				if file.Pictures[dex.PictureIDOf(picture)] = picture; len(file.Pictures) > dex.MaxEntries {
					return errPartTooLarge
				}
				return nil
			})
		}
		return d.SkipValue()
	})
	if err != nil {
		return file, err
	}
	if file.Game.Mode == "" {
		return file, message.New("save.no-state")
	}
	if file.Game.Dex, err = dex.New(species); err != nil {
		return file, err
	}
	return file, file.validate()
}

var errPartTooLarge error = message.New("save.part-too-large")

// readObject reads a text that is one JSON object, calling readMember to take each member's value.
func readObject(text io.Reader, readMember func(name string, d *jsontext.Decoder) error) error {
	source := &shortValues{Reader: text}
	d := jsontext.NewDecoder(source, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	source.decoder = d
	err := readBetween(d, '{', '}', func() error {
		token, err := d.ReadToken()
		if err != nil {
			return err
		}
		name := token.String()
		err = readMember(name, d)
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
			return message.New("save.field", message.Quoted("Field", cmp.Or(mismatch.Field, name)))
		}
		return err
	})
	if err != nil {
		return err
	}
	if _, err := d.ReadToken(); !errors.Is(err, io.EOF) {
		return message.New("save.trailing")
	}
	return nil
}

// readList reads an array one item at a time.
func readList[T any](d *jsontext.Decoder, maxBytes int, take func(T) error) error {
	return readBetween(d, '[', ']', func() error {
		var item T
		if err := readValue(d, &item, maxBytes); err != nil {
			return err
		}
		return take(item)
	})
}

// readBetween calls readNext until an array or an object ends. It takes null as an empty one.
func readBetween(d *jsontext.Decoder, opening, closing jsontext.Kind, readNext func() error) error {
	if token, err := d.ReadToken(); err != nil || token.Kind() == 'n' {
		return err
	} else if token.Kind() != opening {
		return message.New("save.not-a-list")
	}
	for d.PeekKind() != closing {
		if err := readNext(); err != nil {
			return err
		}
	}
	_, err := d.ReadToken()
	return err
}

func readValue[T any](d *jsontext.Decoder, into *T, maxBytes int) error {
	raw, err := d.ReadValue()
	if err != nil {
		return err
	}
	if len(raw) > maxBytes {
		return errPartTooLarge
	}
	return json.Unmarshal(raw, into)
}

func appendUpTo[T any](list *[]T, item T, limit int) error {
	if *list = append(*list, item); len(*list) > limit {
		return errPartTooLarge
	}
	return nil
}

// shortValues stops a decoder that would hold one very long value in its buffer.
type shortValues struct {
	io.Reader
	decoder *jsontext.Decoder
	read    int64
}

func (s *shortValues) Read(into []byte) (int, error) {
	if s.read-s.decoder.InputOffset() > 4*maxPictureFileBytes {
		return 0, errTooLarge
	}
	n, err := s.Reader.Read(into)
	s.read += int64(n)
	return n, err
}
