package dex

import "testing"

func TestTheRegionsMakeUpTheNationalPokedex(t *testing.T) {
	next := 0
	for i, region := range Regions() {
		if want := []int{151, 100, 135, 107, 156, 72, 88, 96, 120}[i]; region.Dex().Len() != want {
			t.Errorf("%s has %d entries, want %d", region.Name, region.Dex().Len(), want)
		}
		for _, species := range region.Dex().All() {
			if want := National().At(next).Name; species.Name != want {
				t.Fatalf("%s has %s in place of %s", region.Name, species.Name, want)
			}
			next++
		}
	}
	if next != National().Len() {
		t.Errorf("the regions have %d entries", next)
	}
}
