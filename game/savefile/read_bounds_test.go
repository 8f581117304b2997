package savefile_test

import (
	"runtime"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/internal/locale"
)

func TestABadFileDoesNotUnfoldInMemory(t *testing.T) {
	manyTypes := `{"name":"Moss","types":[` + strings.Repeat(`"",`, 320) + `""]}`
	for want, file := range map[string]string{
		"entry 1":               `{"format":"tallgrass-game","version":1,"species":[` + strings.Repeat(manyTypes+",", 2_000) + manyTypes + `]}`,
		"not a saved Tallgrass": `{"format":"` + strings.Repeat("\xff", 2<<20) + `"}`,
	} {
		data := []byte(file)
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := readBytes(data)
		runtime.ReadMemStats(&after)
		if taken := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(locale.English.Error(err), want) || taken > uint64(len(data)) {
			t.Errorf("got %.100v, having taken %d bytes for %d", err, taken, len(data))
		}
	}
}
