package memory

import (
	"archive/zip"
	"bytes"
	"io"

	"github.com/tallgrass/tallgrass/game/dex"
)

// The costs are what a job holds at its peak, storing included. BenchmarkMemory in cmd/web shows whether they suffice.
const (
	perJob   = 1 << 20 // mostly compressors
	perEntry = 1_000
	perRow   = 1_200
	perCell  = 24
	maxCells = 3_000_000

	// ForAnyDexFile is the cost of a file of which nothing is known.
	ForAnyDexFile = 128 << 20
)

// ForEntries is the cost of making a Pokédex of another's entries.
func ForEntries(entries int) int64 { return perJob + int64(entries)*perEntry }

// ForSavedGame is the cost of importing a file of this size.
func ForSavedGame(size int64) int64 {
	const leastPerEntry = 80
	return 2*size + ForEntries(int(min(size/leastPerEntry, dex.MaxEntries)))
}

// ForDexFile is the cost of reading a Pokédex file, which lies in its rows and cells more than in its size.
func ForDexFile(file *io.SectionReader) int64 {
	var start [4]byte
	if _, err := file.ReadAt(start[:], 0); err == nil && string(start[:]) == "PK\x03\x04" {
		if workbook, err := zip.NewReader(file, file.Size()); err == nil {
			return file.Size() + forWorkbook(workbook)
		}
	}
	var counts byteCounts
	if _, err := io.Copy(&counts, io.NewSectionReader(file, 0, file.Size())); err != nil {
		return ForAnyDexFile
	}
	rows := max(counts['\n'], counts['\r'])
	switch {
	case counts.of("[{") > 0: // JSON needs no lines
		rows += counts[',']
	case rows == 0: // there are rarer line ends
		rows = file.Size() / 3
	}
	const copies = 3 // the file, its text and the Pokédex's
	return perJob + copies*file.Size() + min(rows, dex.MaxEntries)*perRow + min(counts.of(",;\t|:= "), maxCells)*perCell
}

// ForDexContent is ForDexFile for a file that is in memory.
func ForDexContent(content []byte) int64 {
	return ForDexFile(io.NewSectionReader(bytes.NewReader(content), 0, int64(len(content))))
}

func forWorkbook(workbook *zip.Reader) int64 {
	const perUnpackedByte = 12
	cost := int64(2 * perJob)
	for _, part := range workbook.File {
		cost += int64(min(part.UncompressedSize64, ForAnyDexFile)) * perUnpackedByte
	}
	// A few cells far apart fill a whole table, so the size of any but a small workbook says little.
	if cost > Light {
		return ForAnyDexFile
	}
	return cost
}

// byteCounts counts what is written to it, by value.
type byteCounts [256]int64

func (c *byteCounts) Write(data []byte) (int, error) {
	for _, b := range data {
		c[b]++
	}
	return len(data), nil
}

func (c *byteCounts) of(set string) (sum int64) {
	for _, b := range []byte(set) {
		sum += c[b]
	}
	return sum
}
