package dexfile_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

func BenchmarkReadClassic(b *testing.B) { benchmarkRead(b, dexfile.WriteClassic) }
func BenchmarkReadCSV(b *testing.B)     { benchmarkRead(b, dexfile.WriteCSV) }

func BenchmarkReadJSON(b *testing.B) {
	benchmarkRead(b, func(w io.Writer, d *dex.Dex) error { return json.NewEncoder(w).Encode(d.Species()) })
}

func benchmarkRead(b *testing.B, write func(io.Writer, *dex.Dex) error) {
	for _, entries := range []int{1_500, 15_000} {
		species := make([]dex.Species, entries)
		for i := range species {
			species[i] = dex.National().At(i % dex.National().Len())
			species[i].Number = i + 1
		}
		d, err := dex.New(species)
		succeed(b, err)
		var file bytes.Buffer
		succeed(b, write(&file, d))
		b.Run(fmt.Sprint(entries), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if report := dexfile.Read(file.Bytes(), dexfile.Options{}); len(report.Species) != entries {
					b.Fatal(report.Errors)
				}
			}
		})
	}
}
