package game

import (
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Weakened is the meeting after Weaken.
func (m Meeting) Weakened() Meeting {
	m.HP = max(1, m.HP/4)
	return m
}

// Lulled is the meeting after Lull.
func (m Meeting) Lulled() Meeting {
	m.Status = capture.Asleep
	return m
}

func (m Meeting) possible() bool {
	return m.MaxHP <= capture.HPLimit && m.HP >= 1 && m.HP <= m.MaxHP && m.Status.Valid() && m.Patience >= 0 && m.Patience <= generous
}

// Odds are the odds of a ball at an Adventure's meeting, for the label and the
// roll alike. They are zero for an unknown ball or a Safari's meeting.
func (g Game) Odds(meeting Meeting, ball capture.Ball) capture.Odds {
	odds, _ := capture.Attempt{
		MaxHP:     meeting.MaxHP,
		HP:        meeting.HP,
		Rate:      g.Dex.At(meeting.Entry).AdventureRate(),
		Ball:      ball,
		Status:    meeting.Status,
		Criticals: true,
	}.Odds()
	return odds
}

func (adventureRules) chance(g Game, meeting Meeting, ball capture.Ball) Chance {
	return g.Odds(meeting, ball).Catch()
}

func (adventureRules) rollThrow(d *draft, ball capture.Ball) capture.Outcome {
	return d.Odds(*d.Meeting, ball).Throw(d.roll)
}

func checkWeaken(g Game, move Move) error {
	if g.Meeting != nil && g.Meeting.HP == 1 {
		return refusal.Newf(refusal.NotNow, "It is already at 1 HP.")
	}
	return checkMeeting(g, move)
}

func checkLull(g Game, move Move) error {
	if g.Meeting != nil && g.Meeting.Status == capture.Asleep {
		return refusal.Newf(refusal.NotNow, "It is already asleep.")
	}
	return checkMeeting(g, move)
}

func (d *draft) weaken(Move) {
	*d.Meeting = d.Meeting.Weakened()
	d.Meeting.Handled = true
	d.record(Event{Kind: EventWeakened, Entry: d.Meeting.Entry, HP: d.Meeting.HP})
	d.mayFlee(Weaken)
}

func (d *draft) lull(Move) {
	*d.Meeting = d.Meeting.Lulled()
	d.Meeting.Handled = true
	d.record(Event{Kind: EventLulled, Entry: d.Meeting.Entry})
	d.mayFlee(Lull)
}

func (d *draft) leave(Move) {
	if d.Meeting != nil {
		d.endMeeting(EventLeft)
	}
}

func scareAfterMiss(d *draft, t throw) {
	if !t.caught {
		d.mayFlee(Throw)
	}
}

func (d *draft) mayFlee(after Action) {
	n := d.FleeOneIn(after)
	d.Meeting.Startled = true
	switch {
	case d.Meeting.OnTrail():
		d.tryPatience()
	case n > 0 && d.oneIn(n):
		d.endMeeting(EventFled)
	}
}
