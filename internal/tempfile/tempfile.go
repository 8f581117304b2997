// Package tempfile keeps uploads and downloads on disk while they wait, where they take no memory.
package tempfile

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/tallgrass/tallgrass/internal/disk"
)

const (
	maxInMemory = 32 << 10 // a File up to this size never touches the disk
	maxOnDisk   = 2 << 30  // all of a Folder's files together
)

// ErrNoRoom says that the disk, or a Folder's share of it, is full.
var ErrNoRoom = errors.New("there is no room for a temporary file")

// Folder is where Files go, and bounds their size in all.
type Folder struct {
	Path     string
	KeepFree func(diskSize int64) int64 // how much to leave free on a disk of this size
	used     atomic.Int64
}

// File is written once and then read. It has no name on disk, so even a kill leaves nothing behind.
type File struct {
	folder *Folder
	small  []byte
	disk   *os.File
	size   int64
}

// New returns an empty File, which must be closed.
func (f *Folder) New() *File { return &File{folder: f} }

// Write fails only with ErrNoRoom, and the File then holds what it held before.
func (f *File) Write(data []byte) (int, error) {
	if f.disk == nil && len(f.small)+len(data) <= maxInMemory {
		f.small = append(f.small, data...)
	} else if err := f.writeToDisk(data); err != nil {
		return 0, fmt.Errorf("%w: %w", ErrNoRoom, err)
	}
	f.size += int64(len(data))
	f.folder.used.Add(int64(len(data)))
	return len(data), nil
}

func (f *File) writeToDisk(data []byte) error {
	free, total, err := disk.Usage(f.folder.Path)
	if more := int64(len(data)); err != nil || free-more < f.folder.KeepFree(total) || f.folder.used.Load()+more > maxOnDisk {
		return cmp.Or(err, errors.New("the disk or its share is full"))
	}
	if f.disk == nil {
		if f.disk, err = os.CreateTemp(f.folder.Path, "transit-"); err != nil {
			return err
		}
		_ = os.Remove(f.disk.Name()) // Windows refuses this, and Close tries again
	}
	if f.small != nil {
		data = append(f.small, data...)
	}
	if _, err = f.disk.Write(data); err == nil {
		f.small = nil
	}
	return err
}

// Size is how much was written.
func (f *File) Size() int64 { return f.size }

// Reader reads from the start. Any number may read at once.
func (f *File) Reader() *io.SectionReader {
	if f.disk == nil || f.small != nil {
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

// Close gives the room back. It must be called once.
func (f *File) Close() {
	f.folder.used.Add(-f.size)
	if f.disk != nil {
		_ = f.disk.Close() // nothing of it is wanted any more
		_ = os.Remove(f.disk.Name())
	}
}
