// Package packed is gzip for bytes that are in memory.
package packed

import (
	"bytes"
	"io"

	"github.com/klauspost/compress/gzip"
)

// Pack compresses data.
func Pack(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a Buffer takes every write
	_ = w.Close()
	return packed.Bytes()
}

// Unpack returns what Pack was given, cut off after limit bytes.
func Unpack(packed []byte, limit int64) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, limit))
}
