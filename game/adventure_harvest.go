package game

import (
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

const maxStore = 999_999

// Crops is an amount of what the fields give.
type Crops struct {
	Rice    int `json:"rice,omitempty"`
	Berries int `json:"berries,omitempty"`
}

// Message names the crops that there are, as in "30 rice and 1 berry".
func (c Crops) Message() message.Message {
	rice, berries := message.New("crops.rice", message.Grouped("Count", c.Rice)), message.New("crops.berries", message.Grouped("Count", c.Berries))
	switch {
	case c.Berries == 0:
		return rice
	case c.Rice == 0:
		return berries
	}
	return message.New("crops.both", message.Nested("Rice", rice), message.Nested("Berries", berries))
}

func (c Crops) plus(more Crops) Crops {
	return Crops{min(c.Rice+more.Rice, maxStore), min(c.Berries+more.Berries, maxStore)}
}

func (c Crops) minus(less Crops) Crops { return Crops{c.Rice - less.Rice, c.Berries - less.Berries} }

func (c Crops) canPay(price Crops) error {
	if short := (Crops{max(0, price.Rice-c.Rice), max(0, price.Berries-c.Berries)}); short != (Crops{}) {
		return refusal.New(refusal.NoStock, "crops.short", message.Nested("Price", price.Message()), message.Nested("Short", short.Message()))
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

func berriesPicked(properties []farm.Property) (berries int) {
	for _, p := range properties {
		berries += p.AtWork(farm.Employee, 0)
	}
	return berries
}

func (u *update) storeHarvest(ledger farm.Ledger, berries int) {
	var income farm.Money
	for _, reward := range ledger.Rewards {
		if reward.Kind == farm.Farmland {
			income += reward.Amount + reward.Helper
		}
	}
	if harvest := (Crops{u.riceFor(income), berries}); harvest != (Crops{}) {
		u.Adventure.Stores = u.Adventure.Stores.plus(harvest)
		u.record(Event{Kind: EventHarvested, Crops: harvest})
	}
}
