package game

import (
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/request"
	"github.com/tallgrass/tallgrass/game/trek"
)

// Event is something that a move caused.
type Event struct {
	Kind      EventKind         `json:"kind"`
	Day       int               `json:"day,omitempty"` // 0 outside Adventure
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
	Number    int               `json:"number,omitempty"` // the property's, at the time
	Worker    farm.WorkerKind   `json:"worker,omitempty"`
	At        farm.Cell         `json:"at,omitzero"`
	On        bool              `json:"on,omitempty"`
	Ledger    *farm.Ledger      `json:"ledger,omitempty"`
	From      int               `json:"from,omitempty"` // the entry that Entry evolved from
	Finds     Finds             `json:"finds,omitzero"`
	Crops     Crops             `json:"crops,omitzero"`
	Habitat   dex.Habitat       `json:"habitat,omitempty"`
	Perk      Perk              `json:"perk,omitempty"`
	Request   request.Request   `json:"request,omitzero"`
	Bonus     trek.Bonus        `json:"bonus,omitzero"`
}

// Tally is what the event adds to an entry's counts; false if nothing.
func (e Event) Tally() (Tally, bool) {
	if e.Kind == EventMet {
		return Tally{Entry: e.Entry, Seen: 1}, true
	}
	return Tally{Entry: e.Entry, Caught: 1}, e.Kind == EventCaught
}

// LastEvent returns the last move's latest event of a kind.
func (s State) LastEvent(kind EventKind) (Event, bool) {
	if s.Last != nil {
		for i := len(s.Last.Events) - 1; i >= 0; i-- { // slices.Backward would copy each event
			if s.Last.Events[i].Kind == kind {
				return s.Last.Events[i], true
			}
		}
	}
	return Event{}, false
}

// EventKind is the kind of an event.
type EventKind string

// The kinds of event, each with the fields of Event that it sets. Those about
// a property all set Property, Number and At.
const (
	EventMet            EventKind = "met"              // Entry, New, Shiny
	EventThrew          EventKind = "threw"            // Entry, Ball, Outcome
	EventCaught         EventKind = "caught"           // Entry, New, Shiny, Money: the bounty
	EventFled           EventKind = "fled"             // Entry
	EventLeft           EventKind = "left"             // Entry
	EventWeakened       EventKind = "weakened"         // Entry, HP
	EventLulled         EventKind = "lulled"           // Entry
	EventBought         EventKind = "bought"           // Ball, Quantity, Money
	EventBuilt          EventKind = "built"            // Money
	EventHired          EventKind = "hired"            // Worker, Quantity, Money
	EventStaffed        EventKind = "staffed"          // Quantity, Money
	EventUpgraded       EventKind = "upgraded"         // Level, Money
	EventDismissed      EventKind = "dismissed"        // Worker
	EventDemolished     EventKind = "demolished"       //
	EventHelperSet      EventKind = "helper-set"       // On, and Entry if so
	EventRestockSet     EventKind = "restock-set"      // On
	EventDayEnded       EventKind = "day-ended"        // Ledger, Finds
	EventStoppedForCows EventKind = "stopped-for-cows" //
	EventStoppedForRisk EventKind = "stopped-for-risk" //
	EventBankrupt       EventKind = "bankrupt"         // ShopOpens, Finds
	EventWon            EventKind = "won"              //
	EventOutOfBalls     EventKind = "out-of-balls"     //
	EventQuit           EventKind = "quit"             //

	EventHarvested    EventKind = "harvested"     // Crops
	EventBaited       EventKind = "baited"        // Crops
	EventEvolved      EventKind = "evolved"       // Entry, From, Crops
	EventFollowed     EventKind = "followed"      // Entry, From
	EventRequestMet   EventKind = "request-met"   // Request
	EventClaimed      EventKind = "claimed"       // Request, with what was paid
	EventBadge        EventKind = "badge"         // Habitat
	EventPerkChosen   EventKind = "perk-chosen"   // Perk
	EventTrailsOpened EventKind = "trails-opened" // Habitat
	EventTrailed      EventKind = "trailed"       // Entry
	EventWithdrew     EventKind = "withdrew"      // Entry

	EventBonus     EventKind = "bonus"      // Bonus
	EventTrekEnded EventKind = "trek-ended" //
)
