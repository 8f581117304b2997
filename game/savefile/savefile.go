// Package savefile writes a game, with its Pokédex, as versioned JSON that any
// server can open, and reads it back.
package savefile

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// The format's version and limits.
const (
	Version         = 1
	MaxBytes        = 48 << 20 // of a file, apart from its pictures
	MaxPictureBytes = 68 << 20
)

const formatName = "tallgrass-game"

// File is all of one game.
type File struct {
	Game    game.Game
	DexName string
	Tallies []game.Tally
	Journal []game.JournalLine
	// Pictures has the files that the entries name. ReadFrom checks that they are all there, and not what they hold.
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
	_, _ = out.Write(bytes.TrimSuffix(opening, []byte("}")))
	err = writeList(out, "species", f.Game.Dex.Len(), f.Game.Dex.At)
	if ids := f.Game.Dex.Pictures(); len(ids) > 0 && err == nil {
		err = writeList(out, "pictures", len(ids), func(i int) []byte { return f.Pictures[ids[i]] })
	}
	fmt.Fprintln(out, "}")
	return cmp.Or(err, out.Flush())
}

func writeList[T any](out io.Writer, name string, length int, item func(int) T) (err error) {
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	fmt.Fprintf(out, ",%q:[\n", name)
	for i := 0; i < length && err == nil; i++ {
		if i > 0 {
			fmt.Fprint(out, ",")
		}
		err = encoder.Encode(item(i))
	}
	fmt.Fprint(out, "]")
	return err
}

const maxLineBytes = 4_000

func (f File) validate() error {
	if err := f.Game.Validate(); err != nil {
		return err
	}
	if err := dex.ValidateName(f.DexName); err != nil {
		return err
	}
	for _, species := range f.Game.Dex.All() {
		if species.Picture != "" && f.Pictures[species.Picture] == nil {
			return message.New("save.picture", message.Text("Name", species.Label()))
		}
	}
	return cmp.Or(f.validateTallies(), f.validateJournal())
}

func (f File) validateTallies() error {
	g := f.Game
	counted := make([]bool, g.Dex.Len())
	var seen, caught int
	waiting := false
	for _, tally := range f.Tallies {
		if !g.Dex.Has(tally.Entry) || counted[tally.Entry] {
			return message.New("save.tally-entry")
		}
		counted[tally.Entry] = true
		name := message.Nested("Name", g.Dex.Name(tally.Entry))
		switch {
		case tally.Caught < 0 || tally.Caught > tally.Seen || tally.Seen > g.Totals.Seen:
			return message.New("save.tally", name, message.Number("Caught", tally.Caught), message.Number("Seen", tally.Seen))
		case !g.Raised(tally.Entry) && g.Caught.Has(tally.Entry) != (tally.Caught > 0):
			return message.New("save.tally-caught", name)
		}
		waiting = waiting || g.Meeting != nil && g.Meeting.Entry == tally.Entry && tally.Seen > tally.Caught
		seen += tally.Seen
		caught += tally.Caught
	}
	uncounted := func(entry int) bool { return !counted[entry] && !g.Raised(entry) }
	if seen != g.Totals.Seen || caught != g.Totals.Caught || slices.ContainsFunc(slices.Collect(g.Caught.All()), uncounted) {
		return message.New("save.tallies")
	}
	if g.Meeting != nil && !waiting {
		return message.New("save.tally-meeting")
	}
	return nil
}

func (f File) validateJournal() error {
	turns := map[int]bool{}
	for _, line := range f.Journal {
		if line.Turn < 1 || line.Turn > f.Game.Turn || turns[line.Turn] || line.Day < 0 || len(line.Text) > maxLineBytes || !f.Game.ValidEvents(line.Events) {
			return message.New("save.journal", message.Number("Turn", line.Turn))
		}
		turns[line.Turn] = true
	}
	return nil
}
