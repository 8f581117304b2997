package game

// MaxJournalLines is how much of a game's journal is kept.
const MaxJournalLines = 500

// JournalLine tells one move.
type JournalLine struct {
	Turn int    `json:"turn"`
	Day  int    `json:"day,omitempty"` // 0 in Safari
	Text string `json:"text"`
}

// LastLine tells the last move. Before the first, it is the zero line.
func (g Game) LastLine() JournalLine {
	line := JournalLine{Turn: g.Turn}
	if g.Last == nil {
		return line
	}
	for i, event := range g.Last.Events {
		if i == 0 {
			line.Day = event.Day
		} else {
			line.Text += " "
		}
		line.Text += event.Text(g.Dex)
	}
	return line
}
