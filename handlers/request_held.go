package handlers

import (
	"bytes"
	"cmp"
	"net/http"
)

// heldAnswer holds back the status and the content, and lets the header and deadlines through.
type heldAnswer struct {
	http.ResponseWriter
	status  int
	content bytes.Buffer
}

func (a *heldAnswer) WriteHeader(status int)         { a.status = cmp.Or(a.status, status) }
func (a *heldAnswer) Write(data []byte) (int, error) { return a.content.Write(data) }
func (a *heldAnswer) Unwrap() http.ResponseWriter    { return a.ResponseWriter }

// send passes on what was written, which may be nothing.
func (a *heldAnswer) send() error {
	if a.status != 0 {
		a.ResponseWriter.WriteHeader(a.status)
	}
	_, err := a.content.WriteTo(a.ResponseWriter)
	return err
}
