package memory

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// SpareSmallHeap lets the heap grow to an eighth of the plan before garbage is collected, unless GOGC
// says when. By default a heap of a few megabytes is collected every hundred moves, for a tenth of their time.
func (p Plan) SpareSmallHeap() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(growthPercent(int64(live[0].Value.Uint64()), p.Total()/8))
	// The next collection finds this object dead, and so calls again.
	runtime.AddCleanup(new(*byte), Plan.SpareSmallHeap, p)
}

// growthPercent is never below Go's own 100.
func growthPercent(live, floor int64) int {
	const leastHeap = 4 << 20 // that Go lets grow by the percentage
	return int(max(100, 100*floor/max(live, leastHeap)-100))
}
