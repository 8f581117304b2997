package farm

// Forecast is what ending a day will bring.
type Forecast struct {
	Income     Range // helpers included
	Salaries   Money
	Dying      int
	Restocking Money // what it costs to replace those on properties that are kept stocked
}

// Forecast looks at the end of today.
func (f Farm) Forecast() Forecast { return f.forecastIn(0) }

// RisksBankruptcy reports whether ending today could leave the farm in debt.
func (f Farm) RisksBankruptcy() bool {
	forecast := f.forecastIn(0)
	return f.Money+forecast.Income.Min < forecast.Salaries
}

// Reserve is the money to keep so that the next few days' salaries and
// restocking are paid however the rewards fall.
func (f Farm) Reserve() Money {
	const daysAhead = 3
	var balance, lowest Money
	for day := range daysAhead {
		forecast := f.forecastIn(day)
		balance += forecast.Income.Min - forecast.Salaries - forecast.Restocking
		lowest = min(lowest, balance)
	}
	return -lowest
}

func (f Farm) forecastIn(days int) Forecast {
	var forecast Forecast
	for _, p := range f.Properties {
		income := p.incomeIn(days)
		forecast.Income.Min += income.Min
		forecast.Income.Max += income.Max
		for _, w := range p.Workers {
			rules := w.Kind.rules()
			forecast.Salaries += rules.Salary
			if !rules.diesAt(w.Age + days) {
				continue
			}
			forecast.Dying++
			if p.KeepStocked {
				forecast.Restocking += rules.Price
			}
		}
	}
	return forecast
}

// DyingTonight counts the property's animals whose last day this is.
func (p Property) DyingTonight() int {
	return count(p.Workers, func(w Worker) bool { return w.Kind.rules().diesAt(w.Age) })
}

// DailyProfit is what the property clears on an average day, in dollars: after
// rest days, salaries and the price of replacing its animals.
func (p Property) DailyProfit() float64 {
	days := p.Kind.rules().rotaDays
	var twiceRewards Money
	for day := range days {
		reward := p.rewardIn(day)
		twiceRewards += reward.Min + reward.Max
	}
	profit := float64(twiceRewards) / float64(2*days)
	if p.Helper != nil {
		profit *= 1 + float64(p.Helper.Percent)/100
	}
	for _, w := range p.Workers {
		rules := w.Kind.rules()
		profit -= float64(rules.Salary)
		if rules.Lifespan > 0 {
			profit -= float64(rules.Price) / float64(rules.Lifespan+1)
		}
	}
	return profit
}

// GainFromHiring is what one more worker of each kind given would add to DailyProfit.
func (p Property) GainFromHiring(kinds ...WorkerKind) float64 {
	staffed := p
	for _, kind := range kinds {
		staffed = staffed.withHired(kind, p.At)
	}
	return staffed.DailyProfit() - p.DailyProfit()
}

// GainFromUpgrade is what so many more levels would add to DailyProfit.
func (p Property) GainFromUpgrade(levels int) float64 {
	upgraded := p
	upgraded.Level += levels
	return upgraded.DailyProfit() - p.DailyProfit()
}
