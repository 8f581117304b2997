package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"strings"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const usualMemory, leastMemory = 512 << 20, 128 << 20

// memoryToUse is what --memory gives, or else 512 MB or the container's limit, whichever is less.
func memoryToUse(given int64, container memlimit.Provider) (int64, error) {
	if given != 0 && given < leastMemory {
		return 0, fmt.Errorf("--memory must be at least %dMB", leastMemory>>20)
	}
	if limit, err := container(); given == 0 && err == nil && limit < usualMemory {
		return max(int64(limit), leastMemory), nil
	}
	return cmp.Or(given, usualMemory), nil
}

// limitHeap has Go collect garbage in time, unless GOMEMLIMIT says when. The rest is for SQLite, the program and the kernel.
func limitHeap(total int64) error {
	_, err := memlimit.Set(memlimit.WithProvider(memlimit.Limit(uint64(total))), memlimit.WithRatio(17.0/32))
	return err
}

// tuneGC lets the heap grow to floor before garbage is collected, unless GOGC says when. By
// default a heap of a few megabytes is collected every hundred moves, for a tenth of their time.
func tuneGC(floor int64) {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growthPercent(int64(live[0].Value.Uint64()), floor))
	// The next collection finds this object dead, and so calls again.
	runtime.AddCleanup(new(*byte), tuneGC, floor)
}

// growthPercent is never below Go's own 100.
func growthPercent(live, floor int64) int {
	const leastHeap = 4 << 20 // that Go lets grow by the percentage
	return int(max(100, 100*floor/max(live, leastHeap)-100))
}

// useTempDir sends the temporary files of net/http and SQLite to a folder beside the database,
// since the system's may be memory. It removes the uploads that a kill has left there.
func useTempDir(data string) (string, error) {
	folder := filepath.Join(data, "tmp")
	_ = os.MkdirAll(folder, 0o700) // db.Open says what is wrong with the data folder
	entries, _ := os.ReadDir(folder)
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), "multipart-") || strings.HasPrefix(entry.Name(), "transit-") {
			_ = os.Remove(filepath.Join(folder, entry.Name())) // Windows keeps one that is in use
		}
	}
	return folder, errors.Join(os.Setenv("TMPDIR", folder), os.Setenv("TMP", folder)) // the second is Windows'
}
