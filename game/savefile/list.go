package savefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tallgrass/tallgrass/game/dex"
)

var errListTooLarge = errors.New("one of its lists is far too large")

// list is a JSON array that is read one item at a time, within bounds.
type list[T any] []T

func (l *list[T]) UnmarshalJSON(data []byte) error {
	return l.read(newDecoder(bytes.NewBuffer(data)), maxItemBytes)
}

// pictureFiles is a list of files in base64.
type pictureFiles list[[]byte]

func (p *pictureFiles) UnmarshalJSON(data []byte) error {
	return p.read(newDecoder(bytes.NewBuffer(data)))
}

func (p *pictureFiles) read(decoder *jsontext.Decoder) error {
	return (*list[[]byte])(p).read(decoder, maxPictureFileBytes)
}

// newDecoder takes what encoding/json takes. It reads a bytes.Buffer in place.
func newDecoder(source io.Reader) *jsontext.Decoder {
	return jsontext.NewDecoder(source, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

func (l *list[T]) read(decoder *jsontext.Decoder, itemBytes int) error {
	switch opening, err := decoder.ReadToken(); {
	case err != nil || opening.Kind() == 'n':
		return err
	case opening.Kind() != '[':
		return errors.New("something else stands where a list should")
	}
	for decoder.PeekKind() != ']' {
		raw, err := decoder.ReadValue()
		if err != nil {
			return err
		}
		if len(*l) == dex.MaxEntries || len(raw) > itemBytes {
			return errListTooLarge
		}
		var item T
		if err := json.Unmarshal(raw, &item); err != nil {
			return err
		}
		// A species that is far too large is refused before thousands more are held.
		if checked, can := any(item).(interface{ Validate() error }); can {
			if err := checked.Validate(); err != nil {
				return fmt.Errorf("entry %d: %w", len(*l)+1, err)
			}
		}
		*l = append(*l, item)
	}
	_, err := decoder.ReadToken()
	return err
}
