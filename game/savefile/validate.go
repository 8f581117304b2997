package savefile

import (
	"cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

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
		name := message.Text("Name", g.Dex.At(tally.Entry).Label())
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
	for entry := range g.Caught.All() {
		if !counted[entry] && !g.Raised(entry) {
			return message.New("save.tallies")
		}
	}
	if seen != g.Totals.Seen || caught != g.Totals.Caught {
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
