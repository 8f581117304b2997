// Package savefile writes a game, with its Pokédex, as versioned JSON that any
// server can open, and reads it back.
package savefile

import (
	"encoding/json"
	"io"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
)

// Version is the newest format, the one that Write writes.
const Version = 1

// MaxBytes is the largest file that Read takes.
const MaxBytes = 48 << 20

const formatName = "tallgrass-game"

// File is all of one game.
type File struct {
	Game    game.Game
	DexName string
	Tallies []game.Tally
	Journal []game.JournalLine
}

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Write writes the file.
func Write(w io.Writer, file File) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		header
		State   game.State         `json:"state"`
		Tallies []game.Tally       `json:"tallies"`
		Journal []game.JournalLine `json:"journal"`
		DexName string             `json:"pokedex_name"`
		Species []dex.Species      `json:"species"`
	}{header{formatName, Version}, file.Game.State, file.Tallies, file.Journal, file.DexName, file.Game.Dex.Species()})
}
