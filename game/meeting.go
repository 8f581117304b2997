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

func checkMeeting(g Game, _ Move) error {
	if g.Meeting == nil {
		return refusal.Newf(refusal.NotNow, "There is nothing here. Hunt first.")
	}
	return nil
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

func (p *play) weaken(Move) {
	*p.Meeting = p.Meeting.Weakened()
	p.record(Event{Kind: EventWeakened, Entry: p.Meeting.Entry, HP: p.Meeting.HP})
	p.mayFlee(TacticFleeOneIn)
}

func (p *play) lull(Move) {
	*p.Meeting = p.Meeting.Lulled()
	p.record(Event{Kind: EventLulled, Entry: p.Meeting.Entry})
	p.mayFlee(TacticFleeOneIn)
}

func (p *play) leave(Move) {
	if p.Meeting != nil {
		p.endMeeting(EventLeft)
	}
}

func (p *play) mayFlee(oneIn int) {
	if p.oneIn(oneIn) {
		p.endMeeting(EventFled)
	}
}

func (p *play) endMeeting(how EventKind) {
	p.record(Event{Kind: how, Entry: p.Meeting.Entry})
	p.Meeting = nil
}
