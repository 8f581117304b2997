package tempfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"
)

func newFolder(t *testing.T) *Folder {
	return &Folder{Path: t.TempDir(), KeepFree: func(int64) int64 { return 0 }}
}

func written(t *testing.T, folder *Folder, parts ...string) *File {
	t.Helper()
	file := folder.New()
	for _, part := range parts {
		if _, err := io.WriteString(file, part); err != nil {
			t.Fatal(err)
		}
	}
	return file
}

func TestAFileReadsBackAndLeavesNothing(t *testing.T) {
	t.Parallel()
	folder := newFolder(t)
	for _, parts := range [][]string{{}, {"a", "b"}, {"a", strings.Repeat("b", maxInMemory), "c"}} {
		file := written(t, folder, parts...)
		if got, err := file.Bytes(); err != nil || string(got) != strings.Join(parts, "") {
			t.Errorf("read %d bytes: %v", len(got), err)
		}
		if names, _ := os.ReadDir(folder.Path); len(names) > 0 && runtime.GOOS != "windows" {
			t.Errorf("a kill would leave %v", names)
		}
		if file.Close(); folder.used.Load() != 0 {
			t.Errorf("%d bytes are still counted", folder.used.Load())
		}
	}
}

func TestWithoutRoomAFileKeepsWhatItHad(t *testing.T) {
	t.Parallel()
	for name, fill := range map[string]func(*Folder){
		"the share is used":       func(f *Folder) { f.used.Store(maxOnDisk) },
		"the disk is nearly full": func(f *Folder) { f.KeepFree = func(size int64) int64 { return size } },
		"the folder is gone":      func(f *Folder) { f.Path = filepath.Join(f.Path, "gone") },
	} {
		folder := newFolder(t)
		fill(folder)
		file := written(t, folder, "small")
		_, err := file.Write(make([]byte, maxInMemory))
		if got, _ := file.Bytes(); !errors.Is(err, ErrNoRoom) || string(got) != "small" {
			t.Errorf("%s: got %v, and it holds %q", name, err, got)
		}
	}
}

func TestTheCacheDropsItsOldestFiles(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		cache *UploadCache
		want  string
	}{
		"with room": {NewUploadCache(9, 99, time.Hour), "aabbcc"},
		"by count":  {NewUploadCache(2, 99, time.Hour), "aacc"},
		"by size":   {NewUploadCache(9, 3, time.Hour), "cc"},
	} {
		folder := newFolder(t)
		for _, token := range []string{"a", "b", "a", "c"} {
			file := written(t, folder, token, token)
			if err := c.cache.Keep(token, file.folder, file.Reader()); err != nil {
				t.Fatal(err)
			}
			file.Close()
		}
		var got strings.Builder
		for _, token := range []string{"a", "b", "c"} {
			if err := c.cache.CopyTo(&got, token); err != nil && !errors.Is(err, os.ErrClosed) {
				t.Fatal(err)
			}
		}
		if got.String() != c.want || folder.used.Load() != int64(len(c.want)) {
			t.Errorf("%s: it has %q in %d bytes, want %q", name, &got, folder.used.Load(), c.want)
		}
	}
}

func TestACachedFileExpires(t *testing.T) {
	t.Parallel()
	cache, folder := NewUploadCache(9, 99, 10*time.Millisecond), newFolder(t)
	file := written(t, folder, "a")
	if err := cache.Keep("a", file.folder, file.Reader()); err != nil {
		t.Fatal(err)
	}
	for file.Close(); folder.used.Load() > 0; { // the test's own timeout fails it
		time.Sleep(time.Millisecond)
	}
	if err := cache.CopyTo(io.Discard, "a"); !errors.Is(err, os.ErrClosed) {
		t.Errorf("got %v", err)
	}
}
