package game

import (
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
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
	berries := berriesPicked(a.Farm.Properties)
	if declaredBankrupt {
		a.Farm, ledger = farm.New(), farm.Ledger{Bankrupt: true}
	} else {
		a.Farm, ledger = a.Farm.EndDay(u.roll)
		u.record(Event{Kind: EventDayEnded, Ledger: new(ledger)})
	}
	if ledger.Bankrupt {
		a.Bankruptcies++
		a.Stores, a.ShopOpens = Crops{}, a.Day+1+ShopClosedDays
		u.record(Event{Kind: EventBankrupt, ShopOpens: a.ShopOpens})
	} else {
		u.storeHarvest(ledger, berries)
	}
	a.Day++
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
