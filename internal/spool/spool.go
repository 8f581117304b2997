// Package spool keeps files that are in transit on disk, where they take no memory.
package spool

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/shirou/gopsutil/v4/disk"
)

// inMemory is the size up to which a File never touches the disk.
const inMemory = 32 << 10

// ErrNoRoom says that the disk, or a Folder's share of it, is full.
var ErrNoRoom = errors.New("there is no room for a temporary file")

// Folder makes Files, and bounds their size in all.
type Folder struct {
	// KeepFree says how much to leave free on a disk of this size. It may be nil.
	KeepFree func(disk int64) int64

	path string
	free atomic.Int64
}

// NewFolder keeps at most size bytes in the folder at path, or in the system's if that is empty.
func NewFolder(path string, size int64) *Folder {
	f := &Folder{path: cmp.Or(path, os.TempDir())}
	f.free.Store(size)
	return f
}

// take counts the bytes even if it fails.
func (f *Folder) take(bytes int64) error {
	if f.free.Add(-bytes) < 0 {
		return errors.New("too much is in transit")
	}
	if f.KeepFree == nil {
		return nil
	}
	usage, err := disk.Usage(f.path)
	if err == nil && int64(usage.Free)-bytes < f.KeepFree(int64(usage.Total)) {
		return errors.New("the disk is nearly full")
	}
	return err
}

// File is written once and then read by any number. It has no name on disk, so even a kill leaves nothing behind.
type File struct {
	folder *Folder
	small  []byte
	disk   *os.File
	size   int64
	taken  int64 // of the folder's bytes
	users  atomic.Int32
}

// New returns an empty File, which must be closed.
func (f *Folder) New() *File {
	file := &File{folder: f}
	file.users.Store(1)
	return file
}

// Write fails only with ErrNoRoom.
func (f *File) Write(data []byte) (int, error) {
	if f.disk == nil && len(f.small)+len(data) <= inMemory {
		f.small = append(f.small, data...)
	} else if err := f.writeToDisk(data); err != nil {
		return 0, fmt.Errorf("%w: %w", ErrNoRoom, err)
	}
	f.size += int64(len(data))
	return len(data), nil
}

func (f *File) writeToDisk(data []byte) (err error) {
	if f.disk == nil {
		if f.disk, err = os.CreateTemp(f.folder.path, "transit-"); err != nil {
			return err
		}
		_ = os.Remove(f.disk.Name()) // Windows refuses this, and Close tries again
		data, f.small = append(f.small, data...), nil
	}
	f.taken += int64(len(data))
	if err := f.folder.take(int64(len(data))); err != nil {
		return err
	}
	_, err = f.disk.Write(data)
	return err
}

// Size is how much was written.
func (f *File) Size() int64 { return f.size }

// Reader reads from the start.
func (f *File) Reader() *io.SectionReader {
	if f.disk == nil {
		return io.NewSectionReader(bytes.NewReader(f.small), 0, f.size)
	}
	return io.NewSectionReader(f.disk, 0, f.size)
}

// Bytes brings the whole file into memory.
func (f *File) Bytes() ([]byte, error) {
	content := make([]byte, f.size)
	_, err := io.ReadFull(f.Reader(), content)
	return content, err
}

// share returns the File for one more user to close.
func (f *File) share() *File {
	f.users.Add(1)
	return f
}

// Close gives the room back once the last user has called it.
func (f *File) Close() {
	if f.users.Add(-1) == 0 && f.disk != nil {
		_ = f.disk.Close() // nothing of it is wanted any more
		_ = os.Remove(f.disk.Name())
		f.folder.free.Add(f.taken)
	}
}
