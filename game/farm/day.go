package farm

import (
	"math/rand/v2"
	"slices"
)

// Ledger is the account of one day.
type Ledger struct {
	Rewards    []Reward `json:"rewards,omitempty"`
	Salaries   Money    `json:"salaries,omitempty"`
	Died       int      `json:"died,omitempty"`
	Replaced   int      `json:"replaced,omitempty"`
	Restocking Money    `json:"restocking,omitempty"`
	Bankrupt   bool     `json:"bankrupt,omitempty"`
}

// Reward is what one property paid, and what its helper added.
type Reward struct {
	Kind   PropertyKind `json:"kind"`
	At     Cell         `json:"at"`
	Amount Money        `json:"amount"`
	Helper Money        `json:"helper,omitempty"`
}

// Income is the sum of the rewards and the helpers' shares.
func (l Ledger) Income() Money {
	var total Money
	for _, reward := range l.Rewards {
		total += reward.Amount + reward.Helper
	}
	return total
}

// Net is the income less salaries and restocking.
func (l Ledger) Net() Money { return l.Income() - l.Salaries - l.Restocking }

// EndDay pays rewards, then salaries, then ages every worker and removes the
// dead. A farm in debt is then bankrupt and starts anew; any other restocks.
func (f Farm) EndDay(dice *rand.Rand) (Farm, Ledger) {
	var ledger Ledger
	for _, p := range f.Properties {
		span := p.Reward()
		amount := span.Min
		if span.Max > span.Min {
			amount += Money(dice.IntN(int(span.Max-span.Min) + 1))
		}
		ledger.Rewards = append(ledger.Rewards, Reward{Kind: p.Kind, At: p.At, Amount: amount, Helper: p.helperShare(amount)})
		ledger.Salaries += p.Salaries()
	}
	f = f.Earn(ledger.Net())
	if f.Money < 0 {
		ledger.Bankrupt = true
		return New(), ledger
	}
	f.Properties = slices.Clone(f.Properties)
	for i := range f.Properties {
		f.passNight(&f.Properties[i], &ledger)
	}
	return f, ledger
}

// passNight ages a property's workers and helper, and replaces the dead while money lasts.
func (f *Farm) passNight(p *Property, ledger *Ledger) {
	living := make([]Worker, 0, len(p.Workers))
	for _, w := range p.Workers {
		if !w.Kind.rules().diesAt(w.Age) {
			w.Age++
			living = append(living, w)
			continue
		}
		ledger.Died++
		if price := w.Kind.rules().Price; p.KeepStocked && price <= f.Money {
			f.Money -= price
			ledger.Replaced++
			ledger.Restocking += price
			living = append(living, Worker{Kind: w.Kind, At: w.At})
		}
	}
	p.Workers, p.DismissedToday = living, false
	if p.Helper != nil {
		older := *p.Helper
		older.Days++
		p.Helper = &older
	}
}

// Plus adds another day's account of the same properties.
func (l Ledger) Plus(day Ledger) Ledger {
	day.Rewards = slices.Clone(day.Rewards)
	for i, reward := range l.Rewards[:min(len(l.Rewards), len(day.Rewards))] {
		day.Rewards[i].Amount += reward.Amount
		day.Rewards[i].Helper += reward.Helper
	}
	return Ledger{day.Rewards, l.Salaries + day.Salaries, l.Died + day.Died, l.Replaced + day.Replaced, l.Restocking + day.Restocking, day.Bankrupt}
}
