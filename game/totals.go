package game

import (
	"errors"
	"fmt"
)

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

func (t Totals) validate(g Game) error {
	switch {
	case !allCounts(g.Turn, t.Seen, t.Caught, t.Throws):
		return errors.New("the turn or a total is negative or far too large")
	case t.Caught > t.Seen:
		return fmt.Errorf("more were caught (%d) than seen (%d)", t.Caught, t.Seen)
	case t.Seen > g.Turn-t.Throws:
		return fmt.Errorf("%d meetings and %d throws take more than %d turns", t.Seen, t.Throws, g.Turn)
	case t.Caught > t.Throws:
		return fmt.Errorf("more were caught (%d) than balls were thrown (%d)", t.Caught, t.Throws)
	}
	return nil
}

// Tally is how often one entry was seen and caught. The rules never read
// tallies; whoever shows them adds them up from Event.Tally.
type Tally struct {
	Entry  int `json:"entry"`
	Seen   int `json:"seen"`
	Caught int `json:"caught"`
}
