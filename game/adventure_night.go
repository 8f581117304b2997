package game

import (
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// chartedDays bounds MoneyByDay, so that a save does not grow with the game.
const chartedDays = 60

func (u *update) endDay(move Move) { u.passNight(move.Action == Bankrupt) }

func (u *update) skipAhead(Move) {
	for day := 1; ; day++ {
		switch ledger := u.passNight(false); {
		case ledger.Bankrupt || day == MaxSkippedDays:
			return
		case ledger.Died > ledger.Replaced:
			u.record(Event{Kind: EventStoppedForCows})
			return
		case u.Adventure.Farm.RisksBankruptcy():
			u.record(Event{Kind: EventStoppedForRisk})
			return
		}
	}
}

// passNight ends one day and begins the next.
func (u *update) passNight(declaredBankrupt bool) (ledger farm.Ledger) {
	a := u.Adventure
	u.leave(Move{})
	// These follow from who was in work today, so they come before the workers age.
	a.HuntsLeft = u.HuntsTomorrow()
	berries := u.BestHarvest().Berries
	if declaredBankrupt {
		a.Farm, ledger = farm.New(), farm.Ledger{Bankrupt: true}
	} else {
		a.Farm, ledger = a.Farm.EndDay(u.roll)
		u.record(Event{Kind: EventDayEnded, Ledger: new(ledger), Finds: a.Today})
	}
	if ledger.Bankrupt {
		a.Bankruptcies++
		a.Stores, a.ShopOpens = Crops{}, a.Day+1+ShopClosedDays
		u.record(Event{Kind: EventBankrupt, ShopOpens: a.ShopOpens, Finds: a.Today})
	} else {
		u.storeHarvest(ledger, berries)
	}
	a.Day, a.Today = a.Day+1, Finds{}
	a.MoneyByDay = append(a.MoneyByDay[max(0, len(a.MoneyByDay)+1-chartedDays):], a.Farm.Money)
	u.postRequests()
	return ledger
}

// LastNight says what went wrong in the last night of the last move. It is zero if nothing did.
func (g Game) LastNight() message.Message {
	for _, kind := range []EventKind{EventBankrupt, EventStoppedForCows, EventStoppedForRisk} {
		if event, happened := g.LastEvent(kind); happened {
			return event.Message(g.Dex)
		}
	}
	if ended, happened := g.LastEvent(EventDayEnded); happened && ended.Ledger.Died > ended.Ledger.Replaced {
		return message.New("night.cows-lost", message.Count(ended.Ledger.Died-ended.Ledger.Replaced))
	}
	return message.Message{}
}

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

// Plus is the sum of both.
func (c Crops) Plus(more Crops) Crops {
	return Crops{min(c.Rice+more.Rice, maxStore), min(c.Berries+more.Berries, maxStore)}
}

func (c Crops) minus(less Crops) Crops { return Crops{c.Rice - less.Rice, c.Berries - less.Berries} }

func (c Crops) canPay(price Crops) error {
	if short := (Crops{max(0, price.Rice-c.Rice), max(0, price.Berries-c.Berries)}); short != (Crops{}) {
		return refusal.New(refusal.NoStock, "crops.short", message.Nested("Price", price.Message()), message.Nested("Short", short.Message()))
	}
	return nil
}

// BestHarvest is the most that the fields can yield tonight.
func (g Game) BestHarvest() Crops {
	var income farm.Money
	berries := 0
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Farmland {
			income += p.Income().Max
			berries += p.AtWork(farm.Employee, 0)
		}
	}
	return Crops{g.riceFor(income), berries}
}

func (u *update) storeHarvest(ledger farm.Ledger, berries int) {
	var income farm.Money
	for _, reward := range ledger.Rewards {
		if reward.Kind == farm.Farmland {
			income += reward.Amount + reward.Helper
		}
	}
	if harvest := (Crops{u.riceFor(income), berries}); harvest != (Crops{}) {
		u.Adventure.Stores = u.Adventure.Stores.Plus(harvest)
		u.record(Event{Kind: EventHarvested, Crops: harvest})
	}
}
