package tempfile

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
)

// UploadCache keeps refused uploads for a while, so that they can be corrected without
// being sent again. When it is full, the oldest go.
type UploadCache struct {
	mu              sync.Mutex
	files           *simplelru.LRU[string, cached]
	bytes, maxBytes int64
	maxAge          time.Duration
}

// NewUploadCache makes an empty cache with these limits.
func NewUploadCache(maxFiles int, maxBytes int64, maxAge time.Duration) *UploadCache {
	c := &UploadCache{maxBytes: maxBytes, maxAge: maxAge}
	c.files, _ = simplelru.NewLRU(maxFiles, func(_ string, file cached) { // fails only on a size below 1
		c.bytes -= file.size
		file.expiry.Stop()
		file.Close()
	})
	return c
}

type cached struct {
	*File
	expiry *time.Timer
}

// Keep copies the content into a folder, in place of any that the token had.
func (c *UploadCache) Keep(token string, folder *Folder, content io.Reader) error {
	kept := folder.New()
	if _, err := io.Copy(kept, content); err != nil {
		kept.Close()
		return err
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.files.Remove(token)
	for c.bytes += kept.size; c.bytes > c.maxBytes && c.files.Len() > 0; {
		c.files.RemoveOldest()
	}
	c.files.Add(token, cached{kept, time.AfterFunc(c.maxAge, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.files.Remove(token)
	})})
	return nil
}

// CopyTo writes out a token's file, which stays for a second tap or an old tab.
// The error is os.ErrClosed if the file is gone, or goes meanwhile.
func (c *UploadCache) CopyTo(w io.Writer, token string) error {
	c.mu.Lock()
	file, found := c.files.Peek(token)
	c.mu.Unlock()
	if !found {
		return os.ErrClosed
	}
	_, err := io.Copy(w, file.Reader())
	return err
}
