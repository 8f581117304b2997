package table

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/dex"
)

// Limits on a table, whatever its format.
const (
	MaxRows    = dex.MaxEntries + 1_000 // leaves room for titles and notes
	MaxColumns = 500
	MaxCells   = 3_000_000

	MaxCellBytes = 4 << 10 // past any description; the rest of a cell is dropped
)

// The refusals of a table that is past a limit.
var (
	ErrTooManyEntries = fmt.Errorf("the file has more than %d,000 entries, which is the most that a Pokédex holds", dex.MaxEntries/1000)
	ErrTooManyColumns = fmt.Errorf("the file has more than %d columns", MaxColumns)
	ErrTooManyCells   = fmt.Errorf("the file has more than %d million cells; delete the columns that the game does not need", MaxCells/1_000_000)
)
