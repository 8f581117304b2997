package db

import (
	"context"
	"errors"
	"fmt"
	"net/url"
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

// Backup copies the database in a folder to a new file, also while people play.
// It neither creates nor migrates the database.
func Backup(ctx context.Context, folder, target string) error {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return err
	}
	if file, err := os.Stat(path); err != nil {
		return fmt.Errorf("there is no database to back up: %w", err)
	} else if file.Size() == 0 {
		return fmt.Errorf("cannot back up %s: %w", path, errEmptyFile)
	}
	if target, err = filepath.Abs(target); err != nil {
		return err
	}
	if err := createPrivate(target); err != nil {
		return fmt.Errorf("a backup needs a new file: %w", err)
	}
	if err := vacuumInto(ctx, path, target); err != nil {
		return errors.Join(err, os.Remove(target))
	}
	return nil
}

// vacuumInto syncs the copy to disk, as it does under synchronous=FULL.
func vacuumInto(ctx context.Context, path, target string) error {
	pool, err := connect(path, url.Values{"mode": {"ro"}}, 1)
	if err != nil {
		return err
	}
	defer pool.Close()
	_, err = pool.ExecContext(ctx, `VACUUM INTO ?`, target)
	return err
}
