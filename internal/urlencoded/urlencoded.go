// Package urlencoded reads a form as a stream, where net/url needs all of it in memory.
package urlencoded

import (
	"bufio"
	"encoding/hex"
	"errors"
	"io"
)

const maxNameBytes = 1 << 10

// Read calls use for each field, which need not read its value to the end. A very long name is cut.
func Read(form io.Reader, maxFields int, use func(name string, value io.Reader) error) error {
	source := bufio.NewReader(form)
	for range maxFields {
		key := &decoder{source: source, isName: true}
		name, err := io.ReadAll(io.LimitReader(key, maxNameBytes))
		if err = errors.Join(err, key.skip()); err != nil {
			return err
		}
		value := &decoder{source: source}
		if key.end != '=' {
			value.end, value.err = key.end, io.EOF
		}
		if len(name) > 0 || key.end == '=' {
			err = use(string(name), value)
		}
		if err == nil {
			err = value.skip()
		}
		if err != nil || value.end != '&' {
			return err
		}
	}
	return errors.New("the form has too many fields")
}

// decoder reads one name or value.
type decoder struct {
	source *bufio.Reader
	isName bool
	end    byte // what ended it; 0 for the form's end
	err    error
}

func (d *decoder) Read(into []byte) (n int, err error) {
	for n < len(into) && d.err == nil {
		if into[n], d.err = d.next(); d.err == nil {
			n++
		}
	}
	return n, d.err
}

func (d *decoder) next() (byte, error) {
	b, err := d.source.ReadByte()
	switch {
	case err != nil:
		return 0, err
	case b == '&', b == '=' && d.isName:
		d.end = b
		return 0, io.EOF
	case b == '+':
		return ' ', nil
	case b == '%':
		return d.escaped()
	}
	return b, nil
}

func (d *decoder) escaped() (byte, error) {
	digits, err := d.source.Peek(2)
	if errors.Is(err, io.EOF) {
		return 0, io.ErrUnexpectedEOF
	} else if err != nil {
		return 0, err
	}
	var b [1]byte
	_, err = hex.Decode(b[:], digits)
	_, _ = d.source.Discard(len(digits)) // they are in the buffer
	return b[0], err
}

func (d *decoder) skip() error {
	_, err := io.Copy(io.Discard, d)
	return err
}
