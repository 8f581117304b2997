package dexfile

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/dex"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 16 << 20

const (
	maxRows          = dex.MaxEntries + 1_000 // leaves room for titles and notes
	maxTextBytes     = 24 << 20               // as UTF-8, which can take three bytes for one
	maxColumns       = 500
	maxCells         = 3_000_000
	maxCellBytes     = 1 << 10 // far past any name; the rest of a cell is dropped
	maxJSONDepth     = 32
	maxUnpackedBytes = 32 << 20
	maxListedErrors  = 50
)

var (
	errTooLarge       = fmt.Errorf("the file is larger than %d MB", MaxBytes>>20)
	errTooMuchText    = fmt.Errorf("the file holds more than %d MB of text", maxTextBytes>>20)
	errTooManyEntries = fmt.Errorf("the file has more than %d,000 entries, which is the most that a Pokédex holds", dex.MaxEntries/1000)
	errTooManyColumns = fmt.Errorf("the file has more than %d columns", maxColumns)
	errTooManyCells   = fmt.Errorf("the file has more than %d million cells; delete the columns that the game does not need", maxCells/1_000_000)
	errTooDeep        = fmt.Errorf("the JSON is nested more than %d levels deep", maxJSONDepth)
	errUnpacksLarge   = fmt.Errorf("the workbook unpacks to more than %d MB; save its Pokédex as CSV", maxUnpackedBytes>>20)
)
