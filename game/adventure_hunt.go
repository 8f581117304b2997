package game

import (
	"maps"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// A meeting's draw depends on this list's length and order, so it never changes.
var wildStatuses = [5]capture.Status{capture.Asleep, capture.Frozen, capture.Paralysed, capture.Poisoned, capture.Burned}

// Missing counts the entries of a habitat that are not yet caught.
func (g Game) Missing(habitat dex.Habitat) int {
	return g.Dex.In(habitat).Members().CountWithout(g.Caught)
}

func (adventureRules) checkHunt(g Game, move Move) error {
	switch {
	case g.Dex.In(move.Habitat).Len() == 0:
		return refusal.Newf(refusal.BadInput, "Nothing in this Pokédex lives in the %s.", move.Habitat.Name())
	case g.Adventure.HuntsLeft == 0:
		return refusal.Newf(refusal.NoStock, "No hunts are left today. End the day to get more.")
	}
	return nil
}

func (adventureRules) meet(d *draft, move Move) Meeting {
	d.leave(move)
	// A kind that runs out stays in the bag until the next meeting, so that its button stays put.
	maps.DeleteFunc(d.Bag, func(_ capture.Ball, count int) bool { return count == 0 })
	d.Adventure.HuntsLeft--
	return d.meetIn(move.Habitat)
}

func (d *draft) meetIn(habitat dex.Habitat) Meeting {
	var entry int
	if d.Adventure.Repeats >= RepeatsBeforeNew && d.Missing(habitat) > 0 {
		entry = d.drawUncaught(d.Dex.In(habitat))
	} else {
		entry = d.draw(d.Dex.In(habitat))
	}
	if d.Caught.Has(entry) {
		d.Adventure.Repeats++
	} else {
		d.Adventure.Repeats = 0
	}
	maxHP := MaxHP(d.Dex.At(entry))
	meeting := Meeting{Entry: entry, MaxHP: maxHP, HP: maxHP - d.roll.IntN(maxHP/2+1)}
	if d.oneIn(StatusOneIn) {
		meeting.Status = wildStatuses[d.roll.IntN(len(wildStatuses))]
	}
	return meeting
}

// draw keeps a caught entry only one time in UncaughtWeight, which weights the
// uncaught exactly without a table that changes as the game goes on.
func (d *draft) draw(population *dex.Population) int {
	for {
		entry := population.Pick(d.roll.IntN(population.TotalWeight()))
		if !d.Caught.Has(entry) || d.oneIn(UncaughtWeight) {
			return entry
		}
	}
}

// drawUncaught redraws while that is quick, then walks the few that are left.
// Both ways give each uncaught entry the same chance.
func (d *draft) drawUncaught(population *dex.Population) int {
	const redraws = 32
	for range redraws {
		if entry := population.Pick(d.roll.IntN(population.TotalWeight())); !d.Caught.Has(entry) {
			return entry
		}
	}
	chosen, total := 0, 0
	for entry := range population.Members().Without(d.Caught) {
		weight := d.Dex.At(entry).Weight()
		if total += weight; d.roll.IntN(total) < weight {
			chosen = entry
		}
	}
	return chosen
}
