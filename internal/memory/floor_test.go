package memory

import "testing"

func TestOnlyASmallHeapGrowsMoreThanUsual(t *testing.T) {
	for megabytes, want := range map[int64]int{0: 1500, 4: 1500, 16: 300, 32: 100, 200: 100} {
		if got := growthPercent(megabytes<<20, 64<<20); got != want {
			t.Errorf("%d MB may grow by %d%%, want %d%%", megabytes, got, want)
		}
	}
}
