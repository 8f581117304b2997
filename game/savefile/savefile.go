// Package savefile writes a game, with its Pokédex, as versioned JSON that any
// server can open, and reads it back.
package savefile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// Version is the newest format, the one that Write writes.
const Version = 1

// MaxBytes is the largest file that Read takes, apart from its pictures.
const MaxBytes = 48 << 20

// MaxPictureBytes is how much of a file its pictures may take up, beyond MaxBytes.
const MaxPictureBytes = 68 << 20

const formatName = "tallgrass-game"

// File is all of one game.
type File struct {
	Game    game.Game
	DexName string
	Tallies []game.Tally
	Journal []game.JournalLine
	// Pictures has the files that the entries name. Read checks that they are all there, and not what they hold.
	Pictures map[dex.PictureID][]byte
}

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// Write writes the file, a species at a time, so that a large Pokédex takes little memory.
// say words the journal.
func (f File) Write(w io.Writer, say func(message.Message) string) error {
	f.Journal = slices.Clone(f.Journal)
	for i, line := range f.Journal {
		f.Journal[i].Text = say(line.Message(f.Game.Dex))
	}
	opening, err := json.Marshal(struct {
		header
		State   game.State         `json:"state"`
		Tallies []game.Tally       `json:"tallies"`
		Journal []game.JournalLine `json:"journal"`
		DexName string             `json:"pokedex_name"`
	}{header{formatName, Version}, f.Game.State, f.Tallies, f.Journal, f.DexName})
	if err != nil {
		return err
	}
	// A bufio.Writer keeps its first error for Flush to return.
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s,\"species\":[\n", bytes.TrimSuffix(opening, []byte("}")))
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	for entry, species := range f.Game.Dex.All() {
		if entry > 0 {
			fmt.Fprint(out, ",")
		}
		if err := encoder.Encode(species); err != nil {
			return err
		}
	}
	fmt.Fprint(out, "]")
	if ids := f.Game.Dex.Pictures(); len(ids) > 0 {
		before := ",\"pictures\":[\n"
		for _, id := range ids {
			fmt.Fprint(out, before)
			if err := encoder.Encode(f.Pictures[id]); err != nil {
				return err
			}
			before = ","
		}
		fmt.Fprint(out, "]")
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}
