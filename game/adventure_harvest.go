package game

import (
	"errors"

	"github.com/dustin/go-humanize"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/refusal"
)

const maxStore = 999_999

// Crops is an amount of what the fields give.
type Crops struct {
	Rice    int `json:"rice,omitempty"`
	Berries int `json:"berries,omitempty"`
}

// String writes the crops that there are, as in "30 rice and 1 berry".
func (c Crops) String() string {
	rice, berries := humanize.Comma(int64(c.Rice))+" rice", humanize.Comma(int64(c.Berries))+" berries"
	if c.Berries == 1 {
		berries = "1 berry"
	}
	switch {
	case c.Berries == 0:
		return rice
	case c.Rice == 0:
		return berries
	}
	return rice + " and " + berries
}

func (c Crops) plus(more Crops) Crops {
	return Crops{min(c.Rice+more.Rice, maxStore), min(c.Berries+more.Berries, maxStore)}
}

func (c Crops) minus(less Crops) Crops { return Crops{c.Rice - less.Rice, c.Berries - less.Berries} }

func (c Crops) canPay(price Crops) error {
	if short := (Crops{max(0, price.Rice-c.Rice), max(0, price.Berries-c.Berries)}); short != (Crops{}) {
		return refusal.Newf(refusal.NoStock, "That takes %s, and you are %s short.", price, short)
	}
	return nil
}

func (c Crops) validate(Game) error {
	if min(c.Rice, c.Berries) < 0 || max(c.Rice, c.Berries) > maxStore {
		return errors.New("the store of rice or berries is out of range")
	}
	return nil
}

// Harvest is the least and the most that these properties will yield tonight.
func (g Game) Harvest(properties ...farm.Property) (least, most Crops) {
	var income farm.Range
	for _, p := range properties {
		if p.Kind == farm.Farmland {
			span := p.Income()
			income.Min, income.Max = income.Min+span.Min, income.Max+span.Max
		}
	}
	berries := berriesPicked(properties)
	return Crops{g.riceFor(income.Min), berries}, Crops{g.riceFor(income.Max), berries}
}

func berriesPicked(properties []farm.Property) int {
	berries := 0
	for _, p := range properties {
		for _, w := range p.Workers {
			if w.Kind == farm.Employee && w.Working() {
				berries++
			}
		}
	}
	return berries
}

func pickBerries(d *draft, n *night) { n.berries = berriesPicked(d.Adventure.Farm.Properties) }

func storeHarvest(d *draft, n *night) {
	if n.ledger.Bankrupt {
		d.Adventure.Stores = Crops{}
		return
	}
	var income farm.Money
	for _, reward := range n.ledger.Rewards {
		if reward.Kind == farm.Farmland {
			income += reward.Amount + reward.Helper
		}
	}
	if harvest := (Crops{d.riceFor(income), n.berries}); harvest != (Crops{}) {
		d.Adventure.Stores = d.Adventure.Stores.plus(harvest)
		d.record(Event{Kind: EventHarvested, Crops: harvest})
	}
}
