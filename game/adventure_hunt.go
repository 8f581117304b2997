package game

import (
	"maps"
	"math/rand/v2"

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
	if g.Dex.In(move.Habitat).Len() == 0 {
		return refusal.Newf(refusal.BadInput, "Nothing in this Pokédex lives in the %s.", move.Habitat.Name())
	}
	return checkHuntsLeft(g)
}

func checkHuntsLeft(g Game) error {
	if g.Adventure.HuntsLeft == 0 {
		return refusal.Newf(refusal.NoStock, "No hunts are left today. End the day to get more.")
	}
	return nil
}

func (adventureRules) meet(d *draft, move Move) Meeting {
	d.setOut()
	if move.Bait {
		return d.meetAtBait(move.Habitat)
	}
	return d.meetIn(move.Habitat)
}

// setOut spends a hunt.
func (d *draft) setOut() {
	d.leave(Move{})
	// A kind that runs out stays in the bag until the next meeting, so that its button stays put.
	maps.DeleteFunc(d.Bag, func(_ capture.Ball, count int) bool { return count == 0 })
	d.Adventure.HuntsLeft--
}

func (d *draft) meetIn(habitat dex.Habitat) Meeting {
	var entry int
	if d.Adventure.Repeats >= RepeatsBeforeNew && d.Missing(habitat) > 0 {
		entry = d.drawUncaught(d.Dex.In(habitat), d.roll)
	} else {
		entry = d.draw(d.Dex.In(habitat), d.roll)
	}
	if d.Caught.Has(entry) {
		d.Adventure.Repeats++
	} else {
		d.Adventure.Repeats = 0
	}
	meeting := d.wild(entry, d.roll)
	if d.oneIn(StatusOneIn) {
		meeting.Status = wildStatuses[d.roll.IntN(len(wildStatuses))]
	}
	return meeting
}

// wild is a creature with half to all of its HP.
func (g Game) wild(entry int, dice *rand.Rand) Meeting {
	maxHP := MaxHP(g.Dex.At(entry))
	return Meeting{Entry: entry, MaxHP: maxHP, HP: maxHP - dice.IntN(maxHP/2+1)}
}

func pick(population *dex.Population, dice *rand.Rand) int {
	return population.Pick(dice.IntN(population.TotalWeight()))
}

// draw keeps a caught entry only one time in UncaughtWeight, which weights the
// uncaught exactly without a table that changes as the game goes on.
func (g Game) draw(population *dex.Population, dice *rand.Rand) int {
	for {
		if entry := pick(population, dice); !g.Caught.Has(entry) || dice.IntN(UncaughtWeight) == 0 {
			return entry
		}
	}
}

// drawUncaught redraws while that is quick, then walks the few that are left.
// Both ways give each uncaught entry the same chance.
func (g Game) drawUncaught(population *dex.Population, dice *rand.Rand) int {
	const redraws = 32
	for range redraws {
		if entry := pick(population, dice); !g.Caught.Has(entry) {
			return entry
		}
	}
	chosen, total := 0, 0
	for entry := range population.Members().Without(g.Caught) {
		weight := g.Dex.At(entry).Weight()
		if total += weight; dice.IntN(total) < weight {
			chosen = entry
		}
	}
	return chosen
}
