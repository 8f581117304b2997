package game

import (
	"errors"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Meeting is the creature that the trainer faces. Safari uses only Entry.
type Meeting struct {
	Entry  int            `json:"entry"`
	MaxHP  int            `json:"max_hp,omitempty"`
	HP     int            `json:"hp,omitempty"`
	Status capture.Status `json:"status,omitempty"`

	Startled bool `json:"startled,omitempty"` // it has been thrown at, weakened or lulled
	Handled  bool `json:"handled,omitempty"`  // it has been weakened or lulled
	Patience int  `json:"patience,omitempty"` // on a trail, the actions until it leaves
}

func (m *Meeting) validate(g Game) error {
	switch {
	case m == nil:
		return nil
	case g.Over:
		return errors.New("a game that is over has a meeting")
	case !g.Dex.Has(m.Entry):
		return errors.New("the meeting is with an entry that the Pokédex does not have")
	case g.Totals.Caught == g.Totals.Seen:
		return errors.New("the creature in the meeting was never seen")
	}
	return nil
}

func checkHunt(g Game, move Move) error {
	if move.Habitat != dex.Anywhere && !slices.Contains(dex.Habitats(), move.Habitat) {
		return refusal.Newf(refusal.BadInput, "There is no habitat called %.40q.", move.Habitat)
	}
	if err := g.Mode.rules().checkHunt(g, move); err != nil || !move.Bait {
		return err
	}
	return checkBait(g, move.Habitat)
}

func (d *draft) hunt(move Move) { d.face(d.Mode.rules().meet(d, move)) }

func (d *draft) face(meeting Meeting) {
	d.Meeting = &meeting
	d.Totals.Seen++
	d.record(Event{Kind: EventMet, Entry: meeting.Entry, New: !d.Caught.Has(meeting.Entry), Shiny: d.MetShiny()})
}

func checkMeeting(g Game, _ Move) error {
	if g.Meeting == nil {
		return refusal.Newf(refusal.NotNow, "There is nothing here. Hunt first.")
	}
	return nil
}

func (d *draft) endMeeting(how EventKind) {
	d.record(Event{Kind: how, Entry: d.Meeting.Entry})
	d.Meeting = nil
}
