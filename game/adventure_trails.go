package game

import (
	"errors"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Trails lists up to limit legends whose trails are open in a habitat.
func (g Game) Trails(habitat dex.Habitat, limit int) []int {
	if !g.Offers(Trail) || g.Dex.In(habitat).Ordinary().CountWithout(g.Caught) > 0 {
		return nil
	}
	var legends []int
	for entry := range g.Dex.In(habitat).Members().Without(g.Caught) {
		if len(legends) >= limit {
			break
		}
		legends = append(legends, entry)
	}
	return legends
}

// OnTrail reports whether the meeting is with a legend at the end of its trail.
func (m Meeting) OnTrail() bool { return m.Patience > 0 }

// AtTrailsEnd is the meeting that a legend's trail leads to: it is as it was left.
func (g Game) AtTrailsEnd(entry int) Meeting {
	maxHP := MaxHP(g.Dex.At(entry))
	meeting := Meeting{Entry: entry, MaxHP: maxHP, HP: maxHP, Patience: g.Patience()}
	if g.Adventure != nil {
		if i := slices.IndexFunc(g.Adventure.Tracked, isWith(entry)); i >= 0 {
			left := g.Adventure.Tracked[i]
			meeting.HP, meeting.Status = min(left.HP, maxHP), left.Status
		}
	}
	return meeting
}

func isWith(entry int) func(Meeting) bool { return func(m Meeting) bool { return m.Entry == entry } }

func checkTrail(g Game, move Move) error {
	if !g.Dex.Has(move.Entry) {
		return g.refuseUnknownEntry()
	}
	switch species := g.Dex.At(move.Entry); {
	case !species.IsLegend():
		return refusal.Newf(refusal.BadInput, "%s is no legend, and leaves no trail.", species.Label())
	case g.Caught.Has(move.Entry):
		return refusal.Newf(refusal.NotNow, "You have %s already.", species.Label())
	case g.Trails(species.Habitat(), 1) == nil:
		return refusal.Newf(refusal.NotNow, "Its trail opens once all of the %s but its legends is caught.", species.Habitat().Name())
	}
	return checkHuntsLeft(g)
}

func (d *draft) trail(move Move) {
	d.setOut()
	d.record(Event{Kind: EventTrailed, Entry: move.Entry})
	d.face(d.AtTrailsEnd(move.Entry))
}

// tryPatience follows each action at the end of a trail.
func (d *draft) tryPatience() {
	m := d.Meeting
	d.forgetTrail(m.Entry)
	if !d.Caught.Has(m.Entry) { // a helper may have evolved into it meanwhile
		d.Adventure.Tracked = append(d.Adventure.Tracked, Meeting{Entry: m.Entry, MaxHP: m.MaxHP, HP: m.HP, Status: m.Status})
	}
	if m.Patience--; m.Patience == 0 {
		d.endMeeting(EventWithdrew)
	}
}

func (d *draft) forgetTrail(entry int) {
	d.Adventure.Tracked = slices.DeleteFunc(d.Adventure.Tracked, isWith(entry))
}

// noticeTrails follows a new entry, which may be the last that stood in their way.
func noticeTrails(d *draft, entry int) {
	d.forgetTrail(entry)
	if species := d.Dex.At(entry); !species.IsLegend() && d.Trails(species.Habitat(), 1) != nil {
		d.record(Event{Kind: EventTrailsOpened, Habitat: species.Habitat()})
	}
}

func validateTracked(g Game) error {
	if slices.ContainsFunc(g.Adventure.Tracked, func(m Meeting) bool { return !g.Dex.Has(m.Entry) || g.Caught.Has(m.Entry) || !m.possible() }) {
		return errors.New("a legend on a trail is caught already, or has an impossible HP or status")
	}
	return nil
}
