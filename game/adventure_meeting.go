package game

import (
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// After is the meeting after a Weaken or a Lull, if the creature stays.
func (m Meeting) After(tactic Action) Meeting {
	m.Startled, m.Handled = true, true
	if tactic == Lull {
		m.Status = capture.Asleep
	} else {
		m.HP = max(1, m.HP/4)
	}
	return m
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

func (adventureRules) rollThrow(u *update, ball capture.Ball) capture.Outcome {
	return u.Odds(*u.Meeting, ball).Throw(u.roll)
}

func checkWeaken(g Game, move Move) error {
	if g.Meeting != nil && g.Meeting.HP == 1 {
		return refusal.New(refusal.NotNow, "meeting.lowest-hp")
	}
	return checkMeeting(g, move)
}

func checkLull(g Game, move Move) error {
	if g.Meeting != nil && g.Meeting.Status == capture.Asleep {
		return refusal.New(refusal.NotNow, "meeting.asleep")
	}
	return checkMeeting(g, move)
}

func (u *update) weaken(Move) {
	*u.Meeting = u.Meeting.After(Weaken)
	u.record(Event{Kind: EventWeakened, Entry: u.Meeting.Entry, HP: u.Meeting.HP})
	u.mayFlee(Weaken)
}

func (u *update) lull(Move) {
	*u.Meeting = u.Meeting.After(Lull)
	u.record(Event{Kind: EventLulled, Entry: u.Meeting.Entry})
	u.mayFlee(Lull)
}

func (u *update) leave(Move) {
	if u.Meeting != nil {
		u.endMeeting(EventLeft)
	}
}

func (u *update) mayFlee(after Action) {
	n := u.FleeOneIn(after)
	u.Meeting.Startled = true
	switch {
	case u.Meeting.OnTrail():
		u.usePatience()
	case n > 0 && u.oneIn(n):
		u.endMeeting(EventFled)
	}
}
