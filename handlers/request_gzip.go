package handlers

import (
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	"github.com/tallgrass/tallgrass/game"
)

// Both fail only on a level that gzip does not have.
var (
	compressed, _        = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestSpeed))
	tightlyCompressed, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.DefaultCompression))
)

// longThrowBytes is more than a usual throw's reply, and less than any that would not fit 4 KB when compressed quickly.
const longThrowBytes = 6 << 10

// send leaves a page to be compressed as quickly as can be, but for a long reply to
// a throw: that is waited for, so there the bytes count for more than the server's time.
func (x *exchange) send(status int, page []byte) {
	write := http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = w.Write(page) // a reader who has left needs no answer
	})
	if len(page) > longThrowBytes && strings.HasSuffix(x.r.URL.Path, "/moves/"+string(game.Throw)) {
		x.w.Header().Del("Vary") // or it would be said twice
		write = tightlyCompressed(write)
	}
	write(x.w, x.r)
}
