package coach

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
)

const (
	firstPairs    = 2    // Feeders and Cows that a new Cattlefarm starts with
	longestReturn = 15.0 // days that an investment may take to pay for itself
)

// BuildWarning says what is unwise about building a property. It is zero if nothing is.
func BuildWarning(f farm.Farm, kind farm.PropertyKind, corner farm.Cell) message.Message {
	after, err := f.Build(kind, corner)
	if needed := stillToPay(after, firstPairs); err == nil && !hasCattleAtWork(f) && after.Money < needed {
		return message.New("next.build-warning", message.Money("Left", after.Money), message.Money("Needed", needed))
	}
	return message.Message{}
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
	return slices.ContainsFunc(f.Properties, func(p farm.Property) bool { return p.Count(farm.Feeder) > 0 && p.Count(farm.Cow) > 0 })
}

func dailyProfit(f farm.Farm) (profit float64) {
	for _, p := range f.Properties {
		profit += p.DailyProfit()
	}
	return profit
}

// stalled reports whether the farm has no cattle, and cannot pay for a start within a week.
func stalled(f farm.Farm) bool {
	return !hasCattleAtWork(f) && f.Money+farm.Money(7*max(0, dailyProfit(f))) < stillToPay(f, 1)
}

// ifAffordable gives the advice if its move is allowed and leaves the next days' bills paid.
func ifAffordable(g game.Game, move game.Move, key message.Key, values ...message.Value) (Advice, bool) {
	after, _, err := g.Play(move)
	return newAdvice(move, key, values...), err == nil && after.Adventure.Farm.Money >= after.Adventure.Farm.Reserve()
}

// sites are where properties leave the most room for each other, in the order to build.
var sites = map[farm.PropertyKind][]farm.Cell{
	farm.Cattlefarm: {{X: 0, Y: 0}, {X: 6, Y: 0}, {X: 0, Y: 6}},
	farm.Farmland:   {{X: 6, Y: 6}, {X: 11, Y: 6}, {X: 6, Y: 11}, {X: 11, Y: 11}, {X: 0, Y: 6}, {X: 0, Y: 11}, {X: 6, Y: 0}, {X: 11, Y: 0}},
}

// building is a move that the rules refuse if the map has no room.
func building(f farm.Farm, kind farm.PropertyKind) game.Move {
	for _, site := range sites[kind] {
		if _, err := f.Build(kind, site); err == nil {
			return game.Move{Action: game.Build, Property: kind, At: site}
		}
	}
	site, _ := f.FreeSite(kind)
	return game.Move{Action: game.Build, Property: kind, At: site}
}

func hiring(p farm.Property, kind farm.WorkerKind, quantity int) game.Move {
	return game.Move{Action: game.Hire, Worker: kind, At: p.At, Quantity: quantity}
}

func upgrading(p farm.Property) game.Move { return game.Move{Action: game.Upgrade, At: p.At} }

func firstCattlefarm(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	if f.Count(farm.Cattlefarm) > 0 || f.Money < stillToPay(f, 1) {
		return Advice{}, false
	}
	if _, room := f.FreeSite(farm.Cattlefarm); !room {
		p := slices.MinFunc(f.Properties, func(a, b farm.Property) int { return cmp.Compare(a.DailyProfit(), b.DailyProfit()) })
		return newAdvice(game.Move{Action: game.Demolish, At: p.At}, "next.demolish", place(p)), true
	}
	return ifAffordable(g, building(f, farm.Cattlefarm), "next.first-cattle")
}

// makeRoom frees half of a full Cattlefarm for the kind of worker that it lacks.
func makeRoom(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		for _, w := range p.Workers {
			if p.Kind == farm.Cattlefarm && (p.FreePlaces() == 0 || p.DismissedToday) && p.Count(w.Kind) > (p.Places()+1)/2 {
				return newAdvice(game.Move{Action: game.Dismiss, At: w.At}, "next.make-room", message.Nested("Worker", w.Kind.Count(1))), true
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
			return newAdvice(hiring(p, farm.Cow, short), "next.cows", place(p), message.Count(feeders-cows)), true
		}
		for wanted := min(max(firstPairs, cows)-feeders, p.FreePlaces()); wanted > 0; wanted-- {
			cost := farm.Feeder.Rules().Price*farm.Money(wanted) + farm.Cow.Rules().Price*farm.Money(max(0, feeders+wanted-cows))
			if f.Money >= cost+f.Reserve() {
				return newAdvice(hiring(p, farm.Feeder, wanted), "next.feeders", place(p)), true
			}
		}
	}
	return Advice{}, false
}

func firstUpgrades(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Cattlefarm && p.Level < 3 && p.GainFromUpgrade() > 0 {
			return ifAffordable(g, upgrading(p), "next.first-upgrade", message.Number("Level", p.Level+1), gainADay(p.GainFromUpgrade()))
		}
	}
	return Advice{}, false
}

func keepStocked(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Count(farm.Cow) > 0 && p.Count(farm.Feeder) > 0 && !p.KeepStocked {
			days := message.Number("Days", farm.Cow.Rules().Lifespan+1)
			return newAdvice(game.Move{Action: game.Restock, At: p.At, On: true}, "next.restock", days, place(p)), true
		}
	}
	return Advice{}, false
}

func upgradeForHunts(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Cattlefarm && p.Level < game.RancherLevel && g.HasPerk(game.Rancher) {
			return ifAffordable(g, upgrading(p), "next.rancher", message.Number("Level", game.RancherLevel), place(p))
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
				best = newAdvice(upgrading(p), "next.upgrade", place(p), message.Number("Level", p.Level+1), gainADay(gain))
			}
		}
		if pairs := min(p.FreePlaces()/2, int(spare/(pairPrice()+farm.Feeder.Rules().Salary))); pairs > 0 && !p.DismissedToday {
			if gain := p.GainFromHiring(farm.Feeder, farm.Cow); isSooner(pairPrice(), gain) {
				best = newAdvice(hiring(p, farm.Feeder, pairs), "next.more-pairs", place(p), gainADay(gain))
			}
		}
	}
	return best, best.Move != game.Move{}
}
