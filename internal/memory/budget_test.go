package memory

import (
	"context"
	"errors"
	"runtime"
	"testing"
	"testing/synctest"
)

// begin starts a job that runs until the test ends, and reports whether it was let in.
func begin(t *testing.T, b *Budget, cost int64) (running bool) {
	began := make(chan struct{}, 1)
	go func() {
		_ = b.Do(t.Context(), cost, func() error {
			began <- struct{}{}
			<-t.Context().Done()
			return nil
		})
	}()
	synctest.Wait()
	return len(began) > 0
}

func nothing() error { return nil }

func TestLightJobsPassHeavyOnesThatWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := NewBudget(40 << 20)
		if !begin(t, b, 30<<20) || begin(t, b, 30<<20) || !begin(t, b, Light) {
			t.Error("want the first and the light one to run, and the second to wait")
		}
	})
}

func TestHeavyJobsAreNoMoreThanProcessors(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b, running := NewBudget(1<<40), 0
		for begin(t, b, Light+1) {
			running++
		}
		if running != runtime.GOMAXPROCS(0) {
			t.Errorf("%d run", running)
		}
	})
}

func TestAJobLargerThanTheBudgetRunsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := NewBudget(32 << 20)
		if err := b.Do(t.Context(), 1<<30, nothing); err != nil || !begin(t, b, 40<<20) {
			t.Fatal("it did not run, or did not give its room back:", err)
		}
		if err := b.Do(t.Context(), Light+1, nothing); !errors.Is(err, ErrBusy) {
			t.Errorf("one beside it got %v", err)
		}
		left, leave := context.WithCancel(t.Context())
		leave()
		if err := b.Do(left, Light+1, nothing); !errors.Is(err, context.Canceled) {
			t.Errorf("one whose client left got %v", err)
		}
	})
}
