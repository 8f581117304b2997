// Package art draws the game's pictures as standalone SVG: a creature for any
// entry, and the fixed pictures of balls, habitats, skies, the farm and the tabs.
//
// The pictures use presentation attributes only and refer to nothing outside
// themselves, so they can be served under the strictest content policy.
package art

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"sync"
)

// files has the code too: creatures are drawn by it, and there are too many of them to hash.
//
//go:embed pictures *.go labels.txt
var files embed.FS

// Picture returns a fixed picture by its name, such as "logo" or "balls/net".
func Picture(name string) ([]byte, bool) {
	svg, err := files.ReadFile("pictures/" + name + ".svg")
	return svg, err == nil
}

// Version is a short hash that changes whenever any drawing does.
var Version = sync.OnceValue(func() string {
	hash := sha256.New()
	// Embedded files cannot fail to be read, and a directory has no bytes.
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		data, _ := files.ReadFile(name)
		hash.Write(append(data, name...))
		return nil
	})
	return hex.EncodeToString(hash.Sum(nil)[:4])
})
