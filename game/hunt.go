package game

import (
	"maps"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

func checkHunt(g Game, move Move) error {
	switch {
	case move.Habitat != dex.Anywhere && !slices.Contains(dex.Habitats(), move.Habitat):
		return refusal.Newf(refusal.BadInput, "There is no habitat called %.40q.", move.Habitat)
	case g.Mode == Safari && move.Habitat != dex.Anywhere:
		return refusal.Newf(refusal.BadInput, "A Safari has no habitats: every entry is equally likely.")
	case g.Mode == Safari && g.Meeting != nil:
		return refusal.Newf(refusal.NotNow, "%s is still waiting. Throw a ball first.", g.Dex.At(g.Meeting.Entry).Label())
	case g.Mode == Safari:
		return nil
	case g.Dex.In(move.Habitat).Len() == 0:
		return refusal.Newf(refusal.BadInput, "Nothing in this Pokédex lives in the %s.", move.Habitat.Name())
	case g.Adventure.HuntsLeft == 0:
		return refusal.Newf(refusal.NoStock, "No hunts are left today. End the day to get more.")
	}
	return nil
}

func (p *play) hunt(move Move) {
	if p.Mode == Safari {
		p.Meeting = &Meeting{Entry: p.roll.IntN(p.Dex.Len())}
	} else {
		p.leave(move)
		// A kind that runs out stays in the bag until the next meeting, so that its button stays put.
		maps.DeleteFunc(p.Bag, func(_ capture.Ball, count int) bool { return count == 0 })
		p.Adventure.HuntsLeft--
		p.Meeting = p.meetIn(move.Habitat)
	}
	p.Totals.Seen++
	p.record(Event{Kind: EventMet, Entry: p.Meeting.Entry, New: !p.Caught.Has(p.Meeting.Entry)})
}

func (p *play) meetIn(habitat dex.Habitat) *Meeting {
	var entry int
	if p.Adventure.Repeats >= RepeatsBeforeNew && p.Missing(habitat) > 0 {
		entry = p.drawUncaught(p.Dex.In(habitat))
	} else {
		entry = p.draw(p.Dex.In(habitat))
	}
	if p.Caught.Has(entry) {
		p.Adventure.Repeats++
	} else {
		p.Adventure.Repeats = 0
	}
	maxHP := MaxHP(p.Dex.At(entry))
	meeting := &Meeting{Entry: entry, MaxHP: maxHP, HP: maxHP - p.roll.IntN(maxHP/2+1)}
	if p.oneIn(StatusOneIn) {
		statuses := capture.Statuses()
		meeting.Status = statuses[p.roll.IntN(len(statuses))]
	}
	return meeting
}

// draw keeps a caught entry only one time in UncaughtWeight, which weights the
// uncaught exactly without a table that changes as the game goes on.
func (p *play) draw(population *dex.Population) int {
	for {
		entry := population.Pick(p.roll.IntN(population.TotalWeight()))
		if !p.Caught.Has(entry) || p.oneIn(UncaughtWeight) {
			return entry
		}
	}
}

// drawUncaught redraws while that is quick, then walks the few that are left.
// Both ways give each uncaught entry the same chance.
func (p *play) drawUncaught(population *dex.Population) int {
	const redraws = 32
	for range redraws {
		if entry := population.Pick(p.roll.IntN(population.TotalWeight())); !p.Caught.Has(entry) {
			return entry
		}
	}
	chosen, total := 0, 0
	for entry := range population.Members().Without(p.Caught) {
		weight := p.Dex.At(entry).Weight()
		if total += weight; p.roll.IntN(total) < weight {
			chosen = entry
		}
	}
	return chosen
}

func (p *play) oneIn(n int) bool { return p.roll.IntN(n) == 0 }
