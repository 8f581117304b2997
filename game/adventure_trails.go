package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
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
	if i := slices.IndexFunc(g.adventure().Tracked, isWith(entry)); i >= 0 {
		left := g.Adventure.Tracked[i]
		meeting.HP, meeting.Status = min(left.HP, maxHP), left.Status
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
		return refusal.New(refusal.BadInput, "trail.no-legend", g.name(move.Entry))
	case g.Caught.Has(move.Entry):
		return refusal.New(refusal.NotNow, "move.have-already", g.name(move.Entry))
	case g.Trails(species.Habitat(), 1) == nil:
		return refusal.New(refusal.NotNow, "trail.closed", message.Nested("Habitat", species.Habitat().Name()))
	}
	return checkHuntsLeft(g)
}

func (u *update) trail(move Move) {
	u.spendHunt(Move{Action: Trail, Entry: move.Entry})
	u.record(Event{Kind: EventTrailed, Entry: move.Entry})
	u.face(u.AtTrailsEnd(move.Entry))
}

// usePatience follows each action at the end of a trail.
func (u *update) usePatience() {
	m := u.Meeting
	u.forgetTrail(m.Entry)
	if !u.Caught.Has(m.Entry) { // a helper may have evolved into it meanwhile
		u.Adventure.Tracked = append(u.Adventure.Tracked, Meeting{Entry: m.Entry, MaxHP: m.MaxHP, HP: m.HP, Status: m.Status})
	}
	if m.Patience--; m.Patience == 0 {
		u.endMeeting(EventWithdrew)
	}
}

func (u *update) forgetTrail(entry int) {
	u.Adventure.Tracked = slices.DeleteFunc(u.Adventure.Tracked, isWith(entry))
}
