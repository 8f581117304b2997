package game

import (
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/request"
)

// Event is something that a move caused.
type Event struct {
	Kind      EventKind         `json:"kind"`
	Day       int               `json:"day,omitempty"` // 0 in Safari
	Entry     int               `json:"entry,omitempty"`
	New       bool              `json:"new,omitempty"` // not caught before
	Shiny     bool              `json:"shiny,omitempty"`
	Ball      capture.Ball      `json:"ball,omitempty"`
	Outcome   capture.Outcome   `json:"outcome,omitempty"`
	HP        int               `json:"hp,omitempty"`
	Quantity  int               `json:"quantity,omitempty"`
	Level     int               `json:"level,omitempty"`
	ShopOpens int               `json:"shop_opens,omitempty"`
	Money     farm.Money        `json:"money,omitempty"`
	Property  farm.PropertyKind `json:"property,omitempty"`
	Worker    farm.WorkerKind   `json:"worker,omitempty"`
	At        farm.Cell         `json:"at,omitzero"`
	On        bool              `json:"on,omitempty"`
	Ledger    *farm.Ledger      `json:"ledger,omitempty"`
	From      int               `json:"from,omitempty"` // the entry that Entry evolved from
	Crops     Crops             `json:"crops,omitzero"`
	Habitat   dex.Habitat       `json:"habitat,omitempty"`
	Perk      Perk              `json:"perk,omitempty"`
	Request   request.Request   `json:"request,omitzero"`
}

// Text tells the event in a sentence or two; "" for an unknown kind.
func (e Event) Text(d *dex.Dex) string {
	row, known := eventTable[e.Kind]
	if !known {
		return ""
	}
	name := d.At(e.Entry).Label()
	if e.Shiny {
		name = "a shiny " + name
	}
	return row.text(told{e, name, d.At(e.From).Label()})
}

// Tally is what the event adds to an entry's counts; false if nothing.
func (e Event) Tally() (Tally, bool) {
	tally := eventTable[e.Kind].tally
	if tally == (Tally{}) {
		return tally, false
	}
	tally.Entry = e.Entry
	return tally, true
}

// fits reports whether an event from outside can be told and shown.
func (e Event) fits(g Game) bool {
	row, known := eventTable[e.Kind]
	return known && g.Dex.Has(e.Entry) && g.Dex.Has(e.From) && (row.fits == nil || row.fits(e, g))
}

// LastEvent returns the last move's latest event of a kind.
func (s State) LastEvent(kind EventKind) (Event, bool) {
	if s.Last != nil {
		if i := lastIndex(s.Last.Events, kind); i >= 0 {
			return s.Last.Events[i], true
		}
	}
	return Event{}, false
}

func lastIndex(events []Event, kind EventKind) int {
	for i := len(events) - 1; i >= 0; i-- { // slices.Backward would copy each event
		if events[i].Kind == kind {
			return i
		}
	}
	return -1
}
