package draft

import (
	"crypto/sha256"
	"fmt"

	"github.com/tallgrass/tallgrass/game/dex"
)

// Seen stands for all that an entry's form relies on: the entry, and which names
// stand where. Changes to the other entries' fields leave it the same.
func Seen(d *dex.Dex, entry int) string {
	hash := sha256.New()
	for _, s := range d.All() {
		fmt.Fprintln(hash, s.Label())
	}
	if d.Has(entry) {
		fmt.Fprintln(hash, Fields(d, entry).Encode(), d.At(entry).Picture)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// Find returns the entry with a label, which is first looked for where it was. If there is none, it is d.Len().
func Find(d *dex.Dex, label string, was int) int {
	if d.Has(was) && d.At(was).Label() == label {
		return was
	}
	for entry, s := range d.All() {
		if s.Label() == label {
			return entry
		}
	}
	return d.Len()
}
