package problem

import (
	"errors"
	"fmt"
)

const acceptedFormats = "a Pokédex can be a classic text file, CSV, an Excel workbook (.xlsx), JSON or Pokémon Essentials’ pokemon.txt"

// Reasons to refuse a whole file.
var (
	ErrEmpty     = errors.New("the file is empty; " + acceptedFormats)
	ErrNoEntries = errors.New("the file has no entries")
	ErrNoNames   = errors.New("no column of names was found: choose one, or add a header such as “Number, Name, Type, Catch %”; " + acceptedFormats)
)

// NotAPokedex refuses a file of another kind, such as "a picture".
func NotAPokedex(kind string) error {
	return fmt.Errorf("this seems to be %s; %s", kind, acceptedFormats)
}
