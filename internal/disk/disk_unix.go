//go:build unix

// Package disk says how full a file system is.
package disk

import "golang.org/x/sys/unix"

// Usage returns the bytes that this user may still write to a folder's file system, and its size.
func Usage(folder string) (free, total int64, err error) {
	var stat unix.Statfs_t
	err = unix.Statfs(folder, &stat)
	return int64(stat.Bavail) * int64(stat.Bsize), int64(stat.Blocks) * int64(stat.Bsize), err //nolint:unconvert // the types differ by system
}
