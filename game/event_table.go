package game

import (
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/words"
)

// EventKind is the kind of an event.
type EventKind string

// The kinds of event, each with the fields of Event that it sets. Those about
// a property all set Property and At.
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
)

// eventRow is all that there is to know about one kind of event.
type eventRow struct {
	text  func(told) string
	tally Tally                  // what it adds to its entry's counts
	fits  func(Event, Game) bool // what text and pages rely on; nil if nothing
}

var eventTable = map[EventKind]eventRow{
	EventMet:    {text: func(e told) string { return "You met " + e.name + "." }, tally: Tally{Seen: 1}},
	EventThrew:  {text: told.throwText, fits: func(e Event, _ Game) bool { return e.Ball.Valid() && slices.Contains(capture.Outcomes(), e.Outcome) }},
	EventCaught: {text: told.catchText, tally: Tally{Caught: 1}},
	EventFled:   {text: func(e told) string { return e.name + " ran away." }},
	EventLeft:   {text: func(e told) string { return "You left " + e.name + " in peace." }},

	EventWeakened: {text: func(e told) string { return fmt.Sprintf("%s is down to %d HP.", e.name, e.HP) }},
	EventLulled:   {text: func(e told) string { return e.name + " nodded off." }},
	EventBought: {text: func(e told) string {
		return fmt.Sprintf("Bought %s for %s.", words.Count(e.Quantity, e.Ball.Name()), e.Money)
	}},

	EventBuilt: {text: func(e told) string { return fmt.Sprintf("Built the %s for %s.", e.place(), e.Money) }},
	EventHired: {text: func(e told) string {
		return fmt.Sprintf("Hired %s on the %s for %s.", words.Count(e.Quantity, e.Worker.Rules().Name), e.place(), e.Money)
	}},
	EventUpgraded: {text: func(e told) string {
		return fmt.Sprintf("Upgraded the %s to level %d for %s.", e.place(), e.Level, e.Money)
	}},
	EventDismissed: {text: func(e told) string {
		return fmt.Sprintf("Dismissed %s from the %s.", words.A(e.Worker.Rules().Name), e.place())
	}},
	EventDemolished: {text: func(e told) string { return fmt.Sprintf("Demolished the %s.", e.place()) }},
	EventHelperSet:  {text: told.helperText},
	EventRestockSet: {text: told.restockText},

	EventDayEnded:       {text: told.dayText, fits: func(e Event, g Game) bool { return e.Ledger != nil && g.Adventure != nil }},
	EventStoppedForCows: {text: saying("Stopped early: a cow was not replaced.")},
	EventStoppedForRisk: {text: saying("Stopped early: the next day could bankrupt the farm.")},
	EventBankrupt: {text: func(e told) string {
		return fmt.Sprintf("The farm went bankrupt. You start again with %s, and the shop opens on day %d.", farm.StartingMoney, e.ShopOpens)
	}},

	EventHarvested: {text: func(e told) string { return fmt.Sprintf("The fields gave %s.", e.Crops) }},
	EventBaited:    {text: func(e told) string { return fmt.Sprintf("You laid out %s.", e.Crops) }},
	EventEvolved: {text: func(e told) string {
		return fmt.Sprintf("%s ate %s and evolved into %s, new to your Pokédex!", e.from, e.Crops, e.name)
	}},
	EventFollowed: {text: func(e told) string { return fmt.Sprintf("%s followed %s home!", e.name, e.from) }},

	EventRequestMet: {text: func(e told) string { return fmt.Sprintf("The request “%s” is met.", e.Request) }},
	EventClaimed:    {text: func(e told) string { return fmt.Sprintf("“%s” paid %s.", e.Request, e.Request.Pay) }, fits: func(e Event, _ Game) bool { return e.Request.Valid() }},
	EventBadge:      {text: func(e told) string { return "You earned the " + e.Habitat.Name() + " Badge!" }, fits: Event.namesAHabitat},
	EventPerkChosen: {text: func(e told) string { return "You chose " + e.Perk.Name() + ". " + e.Perk.Text() }},

	EventTrailsOpened: {text: func(e told) string { return "Strange tracks have appeared in the " + e.Habitat.Name() + "." }, fits: Event.namesAHabitat},
	EventTrailed:      {text: saying("You followed the trail to its end.")},
	EventWithdrew:     {text: func(e told) string { return e.name + " slipped away, but its trail is still warm." }},

	EventWon: {
		text: func(e told) string { return fmt.Sprintf("The Pokédex is complete, on day %d!", e.Day) },
		fits: func(_ Event, g Game) bool { return g.Won() },
	},
	EventOutOfBalls: {text: saying("That was the last ball, and the Safari is over.")},
	EventQuit:       {text: saying("You ended the game.")},
}

// told is an event with the names of its entries.
type told struct {
	Event
	name, from string
}

func (e Event) namesAHabitat(g Game) bool { return slices.Contains(g.Habitats(), e.Habitat) }

func (e told) place() farm.Property { return farm.Property{Kind: e.Property, At: e.At} }

func saying(text string) func(told) string { return func(told) string { return text } }

func (e told) throwText() string {
	threw := "You threw " + words.A(e.Ball.Name())
	switch {
	case e.Outcome == capture.CriticalCatch:
		return threw + ": a critical capture!"
	case e.Outcome.Catches():
		return threw + "."
	}
	return threw + ", but " + e.name + " got out."
}

func (e told) catchText() string {
	switch {
	case e.New:
		return "Caught " + e.name + ", new to your Pokédex!"
	case e.Money > 0:
		return fmt.Sprintf("Caught %s again, for a bounty of %s.", e.name, e.Money)
	}
	return "Caught " + e.name + " again."
}

func (e told) dayText() string {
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

func (e told) helperText() string {
	if !e.On {
		return fmt.Sprintf("The %s has no helper now.", e.place())
	}
	return fmt.Sprintf("%s now helps on the %s.", e.name, e.place())
}

func (e told) restockText() string {
	if !e.On {
		return fmt.Sprintf("The %s is no longer kept stocked.", e.place())
	}
	return fmt.Sprintf("The %s is now kept stocked.", e.place())
}
