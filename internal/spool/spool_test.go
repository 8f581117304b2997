package spool

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"
)

func filled(t *testing.T, folder *Folder, size int) (*File, []byte) {
	t.Helper()
	file, content := folder.New(), make([]byte, size)
	_, _ = rand.NewChaCha8([32]byte{}).Read(content)
	for rest := content; len(rest) > 0; rest = rest[min(len(rest), 5_000):] {
		if _, err := file.Write(rest[:min(len(rest), 5_000)]); err != nil {
			t.Fatal(err)
		}
	}
	return file, content
}

func TestAFileComesBackWholeAndHasNoName(t *testing.T) {
	path := t.TempDir()
	folder := NewFolder(path, 1<<20)
	for _, size := range []int{0, 1, inMemory, inMemory + 1, 1 << 20, 1 << 20} {
		file, content := filled(t, folder, size)
		if got, err := file.Bytes(); err != nil || !bytes.Equal(got, content) {
			t.Errorf("%d bytes came back as %d: %v", size, len(got), err)
		}
		if names, _ := os.ReadDir(path); len(names) > 0 {
			t.Errorf("the folder holds %v", names)
		}
		file.Close()
	}
}

func TestOnlyLargeFilesNeedRoom(t *testing.T) {
	nearlyFull := NewFolder(t.TempDir(), 1<<20)
	nearlyFull.KeepFree = func(disk int64) int64 { return disk }
	for _, folder := range []*Folder{nearlyFull, NewFolder(t.TempDir(), inMemory), NewFolder(filepath.Join(t.TempDir(), "missing"), 1<<20)} {
		before := folder.free.Load()
		file, _ := filled(t, folder, inMemory)
		if _, err := file.Write([]byte{1}); !errors.Is(err, ErrNoRoom) {
			t.Errorf("got %v", err)
		}
		if file.Close(); folder.free.Load() != before {
			t.Errorf("%d bytes are free, of %d", folder.free.Load(), before)
		}
	}
}

func TestTheShelfLetsGoOfTheOldest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const size, room = 100_000, 1 << 20
		folder, shelf := NewFolder(t.TempDir(), room), &Shelf{For: time.Hour, MaxBytes: 2 * size, MaxFiles: 9}
		keep := func() string {
			file, _ := filled(t, folder, size)
			defer file.Close()
			return shelf.Keep(file)
		}
		has := func(token string) bool {
			file, found := shelf.Find(token)
			if found {
				file.Close()
			}
			return found
		}
		first := keep()
		inUse, _ := shelf.Find(first)
		second, third := keep(), keep()
		if _, err := inUse.Bytes(); err != nil || has(first) || !has(second) || !has(third) || has("") {
			t.Errorf("want the first to be gone but for its reader (%v), and the others there", err)
		}
		inUse.Close()

		time.Sleep(59 * time.Minute)
		again, _ := shelf.Find(second)
		shelf.Keep(again)
		again.Close()
		if time.Sleep(2 * time.Minute); !has(second) || has(third) {
			t.Error("want more time for the one that was kept again, and only for that")
		}
		if time.Sleep(time.Hour); folder.free.Load() != room {
			t.Errorf("%d bytes are still taken", room-folder.free.Load())
		}
	})
}
