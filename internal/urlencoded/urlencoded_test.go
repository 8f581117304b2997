package urlencoded

import (
	"io"
	"net/url"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
)

func FuzzReadAgreesWithNetURL(f *testing.F) {
	for _, seed := range []string{"", "a=1&b=2&a=3", "a", "a&b=", "=x", "&&a=b=c&", "t%C3%a9+x=%26+%3D%00", "a=%", "a=%4", "a=%zz&b=1", "%=1"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, form string) {
		if strings.Contains(form, ";") || len(form) > maxNameBytes {
			t.Skip("net/url refuses a semicolon, and keeps a long name")
		}
		got := url.Values{}
		err := Read(iotest.OneByteReader(strings.NewReader(form)), len(form)+1, func(name string, value io.Reader) error {
			text, err := io.ReadAll(value)
			got.Add(name, string(text))
			return err
		})
		want, wantErr := url.ParseQuery(form)
		if (err == nil) != (wantErr == nil) || err == nil && !cmp.Equal(got, want) {
			t.Errorf("got %v (%v), want %v (%v)", got, err, want, wantErr)
		}
	})
}

func TestUnreadValuesArePassedOverAndFieldsAreCounted(t *testing.T) {
	var names string
	note := func(name string, _ io.Reader) error { names += name; return nil }
	if err := Read(strings.NewReader("a="+strings.Repeat("%26", 9_000)+"&b=2&c=3"), 2, note); err == nil || names != "ab" {
		t.Errorf("got %q, %v", names, err)
	}
}
