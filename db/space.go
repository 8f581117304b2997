package db

import (
	"context"
	"path/filepath"

	"github.com/shirou/gopsutil/v4/disk"
)

// Space is in bytes.
type Space struct {
	Stored     int64 // in the database
	Free, Disk int64 // of the file system that it is on
	Shrinks    bool  // false until a file of schema 1 has been rewritten
}

// Space says how much is stored, and how much more would fit.
func (s *Store) Space(ctx context.Context) (Space, error) { return spaceOf(ctx, s.readers, s.path) }

func spaceOf(ctx context.Context, q querier, path string) (space Space, err error) {
	err = q.QueryRowContext(ctx, `
		SELECT (page_count - freelist_count) * page_size, auto_vacuum > 0
		FROM pragma_page_count, pragma_freelist_count, pragma_page_size, pragma_auto_vacuum`).Scan(&space.Stored, &space.Shrinks)
	if err != nil {
		return space, err
	}
	usage, err := disk.UsageWithContext(ctx, filepath.Dir(path))
	if err != nil {
		return space, err
	}
	space.Free, space.Disk = int64(usage.Free), int64(usage.Total)
	return space, nil
}

// A few free pages stay, since play would take them again at once.
const fileCanShrink = `(SELECT auto_vacuum = 2 AND freelist_count >= 32 FROM pragma_auto_vacuum, pragma_freelist_count)`

func shrinkFile(t tx) error {
	// It frees one page for each row that is read.
	_, err := queryAll(context.Background(), t, func(scanner) (struct{}, error) { return struct{}{}, nil }, `PRAGMA incremental_vacuum(256)`)
	return err
}
