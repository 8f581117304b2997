package game

import (
	"maps"
	"math/rand/v2"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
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
		return refusal.New(refusal.BadInput, "hunt.empty-habitat", message.Nested("Habitat", move.Habitat.Name()))
	}
	if err := checkHuntsLeft(g); err != nil || !move.Bait {
		return err
	}
	if g.Missing(move.Habitat) == 0 {
		return refusal.New(refusal.NotNow, "hunt.bait-wasted")
	}
	return g.Adventure.Stores.canPay(g.BaitPrice())
}

func checkHuntsLeft(g Game) error {
	if g.Adventure.HuntsLeft == 0 {
		return refusal.New(refusal.NoStock, "hunt.none-left")
	}
	return nil
}

func (adventureRules) meet(u *update, move Move) Meeting {
	u.spendHunt(Move{Action: Hunt, Habitat: move.Habitat, Bait: move.Bait})
	if move.Bait {
		return u.meetAtBait(move.Habitat)
	}
	return u.meetIn(move.Habitat)
}

func (u *update) spendHunt(how Move) {
	u.leave(Move{})
	// A kind that runs out stays in the bag until the next meeting, so that its button stays put.
	maps.DeleteFunc(u.Bag, func(_ capture.Ball, count int) bool { return count == 0 })
	u.Adventure.HuntsLeft--
	u.Adventure.LastHunt, u.Adventure.MoneyAtHunt = how, u.Adventure.Farm.Money
}

func (u *update) meetIn(habitat dex.Habitat) Meeting {
	var entry int
	if u.Adventure.Repeats >= RepeatsBeforeNew && u.Missing(habitat) > 0 {
		entry = u.drawUncaught(u.Dex.In(habitat), u.roll)
	} else {
		entry = u.draw(u.Dex.In(habitat), u.roll)
	}
	if u.Caught.Has(entry) {
		u.Adventure.Repeats++
	} else {
		u.Adventure.Repeats = 0
	}
	meeting := u.wild(entry, u.roll)
	if u.oneIn(StatusOneIn) {
		meeting.Status = wildStatuses[u.roll.IntN(len(wildStatuses))]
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

// meetAtBait leaves the run of repeats alone, so bait never uses up a guarantee.
func (u *update) meetAtBait(habitat dex.Habitat) Meeting {
	price := u.BaitPrice()
	u.Adventure.Stores = u.Adventure.Stores.minus(price)
	u.record(Event{Kind: EventBaited, Crops: price})
	dice := u.diceFor("bait", u.Totals.Seen)
	meeting := u.wild(u.drawUncaught(u.Dex.In(habitat), dice), dice)
	meeting.Status = capture.Asleep
	return meeting
}
