package db

import "testing"

func TestASaveKeepsItsLengthWhileThatWastesLittle(t *testing.T) {
	for _, c := range []struct{ needed, stored, want int }{
		{300, 290, 512}, {512, 512, 512}, {513, 512, 768}, {5_300, 6_144, 6_144}, {700, 6_144, 768},
	} {
		if got := paddedLength(c.needed, c.stored); got != c.want {
			t.Errorf("%d bytes over %d are padded to %d, want %d", c.needed, c.stored, got, c.want)
		}
	}
}
