package coach

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/words"
)

const (
	firstPairs    = 2    // Feeders and Cows that a new Cattlefarm starts with
	longestReturn = 15.0 // days that an investment may take to pay for itself
)

// Warning says what is unwise about a move that is allowed, or "" if nothing.
func Warning(g game.Game, move game.Move) string {
	if move.Action != game.Build || g.Check(move) != nil || hasCattleAtWork(g.Adventure.Farm) {
		return ""
	}
	after, _ := g.Adventure.Farm.Build(move.Property, move.At)
	needed := stillToPay(after, firstPairs)
	if after.Money >= needed {
		return ""
	}
	return fmt.Sprintf("This leaves %s, and a first Cattlefarm with two Feeders and two Cows still needs %s.", after.Money, needed)
}

func pairPrice() farm.Money { return farm.Feeder.Rules().Price + farm.Cow.Rules().Price }

// stillToPay is the least that it costs to have a Cattlefarm with so many Feeders and Cows.
func stillToPay(f farm.Farm, pairs int) farm.Money {
	least := farm.Cattlefarm.Rules().Price + farm.Money(pairs)*pairPrice()
	for _, p := range f.Properties {
		if p.Kind == farm.Cattlefarm {
			short := func(kind farm.WorkerKind) farm.Money {
				return farm.Money(max(0, pairs-p.Count(kind))) * kind.Rules().Price
			}
			least = min(least, short(farm.Feeder)+short(farm.Cow))
		}
	}
	return least
}

func hasCattleAtWork(f farm.Farm) bool {
	for _, p := range f.Properties {
		if p.Count(farm.Feeder) > 0 && p.Count(farm.Cow) > 0 {
			return true
		}
	}
	return false
}

// offer gives the advice if its move is allowed and leaves the next days' bills paid.
func offer(g game.Game, advice Advice) (Advice, bool) {
	after, _, err := g.Play(advice.Move)
	if err != nil {
		return Advice{}, false
	}
	f := after.Adventure.Farm
	return advice, f.Money >= f.Reserve()
}

func offerBuild(g game.Game, kind farm.PropertyKind, text string) (Advice, bool) {
	site, found := siteFor(g.Adventure.Farm, kind)
	if !found {
		return Advice{}, false
	}
	rules := kind.Rules()
	return offer(g, Advice{
		Text:  text,
		Label: fmt.Sprintf("Build %s, %s", rules.Name, rules.Price),
		Move:  game.Move{Action: game.Build, Property: kind, At: site},
	})
}

func hiring(p farm.Property, kind farm.WorkerKind, quantity int, text string) Advice {
	rules := kind.Rules()
	return Advice{
		Text:  text,
		Label: fmt.Sprintf("Hire %s, %s", words.Count(quantity, rules.Name), rules.Price*farm.Money(quantity)),
		Move:  game.Move{Action: game.Hire, Worker: kind, At: p.At, Quantity: quantity},
	}
}

func upgrading(p farm.Property, text string) Advice {
	return Advice{Text: text, Label: "Upgrade, " + p.UpgradePrice().String(), Move: game.Move{Action: game.Upgrade, At: p.At}}
}

func firstCattlefarm(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	if f.Count(farm.Cattlefarm) > 0 || f.Money < stillToPay(f, 1) {
		return Advice{}, false
	}
	if _, room := f.FreeSite(farm.Cattlefarm); !room {
		p := slices.MinFunc(f.Properties, func(a, b farm.Property) int { return cmp.Compare(a.DailyProfit(), b.DailyProfit()) })
		return Advice{
			Text:  fmt.Sprintf("Cattle earn the money, and the map has no room for them. The %s earns the least.", p),
			Label: "Demolish",
			Move:  game.Move{Action: game.Demolish, At: p.At},
		}, true
	}
	return offerBuild(g, farm.Cattlefarm, "Balls cost money, and cattle earn it. Build your first Cattlefarm.")
}

// makeRoom frees half of a full Cattlefarm for the kind of worker that it lacks.
func makeRoom(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind != farm.Cattlefarm || p.FreePlaces() > 0 && !p.DismissedToday {
			continue
		}
		for _, w := range p.Workers {
			if p.Count(w.Kind) > (p.Places()+1)/2 {
				name := words.A(w.Kind.Rules().Name)
				return Advice{
					Text:  fmt.Sprintf("A Cow earns only with a Feeder of its own, and the %s has no room for the pairs. Dismiss %s, and hire tomorrow.", p, name),
					Label: "Dismiss " + name,
					Move:  game.Move{Action: game.Dismiss, At: w.At},
				}, true
			}
		}
	}
	return Advice{}, false
}

func staffCattle(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	for _, p := range f.Properties {
		if p.Kind != farm.Cattlefarm || p.DismissedToday {
			continue
		}
		feeders, cows := p.Count(farm.Feeder), p.Count(farm.Cow)
		if short := min(feeders-cows, p.FreePlaces(), int(f.Money/farm.Cow.Rules().Price)); short > 0 {
			return hiring(p, farm.Cow, short, fmt.Sprintf("Each Feeder needs a Cow to earn anything. The %s needs %d more.", p, feeders-cows)), true
		}
		for wanted := min(max(firstPairs, cows)-feeders, p.FreePlaces()); wanted > 0; wanted-- {
			cost := farm.Feeder.Rules().Price*farm.Money(wanted) + farm.Cow.Rules().Price*farm.Money(max(0, feeders+wanted-cows))
			if f.Money >= cost+f.Reserve() {
				return hiring(p, farm.Feeder, wanted, fmt.Sprintf("Cattle pay in pairs, a Feeder to a Cow. Staff the %s: Feeders first.", p)), true
			}
		}
	}
	return Advice{}, false
}

func firstUpgrades(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Cattlefarm && p.Level < 3 && p.GainFromUpgrade() > 0 {
			return offer(g, upgrading(p, fmt.Sprintf(
				"Upgrades are where the money is: level 1 barely pays for its cows. Level %d adds about $%.0f a day.", p.Level+1, p.GainFromUpgrade())))
		}
	}
	return Advice{}, false
}

func keepStocked(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Count(farm.Cow) > 0 && p.Count(farm.Feeder) > 0 && !p.KeepStocked {
			return Advice{
				Text:  fmt.Sprintf("A Cow works %d days and dies. Keep the %s stocked, and it buys new ones itself.", farm.Cow.Rules().Lifespan+1, p),
				Label: "Keep stocked",
				Move:  game.Move{Action: game.Restock, At: p.At, On: true},
			}, true
		}
	}
	return Advice{}, false
}

// moreLand adds at most a field a day.
func (pl plan) moreLand(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	if !hasCattleAtWork(f) || f.Money < farm.Farmland.Rules().Price+pairPrice() {
		return Advice{}, false
	}
	for _, p := range f.Properties {
		if p.Kind == farm.Cattlefarm && p.Level < pl.settledLevel || p.Kind == farm.Farmland && daysWorked(p) == 0 {
			return Advice{}, false
		}
	}
	if f.Count(farm.Cattlefarm) < pl.cattlefarms {
		if _, room := f.FreeSite(farm.Cattlefarm); room {
			advice, found := offerBuild(g, farm.Cattlefarm, "Time for more cattle: a new Cattlefarm's first upgrades are cheap.")
			return advice, found && f.Money >= stillToPay(farm.Farm{}, firstPairs)
		}
	}
	text := "Build another Farmland: one more hunt a day, more rice, and one more post for a helper to grow at."
	if f.Count(farm.Farmland) == 0 {
		text = "Money is coming in, so hunts are what is short. Each worked Farmland adds one a day, and grows rice."
	}
	return offerBuild(g, farm.Farmland, text)
}

func upgradeForHunts(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Cattlefarm && p.Level < game.RancherLevel && g.HasPerk(game.Rancher) {
			return offer(g, upgrading(p, fmt.Sprintf("You are a Rancher: at level %d, the %s adds a hunt a day.", game.RancherLevel, p)))
		}
	}
	return Advice{}, false
}

// bestReturn picks the upgrade or the hire that pays for itself soonest.
func bestReturn(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	spare := f.Money - f.Reserve()
	var best Advice
	// The more is left to catch, the longer an investment has to pay.
	soonest := max(longestReturn, float64(g.Missing(dex.Anywhere))/10)
	isSooner := func(price farm.Money, gain float64) bool {
		if gain <= 0 || float64(price)/gain >= soonest {
			return false
		}
		soonest = float64(price) / gain
		return true
	}
	for _, p := range f.Properties {
		if p.Kind != farm.Cattlefarm {
			continue
		}
		if p.Level < farm.MaxLevel && p.UpgradePrice() <= spare {
			if gain := p.GainFromUpgrade(); isSooner(p.UpgradePrice(), gain) {
				best = upgrading(p, fmt.Sprintf("Upgrade the %s: level %d adds about $%.0f a day.", p, p.Level+1, gain))
			}
		}
		if pairs := min(p.FreePlaces()/2, int(spare/(pairPrice()+farm.Feeder.Rules().Salary))); pairs > 0 && !p.DismissedToday {
			if gain := p.GainFromHiring(farm.Feeder, farm.Cow); isSooner(pairPrice(), gain) {
				best = hiring(p, farm.Feeder, pairs, fmt.Sprintf("The %s has room. Each Feeder with a Cow adds about $%.0f a day.", p, gain))
			}
		}
	}
	return best, best != Advice{}
}
