package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

func TestMemoryFollowsTheFlagThenTheContainer(t *testing.T) {
	none := func() (uint64, error) { return 0, memlimit.ErrNoLimit }
	for _, c := range []struct {
		name        string
		given, want int64
		container   memlimit.Provider
	}{
		{"no limit", 0, 512 << 20, none},
		{"a small container", 0, 256 << 20, memlimit.Limit(256 << 20)},
		{"a tiny container", 0, 128 << 20, memlimit.Limit(64 << 20)},
		{"a large container", 0, 512 << 20, memlimit.Limit(8 << 30)},
		{"the flag", 2 << 30, 2 << 30, memlimit.Limit(256 << 20)},
	} {
		if got, err := memoryToUse(c.given, c.container); err != nil || got != c.want {
			t.Errorf("%s: got %d MB (%v), want %d", c.name, got>>20, err, c.want>>20)
		}
	}
	if _, err := memoryToUse(512, none); err == nil {
		t.Error("512 bytes were taken for enough")
	}
}

func TestOnlyASmallHeapGrowsMoreThanUsual(t *testing.T) {
	for megabytes, want := range map[int64]int{0: 1500, 4: 1500, 16: 300, 32: 100, 200: 100} {
		if got := growthPercent(megabytes<<20, 64<<20); got != want {
			t.Errorf("%d MB may grow by %d%%, want %d%%", megabytes, got, want)
		}
	}
}

func TestUploadsWaitInTheDataFolderAndAKillLeavesNoneForGood(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	folder := filepath.Join(data, "tmp")
	check(t, os.Mkdir(folder, 0o700))
	for _, name := range []string{"multipart-123", "notes.txt"} {
		check(t, os.WriteFile(filepath.Join(folder, name), nil, 0o600))
	}
	p := pupil{visitor: startWeb(t, data).visit()}
	// So large that net/http puts it into a file.
	must(p.send("/dexes", postingOf(t, "dex.txt", dexfile.Sample+strings.Repeat(" ", 9<<20))))(t)
	if left := must(os.ReadDir(folder))(t); len(left) != 1 || left[0].Name() != "notes.txt" {
		t.Errorf("the folder holds %v", left)
	}
}
