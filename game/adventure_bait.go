package game

import (
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

func checkBait(g Game, habitat dex.Habitat) error {
	switch {
	case g.Adventure == nil:
		return refusal.Newf(refusal.NotNow, "Bait belongs to Adventure, and this game is a %s.", g.Mode.Name())
	case g.Missing(habitat) == 0:
		return refusal.Newf(refusal.NotNow, "Nothing is missing there, so bait would be wasted.")
	}
	return g.Adventure.Stores.canPay(g.BaitPrice())
}

// meetAtBait leaves the run of repeats alone, so bait never uses up a guarantee.
func (d *draft) meetAtBait(habitat dex.Habitat) Meeting {
	price := d.BaitPrice()
	d.Adventure.Stores = d.Adventure.Stores.minus(price)
	d.record(Event{Kind: EventBaited, Crops: price})
	dice := d.diceFor("bait", d.Totals.Seen)
	return d.wild(d.drawUncaught(d.Dex.In(habitat), dice), dice).Lulled()
}
