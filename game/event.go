package game

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/words"
)

// EventKind is the kind of an event.
type EventKind string

// The kinds of event, each with the fields of Event that it sets. Those about
// a property all set Property and At.
const (
	EventMet            EventKind = "met"              // Entry, New
	EventThrew          EventKind = "threw"            // Entry, Ball, Outcome
	EventCaught         EventKind = "caught"           // Entry, New, Money: the bounty
	EventFled           EventKind = "fled"             // Entry
	EventLeft           EventKind = "left"             // Entry
	EventWeakened       EventKind = "weakened"         // Entry, HP
	EventLulled         EventKind = "lulled"           // Entry
	EventBought         EventKind = "bought"           // Ball, Quantity, Money
	EventBuilt          EventKind = "built"            // Money
	EventHired          EventKind = "hired"            // Worker, Quantity, Money
	EventUpgraded       EventKind = "upgraded"         // Level, Money
	EventDismissed      EventKind = "dismissed"        // Worker
	EventDemolished     EventKind = "demolished"       //
	EventHelperSet      EventKind = "helper-set"       // On, and Entry if so
	EventRestockSet     EventKind = "restock-set"      // On
	EventDayEnded       EventKind = "day-ended"        // Ledger
	EventStoppedForCows EventKind = "stopped-for-cows" //
	EventStoppedForRisk EventKind = "stopped-for-risk" //
	EventBankrupt       EventKind = "bankrupt"         // ShopOpens
	EventWon            EventKind = "won"              //
	EventOutOfBalls     EventKind = "out-of-balls"     //
	EventQuit           EventKind = "quit"             //
)

// Event is something that a move caused.
type Event struct {
	Kind      EventKind         `json:"kind"`
	Day       int               `json:"day,omitempty"` // 0 in Safari
	Entry     int               `json:"entry,omitempty"`
	New       bool              `json:"new,omitempty"` // not caught before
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
}

// LastEvent returns the last move's latest event of a kind.
func (s State) LastEvent(kind EventKind) (Event, bool) {
	if s.Last != nil {
		for i := len(s.Last.Events) - 1; i >= 0; i-- {
			if s.Last.Events[i].Kind == kind {
				return s.Last.Events[i], true
			}
		}
	}
	return Event{}, false
}

// Text tells the event in a sentence or two; "" for an unknown kind.
func (e Event) Text(d *dex.Dex) string {
	name := d.At(e.Entry).Label()
	place := farm.Property{Kind: e.Property, At: e.At}
	switch e.Kind {
	case EventMet:
		return "You met " + name + "."
	case EventThrew:
		return e.throwText(name)
	case EventCaught:
		return e.catchText(name)
	case EventFled:
		return name + " ran away."
	case EventLeft:
		return "You left " + name + " in peace."
	case EventWeakened:
		return fmt.Sprintf("%s is down to %d HP.", name, e.HP)
	case EventLulled:
		return name + " nodded off."
	case EventBought:
		return fmt.Sprintf("Bought %s for %s.", words.Count(e.Quantity, e.Ball.Name()), e.Money)
	case EventBuilt:
		return fmt.Sprintf("Built the %s for %s.", place, e.Money)
	case EventHired:
		return fmt.Sprintf("Hired %s on the %s for %s.", words.Count(e.Quantity, e.Worker.Rules().Name), place, e.Money)
	case EventUpgraded:
		return fmt.Sprintf("Upgraded the %s to level %d for %s.", place, e.Level, e.Money)
	case EventDismissed:
		return fmt.Sprintf("Dismissed %s from the %s.", words.A(e.Worker.Rules().Name), place)
	case EventDemolished:
		return fmt.Sprintf("Demolished the %s.", place)
	case EventHelperSet:
		if !e.On {
			return fmt.Sprintf("The %s has no helper now.", place)
		}
		return fmt.Sprintf("%s now helps on the %s.", name, place)
	case EventRestockSet:
		if !e.On {
			return fmt.Sprintf("The %s is no longer kept stocked.", place)
		}
		return fmt.Sprintf("The %s is now kept stocked.", place)
	case EventDayEnded:
		return e.dayText()
	case EventStoppedForCows:
		return "Stopped early: a cow was not replaced."
	case EventStoppedForRisk:
		return "Stopped early: the next day could bankrupt the farm."
	case EventBankrupt:
		return fmt.Sprintf("The farm went bankrupt. You start again with %s, and the shop opens on day %d.", farm.StartingMoney, e.ShopOpens)
	case EventWon:
		return fmt.Sprintf("The Pokédex is complete, on day %d!", e.Day)
	case EventOutOfBalls:
		return "That was the last ball, and the Safari is over."
	case EventQuit:
		return "You ended the game."
	}
	return ""
}

func (e Event) throwText(name string) string {
	threw := "You threw " + words.A(e.Ball.Name())
	switch {
	case e.Outcome == capture.CriticalCatch:
		return threw + ": a critical capture!"
	case e.Outcome.Catches():
		return threw + "."
	}
	return threw + ", but " + name + " got out."
}

func (e Event) catchText(name string) string {
	switch {
	case e.New:
		return "Caught " + name + ", new to your Pokédex!"
	case e.Money > 0:
		return fmt.Sprintf("Caught %s again, for a bounty of %s.", name, e.Money)
	}
	return "Caught " + name + " again."
}

func (e Event) dayText() string {
	ledger := e.Ledger
	text := fmt.Sprintf("Day %d ended: income %s, salaries %s.", e.Day, ledger.Income(), ledger.Salaries)
	if ledger.Died > 0 {
		text += " " + words.Capital(words.Count(ledger.Died, "cow")) + " died."
	}
	if ledger.Replaced > 0 {
		text += fmt.Sprintf(" Replaced %d for %s.", ledger.Replaced, ledger.Restocking)
	}
	return text
}
