package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// MaxJournalLines is how much of a game's journal is kept.
const MaxJournalLines = 500

// JournalLine is one move. It is stored as its Events, and worded when it is read.
// A line from before that has only its Text. An export has both.
type JournalLine struct {
	Turn   int     `json:"turn"`
	Day    int     `json:"day,omitempty"` // 0 in Safari
	Text   string  `json:"text"`
	Events []Event `json:"events,omitempty"`
}

// JournalLine is the last move's line. Before the first move it has no events.
func (s State) JournalLine() JournalLine {
	if s.Last == nil {
		return JournalLine{}
	}
	events := slices.Clone(s.Last.Events)
	for i, e := range events {
		if e.Kind == EventDayEnded { // each property's reward would make the line ten times as large
			ledger := *e.Ledger
			ledger.Rewards = nil
			events[i].Ledger, events[i].Money = &ledger, e.Ledger.Income()
		}
	}
	return JournalLine{Turn: s.Turn, Day: events[0].Day, Events: events}
}

// Message tells the line.
func (l JournalLine) Message(d *dex.Dex) message.Message {
	if len(l.Events) == 0 {
		return message.Verbatim(l.Text)
	}
	if len(l.Events) > 1 && l.Events[0].Kind == EventClaimed {
		var pay []message.Message
		for _, e := range l.Events {
			pay = append(pay, e.Request.Pay.Message())
		}
		return message.New("event.claimed-all", message.Nested("Pay", pay...))
	}
	sentences := make([]message.Message, len(l.Events))
	for i, e := range l.Events {
		sentences[i] = e.Message(d)
	}
	return message.Join(sentences...)
}
