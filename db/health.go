package db

import (
	"context"
	"time"
)

// Check returns an error while moves cannot be saved. As long as all is well, it
// takes the write lock and only reads. After a failure it tries a real write, once a second at most.
func (s *Store) Check(ctx context.Context) error {
	failure := s.writer.failure.Load()
	if failure == nil {
		return s.writer.do(ctx, func(t tx) error { return t.exec(`SELECT 1 FROM games, dexes LIMIT 1`) })
	}
	if time.Since(failure.at) < time.Second {
		return failure.err
	}
	// More than a move writes, so that a disk with room for a page or two does not pass.
	err := s.writer.do(ctx, func(t tx) error {
		return t.exec(`INSERT INTO secrets VALUES ('probe', randomblob(65536)); DELETE FROM secrets WHERE name = 'probe'`)
	})
	if err == nil {
		s.writer.failure.CompareAndSwap(failure, nil)
	}
	return err
}
