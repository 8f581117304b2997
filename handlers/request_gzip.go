package handlers

import (
	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
)

// compressed uses the fastest level, since every move's reply goes through it.
// NewWrapper fails only on a level that gzip does not have.
var compressed, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestSpeed))

// send writes a page that has been rendered.
func (x *exchange) send(status int, page []byte) {
	x.w.WriteHeader(status)
	_, _ = x.w.Write(page) // a reader who has left needs no answer
}
