package savefile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tallgrass/tallgrass/game/message"
)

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
			return message.New("save.field", message.Quoted("Field", cmp.Or(mismatch.Field, name)), message.Text("Value", fmt.Sprintf("%.40s", mismatch.Value)))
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
