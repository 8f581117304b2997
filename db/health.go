package db

import (
	"context"
	"fmt"
	"time"
)

// probeBytes is more than a move writes, so that a disk with room for a page or two does not pass.
const probeBytes = 64 << 10

// Check returns an error while moves cannot be saved. As long as all is well, it
// takes the write lock and only reads. After a failure it tries a real write, once a second at most.
func (s *Store) Check(ctx context.Context) error {
	if space, err := s.Space(ctx); err == nil && space.Free < probeBytes {
		return fmt.Errorf("%w: the disk is full", ErrNotSaved)
	}
	failure := s.writer.failure.Load()
	if failure == nil {
		return s.writer.do(ctx, func(t tx) error { return t.exec(`SELECT 1 FROM games, dexes LIMIT 1`) })
	}
	if time.Since(failure.at) < time.Second {
		return failure.err
	}
	err := s.writer.do(ctx, func(t tx) error {
		return t.exec(`INSERT INTO secrets VALUES ('probe', randomblob(?)); DELETE FROM secrets WHERE name = 'probe'`, probeBytes)
	})
	if err == nil {
		s.writer.failure.CompareAndSwap(failure, nil)
	}
	return err
}
