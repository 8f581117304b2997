package db

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

func TestConcurrent_ManyMayOpenANewFolderAtOnce(t *testing.T) {
	folder := filepath.Join(t.TempDir(), "data")
	var all errgroup.Group
	for range 8 {
		all.Go(func() error {
			s, err := Open(t.Context(), folder)
			if err != nil {
				return err
			}
			return s.Close()
		})
	}
	check(t, all.Wait())
}

func TestAFileCutToNothingIsNoNewSite(t *testing.T) {
	folder := t.TempDir()
	check(t, must(Open(t.Context(), folder))(t).Close())
	path := filepath.Join(folder, FileName)
	check(t, os.Truncate(path, 0))
	if _, err := Open(t.Context(), folder); !errors.Is(err, errEmptyFile) {
		t.Errorf("got %v", err)
	}
	if err := Backup(t.Context(), folder, filepath.Join(t.TempDir(), FileName)); !errors.Is(err, errEmptyFile) {
		t.Errorf("its backup: got %v", err)
	}
	expectEqual(t, 0, must(os.Stat(path))(t).Size())
}

func TestADatabaseThatCannotBeWrittenIsRefused(t *testing.T) {
	folder := t.TempDir()
	check(t, must(Open(t.Context(), folder))(t).Close())
	// Root may write whatever a file's mode says, but SQLite also obeys this byte of its header.
	const writeVersion = 18
	path := filepath.Join(folder, FileName)
	file := must(os.ReadFile(path))(t)
	file[writeVersion] = 3
	check(t, os.WriteFile(path, file, 0o600))
	if _, err := Open(t.Context(), folder); err == nil || !strings.Contains(err.Error(), "cannot be written") {
		t.Errorf("got %v", err)
	}
}
