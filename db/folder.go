package db

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"github.com/gofrs/flock"
)

var errEmptyFile = errors.New("the file is empty, so it was cut off or never finished; restore a backup, or delete the file to begin a new site")

// lockFolder makes the folder, for this user alone, and keeps other processes
// from creating or migrating its database meanwhile.
func lockFolder(ctx context.Context, folder string) (*flock.Flock, error) {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return nil, err
	}
	probe, err := os.CreateTemp(folder, "probe")
	if err != nil {
		return nil, errors.Unwrap(err)
	}
	if err := errors.Join(probe.Close(), os.Remove(probe.Name())); err != nil {
		return nil, err
	}
	// A lock file that root's admin left behind would shut the server out. Windows locks no folders.
	lock := flock.New(folder, flock.SetFlag(os.O_RDONLY))
	if runtime.GOOS == "windows" {
		lock = flock.New(filepath.Join(folder, "lock"))
	}
	_, err = lock.TryLockContext(ctx, 20*time.Millisecond)
	return lock, err
}

// ensureFile makes the database's file for this user alone, since it holds the key that signs cookies.
func ensureFile(path string) error {
	// An existing file is not opened: closing it would drop this process's locks on it.
	file, err := os.Stat(path)
	switch {
	case errors.Is(err, os.ErrNotExist):
		return createPrivate(path)
	case err == nil && file.Size() == 0:
		return errEmptyFile
	}
	return err
}

func createPrivate(path string) error {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return file.Close()
}
