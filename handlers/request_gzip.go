package handlers

import (
	"errors"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"

	"github.com/tallgrass/tallgrass/game"
)

// compressed is as quick as can be, but for throws: their replies are small and
// waited for, so there the bytes count for more than the server's time.
func compressed(site http.Handler) (http.Handler, error) {
	quick, quickErr := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.BestSpeed))
	tight, tightErr := gzhttp.NewWrapper(gzhttp.EnableZstd(false), gzhttp.CompressionLevel(gzip.DefaultCompression))
	if err := errors.Join(quickErr, tightErr); err != nil {
		return nil, err
	}
	others, throws := quick(site), tight(site)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/moves/"+string(game.Throw)) {
			throws(w, r)
		} else {
			others(w, r)
		}
	}), nil
}
