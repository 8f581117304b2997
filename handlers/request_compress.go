package handlers

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
)

// Most replies use the fastest level. NewWrapper fails only on a level that gzip lacks.
var (
	compressed, _ = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(1))
	tightGzip, _  = gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(7))
)

// compressTightly is for the few replies whose size counts for more than the server's time.
func (x *exchange) compressTightly(reply func() error) (err error) {
	outer := x.w
	defer func() { x.w = outer }()
	outer.Header().Del("Vary") // or both wrappers would name Accept-Encoding
	tightGzip(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		x.w = w
		err = reply()
	}))(outer, x.r)
	return err
}
