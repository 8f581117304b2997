// Package webtest is the HTTP client of the tests: a browser without JavaScript,
// which keeps cookies, reads pages and sends their forms.
package webtest

import (
	"bytes"
	"io"
	"maps"
	"mime/multipart"
	"net/http"
	"net/http/cookiejar"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/PuerkitoBio/goquery"
)

// FormType is the content type of a form with no file.
const FormType = "application/x-www-form-urlencoded"

// Client is one visitor. It follows no redirect unless asked to.
type Client struct {
	T         testing.TB
	Origin    string
	Transport http.RoundTripper
	Header    http.Header // sent with every request
	Jar       http.CookieJar
}

// New returns a client with no cookies.
func New(t testing.TB, origin string, transport http.RoundTripper) *Client {
	jar, _ := cookiejar.New(nil) // never fails
	return &Client{T: t, Origin: origin, Transport: transport, Header: http.Header{}, Jar: jar}
}

// InProcess is a transport that calls a handler, with no network in between.
type InProcess http.HandlerFunc

// RoundTrip implements http.RoundTripper.
func (serve InProcess) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	serve(recorder, request)
	return recorder.Result(), nil
}

// NewRequest makes a request with the client's headers and cookies.
func (c *Client) NewRequest(method, path, contentType string, body io.Reader) *http.Request {
	request := httptest.NewRequest(method, c.Origin+path, body)
	request.Header = c.Header.Clone()
	request.Header.Set("Content-Type", contentType)
	for _, cookie := range c.Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	return request
}

// Try is Send for a request that may get no answer, or that another goroutine makes.
func (c *Client) Try(method, path, contentType string, body io.Reader) (Reply, error) {
	reply := Reply{Client: c, Request: c.NewRequest(method, path, contentType, body), Body: new(bytes.Buffer)}
	response, err := c.Transport.RoundTrip(reply.Request)
	if err != nil {
		return reply, err
	}
	defer response.Body.Close()
	reply.Code, reply.header, reply.Cookies = response.StatusCode, response.Header, response.Cookies()
	c.Jar.SetCookies(reply.Request.URL, reply.Cookies)
	reply.parse = sync.OnceValues(func() (*goquery.Document, error) {
		return goquery.NewDocumentFromReader(bytes.NewReader(reply.Body.Bytes()))
	})
	_, err = reply.Body.ReadFrom(response.Body)
	return reply, err
}

// Send makes one request, and ends the test if it gets no answer.
func (c *Client) Send(method, path, contentType string, body io.Reader) Reply {
	c.T.Helper()
	reply, err := c.Try(method, path, contentType, body)
	if err != nil {
		c.T.Fatal(err)
	}
	return reply
}

// Get asks for a path.
func (c *Client) Get(path string) Reply { return c.Send(http.MethodGet, path, "", nil) }

// Post sends a form, whose fields are written as a query.
func (c *Client) Post(path, fields string) Reply {
	return c.Send(http.MethodPost, path, FormType, strings.NewReader(fields))
}

// Upload is Post with a file.
func (c *Client) Upload(path, content, fields string) Reply {
	var body bytes.Buffer // writing to it never fails
	form := multipart.NewWriter(&body)
	for name, values := range c.parseQuery(fields) {
		_ = form.WriteField(name, values[0])
	}
	file, _ := form.CreateFormFile("file", "my_creatures.txt")
	_, _ = io.WriteString(file, content)
	form.Close()
	return c.Send(http.MethodPost, path, form.FormDataContentType(), &body)
}

func (c *Client) parseQuery(fields string) url.Values {
	c.T.Helper()
	values, err := url.ParseQuery(fields)
	if err != nil {
		c.T.Fatal(err)
	}
	return values
}

// Reply is an answer, read whole.
type Reply struct {
	Client  *Client
	Request *http.Request
	Code    int
	Cookies []*http.Cookie // that it sets
	Body    *bytes.Buffer

	header http.Header
	parse  func() (*goquery.Document, error) // only when needed: many replies are large, and no HTML
}

// Header is the reply's header.
func (r Reply) Header() http.Header { return r.header }

// Find selects elements of the page.
func (r Reply) Find(selector string) *goquery.Selection {
	r.Client.T.Helper()
	document, err := r.parse()
	if err != nil {
		r.Client.T.Fatal(err)
	}
	return document.Find(selector)
}

// Has reports whether any element matches.
func (r Reply) Has(selector string) bool { return r.Find(selector).Length() > 0 }

// Text is the text of the elements that match, with single spaces.
func (r Reply) Text(selector string) string {
	return strings.Join(strings.Fields(r.Find(selector).Text()), " ")
}

// Expect ends the test unless the reply has this status.
func (r Reply) Expect(status int) Reply {
	r.Client.T.Helper()
	if r.Code != status {
		r.Client.T.Fatalf("%s: got status %d, want %d: %s", r.Request.URL.Path, r.Code, status, r.Text("#notice"))
	}
	return r
}

// Says fails the test unless the Text of selector contains want.
func (r Reply) Says(selector, want string) Reply {
	r.Client.T.Helper()
	if got := r.Text(selector); !strings.Contains(got, want) {
		r.Client.T.Errorf("%s says %.300q, want %q", selector, got, want)
	}
	return r
}

// Location expects a 303, and returns where it leads, without the fragment.
func (r Reply) Location() string {
	r.Client.T.Helper()
	path, _, _ := strings.Cut(r.Expect(http.StatusSeeOther).header.Get("Location"), "#")
	return path
}

// Follow gets the page that a redirect leads to.
func (r Reply) Follow() Reply {
	r.Client.T.Helper()
	return r.Client.Get(r.Location()).Expect(http.StatusOK)
}

// Reload repeats the request for the page, which must be a GET.
func (r Reply) Reload() Reply {
	r.Client.T.Helper()
	if r.Request.Method != http.MethodGet {
		r.Client.T.Fatalf("%q came by %s", r.Text("title"), r.Request.Method)
	}
	return r.Client.Get(r.Request.URL.RequestURI())
}

// Button is the first enabled one that matches.
func (r Reply) Button(selector string) *goquery.Selection {
	r.Client.T.Helper()
	button := r.Find(selector).Not("[disabled]").First()
	if button.Length() == 0 {
		r.Client.T.Fatalf("no enabled %s on %q", selector, r.Text("title"))
	}
	return button
}

// FieldsOf is what a browser would send for a button.
func (r Reply) FieldsOf(selector string) url.Values {
	r.Client.T.Helper()
	button, values := r.Button(selector), url.Values{}
	fields := button.Closest("form").Find("input[name], select[name]").Not("[type=checkbox]:not([checked]), [type=radio]:not([checked])")
	for _, field := range fields.AddSelection(button.Filter("[name]")).EachIter() {
		value := field.AttrOr("value", field.Find("option[selected]").AttrOr("value", field.Find("option").AttrOr("value", "")))
		values.Set(field.AttrOr("name", ""), value)
	}
	return values
}

// Press sends a button's form, and follows a redirect.
func (r Reply) Press(selector string) Reply {
	r.Client.T.Helper()
	return r.PressWith(selector, "")
}

// Open follows a link.
func (r Reply) Open(selector string) Reply {
	r.Client.T.Helper()
	return r.Client.Get(r.Button(selector).AttrOr("href", ""))
}

// PressWith is Press after changing some fields, written as a query.
func (r Reply) PressWith(selector, changes string) Reply {
	r.Client.T.Helper()
	form, values := r.Button(selector).Closest("form"), r.FieldsOf(selector)
	maps.Copy(values, r.Client.parseQuery(changes))
	var next Reply
	if action := r.Button(selector).AttrOr("formaction", form.AttrOr("action", "")); form.AttrOr("method", "") == "post" {
		next = r.Client.Post(action, values.Encode())
	} else {
		next = r.Client.Get(action + "?" + values.Encode())
	}
	if next.Code == http.StatusSeeOther {
		return next.Follow()
	}
	return next
}
