package game

import "errors"

// Win is how things stood when the last entry was caught.
type Win struct {
	Day          int    `json:"day"`
	Totals       Totals `json:"totals"`
	Bankruptcies int    `json:"bankruptcies"`
	Claimed      int    `json:"claimed,omitempty"` // requests
}

// Won reports whether the game has a goal and has reached it.
func (s State) Won() bool { return s.Adventure != nil && s.Adventure.Win != nil }

func noticeWin(d *draft, entry int) {
	if a := d.Adventure; a.Win == nil && d.Caught.Len() == d.Dex.Len() {
		a.Win = &Win{Day: a.Day, Totals: d.Totals, Bankruptcies: a.Bankruptcies, Claimed: a.Claimed}
		d.remember(Milestone{Kind: LastEntry, Entry: entry})
		d.record(Event{Kind: EventWon})
	}
}

func (w *Win) validate(g Game) error {
	switch {
	case (w != nil) != (g.Caught.Len() == g.Dex.Len()):
		return errors.New("a game is won when every entry is caught, and only then")
	case w != nil && (w.Day < 1 || w.Day > g.Adventure.Day || w.Totals.Caught > w.Totals.Seen ||
		!allCounts(w.Bankruptcies, w.Claimed, w.Totals.Seen, w.Totals.Caught, w.Totals.Throws)):
		return errors.New("the record of the win is out of range")
	}
	return nil
}
