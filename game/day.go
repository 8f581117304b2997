package game

import (
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game/farm"
)

// chartedDays bounds MoneyByDay, so that a save does not grow with the game.
const chartedDays = 60

func bankruptcyTerms() string {
	return fmt.Sprintf("Bankruptcy clears the map, sets your money to %s and closes the shop for %d days. Your Pokédex and balls stay.",
		farm.StartingMoney, ShopClosedDays)
}

func askEndDay(g Game, _ Move) string {
	f := g.Adventure.Farm
	if !f.RisksBankruptcy() {
		return ""
	}
	forecast := f.Forecast()
	return fmt.Sprintf("End the day and risk bankruptcy? You have %s, the income is %s and salaries are %s. %s",
		f.Money, forecast.Income, forecast.Salaries, bankruptcyTerms())
}

func askBankrupt(Game, Move) string {
	return "Declare bankruptcy and end the day? " + bankruptcyTerms()
}

func (p *play) endDay(Move) { p.passDay() }

func (p *play) skipAhead(Move) {
	for day := 1; ; day++ {
		ledger := p.passDay()
		switch {
		case ledger.Bankrupt || day == MaxSkippedDays:
			return
		case ledger.Died > ledger.Replaced:
			p.record(Event{Kind: EventStoppedForCows})
			return
		case p.Adventure.Farm.RisksBankruptcy():
			p.record(Event{Kind: EventStoppedForRisk})
			return
		}
	}
}

func (p *play) passDay() farm.Ledger {
	p.leave(Move{})
	hunts := p.HuntsTomorrow()
	var ledger farm.Ledger
	p.Adventure.Farm, ledger = p.Adventure.Farm.EndDay(p.roll)
	p.record(Event{Kind: EventDayEnded, Ledger: &ledger})
	if ledger.Bankrupt {
		p.countBankruptcy()
	}
	p.startDay(hunts)
	return ledger
}

func (p *play) declareBankruptcy(move Move) {
	p.leave(move)
	hunts := p.HuntsTomorrow()
	p.Adventure.Farm = farm.New()
	p.countBankruptcy()
	p.startDay(hunts)
}

func (p *play) countBankruptcy() {
	a := p.Adventure
	a.Bankruptcies++
	a.ShopOpens = a.Day + 1 + ShopClosedDays
	p.record(Event{Kind: EventBankrupt, ShopOpens: a.ShopOpens})
}

func (p *play) startDay(hunts int) {
	a := p.Adventure
	a.Day++
	a.HuntsLeft = hunts
	kept := a.MoneyByDay[max(0, len(a.MoneyByDay)+1-chartedDays):]
	a.MoneyByDay = append(slices.Clip(kept), a.Farm.Money)
}
