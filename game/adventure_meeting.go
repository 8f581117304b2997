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

// Weakening is what a Weaken with Repeat does: how many Weakens it stands for, and the meeting
// after them. It stops at a tenth of the HP, or when one more would not pay or would use up the last action on a trail.
func (g Game) Weakening(m Meeting) (times int, after Meeting) {
	times, after = 1, m.After(Weaken)
	for 10*after.HP > m.MaxHP && (!m.OnTrail() || times+1 < m.Patience) && g.WeakenPays(after) {
		times, after = times+1, after.After(Weaken)
	}
	return times, after
}

// WeakenPays reports whether one Weaken adds more to a Poké Ball's chance than it risks.
func (g Game) WeakenPays(m Meeting) bool {
	chance := func(m Meeting) float64 { return g.Odds(m, capture.Poke).Catch().Float() }
	return g.Stays(m, Weaken)*chance(m.After(Weaken)) > chance(m)
}

// Stays is the chance that the creature does not flee after an action.
func (g Game) Stays(m Meeting, action Action) float64 {
	if n := g.FleeOneIn(m, action); n > 0 {
		return 1 - 1/float64(n)
	}
	return 1
}

func (u *update) weaken(move Move) {
	times := 1
	if move.Repeat {
		times, _ = u.Weakening(*u.Meeting)
	}
	for ; times > 0 && u.Meeting != nil; times-- {
		*u.Meeting = u.Meeting.After(Weaken)
		u.events = u.events[:0] // only the last HP is told
		u.record(Event{Kind: EventWeakened, Entry: u.Meeting.Entry, HP: u.Meeting.HP})
		u.mayFlee(Weaken)
	}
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
	n := u.FleeOneIn(*u.Meeting, after)
	u.Meeting.Startled = true
	switch {
	case u.Meeting.OnTrail():
		u.usePatience()
	case n > 0 && u.oneIn(n):
		u.endMeeting(EventFled)
	}
}
