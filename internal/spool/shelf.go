package spool

import (
	"crypto/rand"
	"slices"
	"sync"
	"time"
)

// Shelf keeps Files for a while, by tokens that cannot be guessed. When it is full, the oldest go.
type Shelf struct {
	For      time.Duration
	MaxBytes int64
	MaxFiles int

	mu    sync.Mutex
	items []*shelved // the oldest first
	bytes int64
}

type shelved struct {
	token  string
	file   *File
	expiry *time.Timer
}

// Keep returns the file's token. A file that is there already keeps its token, and gets more time.
func (s *Shelf) Keep(file *File) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	item := &shelved{token: rand.Text(), file: file.share()}
	if i := slices.IndexFunc(s.items, func(other *shelved) bool { return other.file == file }); i >= 0 {
		item.token = s.items[i].token
		s.drop(s.items[i])
	}
	for len(s.items) > 0 && (s.bytes+file.size > s.MaxBytes || len(s.items) >= s.MaxFiles) {
		s.drop(s.items[0])
	}
	s.items, s.bytes = append(s.items, item), s.bytes+file.size
	item.expiry = time.AfterFunc(s.For, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.drop(item)
	})
	return item.token
}

// Find returns a File that must be closed. It stays on the shelf, for a second tap or an old tab.
func (s *Shelf) Find(token string) (file *File, found bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, item := range s.items {
		if item.token == token {
			return item.file.share(), true
		}
	}
	return nil, false
}

func (s *Shelf) drop(item *shelved) {
	if i := slices.Index(s.items, item); i >= 0 {
		s.items, s.bytes = slices.Delete(s.items, i, i+1), s.bytes-item.file.size
		item.expiry.Stop()
		item.file.Close()
	}
}
