package main

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"testing"
)

const formType = "application/x-www-form-urlencoded"

// browser is one player's cookie. Point it at another server to carry the cookie there.
type browser struct {
	server *process
	cookie string
}

type reply struct {
	status int
	header http.Header
	body   string
}

func (b *browser) try(method, path, contentType, body string) (reply, error) {
	request, err := http.NewRequest(method, b.server.url+path, strings.NewReader(body))
	if err != nil {
		return reply{}, err
	}
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("Cookie", b.cookie)
	response, err := b.server.transport.RoundTrip(request)
	if err != nil {
		return reply{}, err
	}
	defer response.Body.Close()
	for _, cookie := range response.Cookies() {
		b.cookie = cookie.Name + "=" + cookie.Value
	}
	page, err := io.ReadAll(response.Body)
	return reply{response.StatusCode, response.Header, string(page)}, err
}

func (b *browser) get(tb testing.TB, path string) reply {
	tb.Helper()
	return must(b.try(http.MethodGet, path, "", ""))(tb)
}

func (b *browser) post(tb testing.TB, path string, form url.Values) reply {
	tb.Helper()
	return must(b.try(http.MethodPost, path, formType, form.Encode()))(tb)
}

func (r reply) expect(tb testing.TB, status int) reply {
	tb.Helper()
	if r.status != status {
		tb.Fatalf("got status %d, want %d: %.2000s", r.status, status, r.body)
	}
	return r
}

func (r reply) location(tb testing.TB) string {
	tb.Helper()
	return r.expect(tb, http.StatusSeeOther).header.Get("Location")
}
