package savefile

import (
	"errors"
	"fmt"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
)

const maxLineBytes = 4_000

func (f File) validate() error {
	if err := f.Game.Validate(); err != nil {
		return err
	}
	if err := dex.ValidateText("Pokédex's name", f.DexName); err != nil {
		return err
	}
	for _, species := range f.Game.Dex.All() {
		if species.Picture != "" && f.Pictures[species.Picture] == nil {
			return fmt.Errorf("the picture of %s is missing or damaged", species.Label())
		}
	}
	if err := f.validateTallies(); err != nil {
		return err
	}
	return f.validateJournal()
}

func (f File) validateTallies() error {
	g := f.Game
	counted := make([]bool, g.Dex.Len())
	var seen, caught, entriesCaught int
	waiting := false
	for _, tally := range f.Tallies {
		if !g.Dex.Has(tally.Entry) || counted[tally.Entry] {
			return errors.New("it counts an entry twice, or one that its Pokédex does not have")
		}
		counted[tally.Entry] = true
		name := g.Dex.At(tally.Entry).Label()
		switch {
		case tally.Caught < 0 || tally.Caught > tally.Seen || tally.Seen > g.Totals.Seen:
			return fmt.Errorf("%s cannot have been caught %d times and seen %d times", name, tally.Caught, tally.Seen)
		case !g.Raised(tally.Entry) && g.Caught.Has(tally.Entry) != (tally.Caught > 0):
			return fmt.Errorf("it says both that %s was caught and that it was not", name)
		}
		waiting = waiting || g.Meeting != nil && g.Meeting.Entry == tally.Entry && tally.Seen > tally.Caught
		seen += tally.Seen
		caught += tally.Caught
		if !g.Raised(tally.Entry) {
			entriesCaught += min(tally.Caught, 1)
		}
	}
	if g.Adventure != nil {
		entriesCaught += g.Adventure.Raised.Len()
	}
	if seen != g.Totals.Seen || caught != g.Totals.Caught || entriesCaught != g.Caught.Len() {
		return errors.New("the counts of its entries do not add up to its totals")
	}
	if g.Meeting != nil && !waiting {
		return errors.New("the creature in the meeting is not counted as seen")
	}
	return nil
}

func (f File) validateJournal() error {
	if len(f.Journal) > game.MaxJournalLines {
		return fmt.Errorf("its journal has more than %d lines", game.MaxJournalLines)
	}
	turns := map[int]bool{}
	for _, line := range f.Journal {
		if line.Turn < 1 || line.Turn > f.Game.Turn || turns[line.Turn] || line.Day < 0 || len(line.Text) > maxLineBytes {
			return fmt.Errorf("the journal's line for turn %d is out of place or too long", line.Turn)
		}
		turns[line.Turn] = true
	}
	return nil
}
