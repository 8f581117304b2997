package game

func askQuit(Game, Move) string {
	return "Quit this game? It ends for good, with the final statistics. To take a break, just close the page: every move is saved."
}

func (p *play) quit(Move) {
	p.Meeting, p.Over = nil, true
	p.record(Event{Kind: EventQuit})
}
