package art

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"sync"
)

// A creature is drawn by code, and there are too many to hash them all, so the
// version is a hash of the code.
//
//go:embed *.go labels.txt
var drawingCode embed.FS

var version = sync.OnceValue(func() string {
	sum := sha256.Sum256(append(contents(drawingCode), contents(pictures)...))
	return hex.EncodeToString(sum[:4])
})

// Version is a short hash that changes whenever any drawing does.
func Version() string { return version() }

// contents joins the names and the bytes of all the files.
func contents(files embed.FS) []byte {
	var all []byte
	// Embedded files cannot fail to be read, and a directory has no bytes.
	_ = fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, _ error) error {
		data, _ := files.ReadFile(name)
		all = append(append(all, name...), data...)
		return nil
	})
	return all
}
