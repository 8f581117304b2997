package handlers

import (
	"errors"
	"io"
	"net/http"
	"strconv"
	"time"
)

// lingerSilence is how long a refused client may send nothing before its connection is closed.
const lingerSilence = 10 * time.Second

// lingering answers a request whose large body was left unread, and then reads on. Closing
// at once would reset the connection, and browsers and proxies that are still sending
// would report that in place of the answer.
func lingering(site http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// net/http deals with a small body by itself.
		if isSmall := r.ContentLength >= 0 && r.ContentLength <= formBody.limit; isSmall || r.Method == http.MethodGet || r.Method == http.MethodHead {
			site.ServeHTTP(w, r)
			return
		}
		// The site gets a copy, since net/http goes by its own request's Body.
		inner, body, answer := *r, &watchedBody{ReadCloser: r.Body}, &heldAnswer{ResponseWriter: w}
		inner.Body = body
		site.ServeHTTP(answer, &inner)

		control := http.NewResponseController(w)
		unread := !body.ended && control.EnableFullDuplex() == nil
		if unread {
			w.Header().Set("Connection", "close")
		}
		// With its length the answer is whole for the client, though this handler goes on.
		w.Header().Set("Content-Length", strconv.Itoa(answer.content.Len()))
		if answer.send() == nil && unread && control.Flush() == nil {
			discard(r.Body, control)
		}
	})
}

// discard reads for as long as an upload may take, or until the client stops.
func discard(body io.Reader, control *http.ResponseController) {
	scrap := make([]byte, 32<<10)
	for end := time.Now().Add(transferTime); time.Now().Before(end); {
		if control.SetReadDeadline(time.Now().Add(lingerSilence)) != nil {
			return
		}
		if _, err := body.Read(scrap); err != nil {
			return
		}
	}
}

type watchedBody struct {
	io.ReadCloser
	ended bool
}

func (b *watchedBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	b.ended = b.ended || errors.Is(err, io.EOF)
	return n, err
}
