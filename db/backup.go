package db

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
)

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
