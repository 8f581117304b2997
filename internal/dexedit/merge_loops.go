package dexedit

import (
	"cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// breakLoops asks about each family in which edited links and the file's together go round in a circle.
func (m Merge) breakLoops(trios []trio, settled []*dex.Species, merged *Merged) {
	for isDone := false; !isDone; { // a link that was put back may close another loop
		isDone = true
		reachedFrom := make([]int, len(trios)) // counted from 1
		for start := range trios {
			at := start
			for ; at >= 0 && settled[at] != nil && reachedFrom[at] == 0; at = settled[at].EvolvesFrom - 1 {
				reachedFrom[at] = start + 1
			}
			if at >= 0 && reachedFrom[at] == start+1 {
				isDone = false
				m.breakLoop(at, trios, settled, merged)
			}
		}
	}
}

// breakLoop has one side's link give way to the other's. Neither side has a loop of its own, so each has a link in this one.
func (m Merge) breakLoop(first int, trios []trio, settled []*dex.Species, merged *Merged) {
	linkOf := func(s *dex.Species) int { return cmp.Or(s, &dex.Species{}).EvolvesFrom }
	edited, filed := first, first
	for at := settled[first].EvolvesFrom - 1; at != first; at = settled[at].EvolvesFrom - 1 {
		if link := settled[at].EvolvesFrom; link != linkOf(trios[at].next) {
			edited = at
		} else if link != linkOf(trios[at].mine) {
			filed = at
		}
	}
	shown := func(at int) message.Message {
		return message.New("edit.choice.evolves", message.Text("Name", settled[at].Label()), message.Text("Earlier", settled[settled[at].EvolvesFrom-1].Label()))
	}
	loser, other := filed, trios[filed].mine
	if m.ask(edited, trios[edited], Conflict{Key: "loop", Field: message.New("edit.field.loop"), Mine: shown(edited), File: shown(filed)}, merged) {
		loser, other = edited, trios[edited].next
	}
	if settled[loser].EvolvesFrom = linkOf(other); trios[loser].gaveWay { // or two answers could undo each other for ever
		settled[loser].EvolvesFrom = dex.NoEarlierStage
	}
	trios[loser].gaveWay = true
}
