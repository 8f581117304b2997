// Package static embeds the style sheet, htmx and our scripts. It is the
// app's own plumbing and offers no API.
package static

import (
	"crypto/sha256"
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"sync"
)

//go:embed files scripts styles
var embedded embed.FS

// The parts are joined, in the order of their names, to save requests. Their comments would be a twentieth of a first visit.
var (
	commentLine = regexp.MustCompile(`(?m)^ *(//.*|/\*.*\*/)\n`)
	stylesheet  = sync.OnceValue(func() []byte { return commentLine.ReplaceAll(join("styles/*.css"), nil) })
	script      = sync.OnceValue(func() []byte { return commentLine.ReplaceAll(join("scripts/*.js"), nil) })
)

// Version changes whenever a file does, so that URLs which hold it can be cached for good.
var Version = sync.OnceValue(func() string {
	return fmt.Sprintf("%.3x", sha256.Sum256(join("*/*")))
})

// File returns a file by the name that pages use.
func File(name string) ([]byte, bool) {
	switch name {
	case "app.css":
		return stylesheet(), true
	case "app.js":
		return script(), true
	}
	content, err := embedded.ReadFile("files/" + name)
	return content, err == nil
}

func join(pattern string) []byte {
	var joined []byte
	names, _ := fs.Glob(embedded, pattern) // fails only on a malformed pattern
	for _, name := range names {
		content, _ := embedded.ReadFile(name)
		joined = append(joined, content...)
	}
	return joined
}
