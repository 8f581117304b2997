package coach

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
)

const (
	firstPairs    = 2    // Feeders and Cows that a new Cattlefarm starts with
	youngLevel    = 3    // below which a Cattlefarm barely pays for its cows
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

func upgrading(p farm.Property, levels int) game.Move {
	return game.Move{Action: game.Upgrade, At: p.At, Levels: levels}
}

func staffing(p farm.Property, quantity int) game.Move {
	return game.Move{Action: game.Staff, At: p.At, Quantity: quantity}
}

func firstCattlefarm(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	if f.Count(farm.Cattlefarm) > 0 || f.Money < stillToPay(f, 1) {
		return Advice{}, false
	}
	if _, room := f.FreeSite(farm.Cattlefarm); !room {
		p := slices.MinFunc(f.Properties, func(a, b farm.Property) int { return cmp.Compare(a.DailyProfit(), b.DailyProfit()) })
		return newAdvice(game.Move{Action: game.Demolish, At: p.At}, "next.demolish", place(g, p)), true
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

// staffCattle gives a Cattlefarm its first pairs, and each Feeder or Cow a partner.
func staffCattle(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	for _, p := range f.Properties {
		wanted := 2*max(firstPairs, p.Count(farm.Feeder), p.Count(farm.Cow)) - len(p.Workers)
		if p.Kind != farm.Cattlefarm || p.DismissedToday || wanted == 0 {
			continue
		}
		// Cows for idle Feeders draw no salary and earn tonight, so they may take the reserve.
		cows := min(p.Count(farm.Feeder)-p.Count(farm.Cow), p.MostStaff(f.Money))
		if quantity := max(cows, min(wanted, p.MostStaff(f.Money-f.Reserve()))); quantity > 0 {
			return newAdvice(staffing(p, quantity), "next.staff", place(g, p)), true
		}
	}
	return Advice{}, false
}

func keepStocked(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Count(farm.Cow) > 0 && p.Count(farm.Feeder) > 0 && !p.KeepStocked {
			days := message.Number("Days", farm.Cow.Rules().Lifespan+1)
			return newAdvice(game.Move{Action: game.Restock, At: p.At, On: true}, "next.restock", days, place(g, p)), true
		}
	}
	return Advice{}, false
}

func upgradeForHunts(g game.Game) (Advice, bool) {
	for _, p := range g.Adventure.Farm.Properties {
		if p.Kind == farm.Cattlefarm && p.Level < game.RancherLevel && g.HasPerk(game.Rancher) {
			return ifAffordable(g, upgrading(p, game.RancherLevel-p.Level), "next.rancher", message.Number("Level", game.RancherLevel), place(g, p))
		}
	}
	return Advice{}, false
}

// growCattle buys several levels or pairs at a time, for the Cattlefarm at the lowest level first.
func growCattle(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	spare := f.Money - f.Reserve() - g.Price(capture.Poke)*farm.Money(max(0, g.Adventure.HuntsLeft-g.Bag.Total())) // a ball for each hunt
	// The more is left to catch, the longer a level has to pay for itself.
	days := max(longestReturn, float64(g.Missing(dex.Anywhere))/10)
	for _, p := range slices.SortedFunc(slices.Values(f.Properties), func(a, b farm.Property) int { return a.Level - b.Level }) {
		if p.Kind != farm.Cattlefarm {
			continue
		}
		if quantity := p.MostStaff(spare); quantity > 1 && p.Level >= youngLevel && !p.DismissedToday {
			return newAdvice(staffing(p, quantity), "next.more-pairs", place(g, p), gainADay(p.GainFromHiring(farm.Feeder, farm.Cow))), true
		}
		for levels := p.MostLevels(spare); levels > 0; levels-- {
			if float64(p.UpgradePrice(levels)-p.UpgradePrice(levels-1)) < days*p.GainFromUpgrade(1) {
				return newAdvice(upgrading(p, levels), "next.upgrade", place(g, p), message.Number("Level", p.Level+levels), gainADay(p.GainFromUpgrade(levels))), true
			}
		}
	}
	return Advice{}, false
}

// firstUpgrades puts a young Cattlefarm's cheap levels before all other spending.
func firstUpgrades(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	for _, p := range f.Properties {
		if p.Kind == farm.Cattlefarm && p.Level < youngLevel && p.GainFromUpgrade(1) > 0 {
			levels := max(1, min(p.MostLevels(f.Money-f.Reserve()), youngLevel-p.Level))
			return ifAffordable(g, upgrading(p, levels), "next.first-upgrade", message.Number("Level", p.Level+levels), gainADay(p.GainFromUpgrade(levels)))
		}
	}
	return Advice{}, false
}
