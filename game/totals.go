package game

import "fmt"

// Totals are a game's running counts. Repeats count too.
type Totals struct {
	Seen   int `json:"seen"`
	Caught int `json:"caught"`
	Throws int `json:"throws"`
}

// CatchRate is caught ÷ seen with two decimals, as in "42.86%".
func (t Totals) CatchRate() string {
	if t.Seen == 0 {
		return "0.00%"
	}
	hundredths := (20_000*int64(t.Caught) + int64(t.Seen)) / (2 * int64(t.Seen))
	return fmt.Sprintf("%d.%02d%%", hundredths/100, hundredths%100)
}

// Tally is how often one entry was seen and caught. The rules never read
// tallies; whoever shows them adds them up from Event.Tally.
type Tally struct {
	Entry  int `json:"entry"`
	Seen   int `json:"seen"`
	Caught int `json:"caught"`
}

// Tally is what the event adds to an entry's counts; false if nothing.
func (e Event) Tally() (Tally, bool) {
	switch e.Kind {
	case EventMet:
		return Tally{Entry: e.Entry, Seen: 1}, true
	case EventCaught:
		return Tally{Entry: e.Entry, Caught: 1}, true
	}
	return Tally{}, false
}
