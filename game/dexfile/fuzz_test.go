package dexfile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func FuzzRead(f *testing.F) {
	for i, r := range slices.Concat(classicReadings, delimitedReadings, jsonReadings, essentialsReadings) {
		f.Add([]byte(r.file), i%2 == 0, uint8(0), int8(0))
	}
	for i, r := range refusals {
		f.Add([]byte(r.file), true, uint8(i), int8(i%5))
	}
	for _, r := range sampleReadings {
		f.Add([]byte(sample(f, r.name)), false, uint8(0), int8(0))
	}
	f.Add([]byte(withColumn("Evolves into;Legend;Habitat;Image", "Fern, Oak;no;Woods;a.png", "Oak [1]", "")), false, uint8(0), int8(1))
	f.Fuzz(func(t *testing.T, file []byte, skip bool, field uint8, column int8) {
		opts := dexfile.Options{SkipBadRows: skip}
		if fields := dexfile.Fields(); field > 0 {
			opts.Columns = map[dexfile.Field]int{fields[int(field)%len(fields)]: int(column)}
		} else {
			opts.Header = []dexfile.Header{dexfile.HeaderAuto, dexfile.HeaderYes, dexfile.HeaderNo}[uint8(column)%3]
		}
		report := dexfile.Read(file, opts)
		if len(report.Errors) != min(report.ErrorCount, 50) {
			t.Fatalf("%d errors listed of %d", len(report.Errors), report.ErrorCount)
		}
		if len(report.Origins) != len(report.Species) {
			t.Fatalf("%d origins for %d species", len(report.Origins), len(report.Species))
		}
		for _, problem := range slices.Concat(report.Errors, report.Warnings) {
			if text := locale.English.Text(problem); !strings.HasSuffix(text, ".") || strings.Contains(text, "<no value>") || len(text) > 1000 {
				t.Fatalf("unfit for players: %#v", problem)
			}
		}
		if _, err := dex.New(report.Species); report.OK() && err != nil {
			t.Fatalf("the report is OK, but: %v", err)
		}
	})
}
