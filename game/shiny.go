package game

import "errors"

// ShinyOneIn is how rare a shiny meeting is.
const ShinyOneIn = 128

// MetShiny reports whether the latest meeting, over or not, was with a shiny
// creature. That depends on the seed and the count of meetings alone, and changes
// no odds and no points.
func (s State) MetShiny() bool {
	return s.Totals.Seen > 0 && s.diceFor("shiny", s.Totals.Seen).IntN(ShinyOneIn) == 0
}

func rememberShiny(d *draft, t throw) {
	if t.caught && d.MetShiny() {
		d.Shinies = d.Shinies.With(t.entry)
		d.recorded(EventCaught).Shiny = true
	}
}

func validateShinies(g Game) error {
	if g.Shinies.CountWithout(g.Caught) > 0 {
		return errors.New("an entry is marked as caught shiny, and not as caught")
	}
	return nil
}
