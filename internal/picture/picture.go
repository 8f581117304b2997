// Package picture turns the pictures that players send into small files of our own making,
// and reads and writes zips of a Pokédex with its pictures.
package picture

import (
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Limits on what is sent, and on what is kept.
const (
	MaxBytes  = 32 << 20
	MaxPixels = 52_000_000 // a phone's photo of "50 megapixels" has a few more
	MaxSide   = 10_000

	Side           = 256
	MaxStoredBytes = 32 << 10
	MaxPerDex      = 1_600
)

// Picture is a PNG or a JPEG that this package has written.
type Picture struct {
	ID   dex.PictureID
	File []byte
}

// Set holds pictures' files by their ids.
type Set map[dex.PictureID][]byte

// CheckCount refuses a Pokédex with too many pictures.
func CheckCount(d *dex.Dex) error {
	if count := len(d.Pictures()); count > MaxPerDex {
		return refusal.New(refusal.NoRoom, "picture.too-many", message.Number("Max", MaxPerDex), message.Number("Pictures", count))
	}
	return nil
}

// Notes say what became of those of a zip's pictures that no entry got. Their JSON is a stored format.
type Notes struct {
	Unmatched []string          `json:"unmatched,omitempty"` // the names of files that were not kept
	Refusals  []message.Message `json:"refusals,omitempty"`
	Refused   []string          `json:"refused,omitempty"` // Refusals as earlier releases stored them, in English
}
