package memory

import (
	"context"
	"errors"
	"runtime"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// Light is the most that a job may take and still pass the large ones that are waiting.
	Light = 4 << 20
	// Patience is the longest that a job waits for its turn. It lets a whole class upload at once.
	Patience = 4 * time.Minute

	lightJobsAtOnce = 16
	worthCollecting = 48 << 20
)

// ErrBusy says that a job's turn did not come within Patience.
var ErrBusy = errors.New("there was no memory to spare for too long")

// Budget admits jobs in the order of their coming, as long as what they will take fits.
type Budget struct{ light, heavy *lane }

// NewBudget has size bytes for heavy jobs, and an eighth more for light ones.
func NewBudget(size int64) *Budget {
	// More heavy jobs than processors would finish no sooner.
	return &Budget{light: newLane(size/8, lightJobsAtOnce), heavy: newLane(size, runtime.GOMAXPROCS(0))}
}

// Do runs job once there is room for its cost in bytes. One that is larger than the budget runs alone.
// A job must not ask the same Budget again, and should not wait for a client.
func (b *Budget) Do(ctx context.Context, cost int64, job func() error) error {
	l := b.heavy
	if cost <= Light {
		l = b.light
	}
	share := min(max(cost, l.leastShare), l.size)
	ctx, cancel := context.WithTimeoutCause(ctx, Patience, ErrBusy)
	defer cancel()
	if l.room.Acquire(ctx, share) != nil {
		return context.Cause(ctx)
	}
	defer l.release(share, cost)
	return job()
}

type lane struct {
	room             *semaphore.Weighted
	size, leastShare int64
}

func newLane(size int64, jobsAtOnce int) *lane {
	return &lane{semaphore.NewWeighted(size), size, size / int64(jobsAtOnce)}
}

func (l *lane) release(share, cost int64) {
	if cost < worthCollecting {
		l.room.Release(share)
		return
	}
	// The next job may begin with one large allocation, which would come on top of this one's garbage.
	go func() {
		runtime.GC()
		l.room.Release(share)
	}()
}
