package dex

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestEveryFieldComesBackAtItsLimit(t *testing.T) {
	longest := strings.Repeat
	species := []Species{
		{Number: -MaxNumber, Name: "a", Types: []string{"Grass"}, Legend: new(false), Home: Forest},
		{
			Number: MaxNumber, Name: longest("🌾", MaxNameLength), Form: longest("🌱", MaxNameLength), Types: []string{"Grass", "Fire"},
			CatchPercent: MaxPercent, CaptureRate: MaxRate, BaseHP: MaxBaseHP, Color: colors[0], Shape: shapes[0], EvolvesFrom: 1,
			Legend: new(true), Home: Ruins, Description: longest("🌿", MaxDescriptionLength), Picture: PictureIDOf(nil),
		},
		{Name: "b", Types: []string{"Grass"}, CaptureRate: 4, Home: Forest},
	}
	d, err := New(species)
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(species, d.Species()); diff != "" {
		t.Errorf("(-given +got):\n%s", diff)
	}
}

func TestFootprintIsNearWhatIsKept(t *testing.T) {
	heap := func() int {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int(stats.HeapAlloc)
	}
	National() // is kept from its first use
	before := heap()
	species := make([]Species, 10_000)
	for i := range species {
		// As from a file with a wide column that is not used.
		line := fmt.Sprint("Mossling ", i, ",Grass,", strings.Repeat("-", 500))
		cells := strings.Split(line, ",")
		species[i] = Species{Name: cells[0], Types: cells[1:2], CaptureRate: 45}
	}
	d, err := New(species)
	if err != nil {
		t.Fatal(err)
	}
	d.Search("moss", Names{})
	d.NameRanks(Names{})
	if kept, said := heap()-before, d.Footprint(); kept > said*5/4 || kept < said/2 {
		t.Errorf("it keeps %d bytes, and says %d", kept, said)
	}
}
