package memory

import (
	"testing"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

func TestThePlanFollowsTheFlagThenTheContainer(t *testing.T) {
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
		if plan, err := planFor(c.given, c.container); err != nil || plan.Total() != c.want {
			t.Errorf("%s: got %d MB (%v), want %d", c.name, plan.Total()>>20, err, c.want>>20)
		}
	}
	if _, err := planFor(512, none); err == nil {
		t.Error("512 bytes were taken for enough")
	}
}
