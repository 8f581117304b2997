package coach

import (
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/request"
)

// plan is a way to play an Adventure. Advise follows the standard one, and the
// tests measure it against others.
type plan struct {
	cattlefarms  int // fields take the rest of the map
	settledLevel int // of the first Cattlefarm, from which land pays sooner than levels do
	fieldLevel   int
	pressesAFind float64 // how many presses a new entry is worth: more wins sooner, and fewer is less work

	without []game.Action // kinds of move that it never makes
	noBait  bool
}

var standardPlan = plan{cattlefarms: 2, settledLevel: 4, fieldLevel: 7, pressesAFind: 7}

func (pl plan) makes(action game.Action) bool { return !slices.Contains(pl.without, action) }

// advise takes the first step that there is a call for. They are in the order in which a newcomer should learn them.
func (pl plan) advise(g game.Game) Advice {
	if g.Meeting != nil {
		return pl.adviseMeeting(g)
	}
	for _, step := range []func(game.Game) (Advice, bool){
		celebrate, pl.choosePerk, pl.claim, rescue, pl.firstCatch,
		firstCattlefarm, makeRoom, staffCattle, firstUpgrades, keepStocked, helpCattle,
		workFields, pl.evolve, pl.postGrower, pl.moreLand, pl.improveFields, growCattle, upgradeForHunts,
		pl.hunt, giveUp,
	} {
		if advice, found := step(g); found {
			return advice
		}
	}
	a, move := g.Adventure, game.Move{Action: game.EndDay}
	income := message.Nested("Income", a.Farm.Forecast().Income.Message())
	switch {
	case a.HuntsLeft == 0:
		return newAdvice(move, "next.end-day", income, message.Number("Hunts", g.HuntsTomorrow()))
	case a.ShopClosed():
		return newAdvice(move, "next.shop-closed", message.Count(a.HuntsLeft), income)
	}
	return newAdvice(move, "next.no-ball", message.Count(a.HuntsLeft), income)
}

func celebrate(g game.Game) (Advice, bool) {
	move := game.Move{Action: game.Hunt}
	if g.Adventure.HuntsLeft == 0 {
		move.Action = game.EndDay
	}
	_, won := g.LastEvent(game.EventWon)
	return newAdvice(move, "next.won"), won
}

// favourites ranks the perks by how many moves they tend to save, the best first.
var favourites = []game.Perk{
	game.Neighbour, game.Warden, game.Forager, game.Regular, game.LightStep, game.GentleHand, game.BountyHunter, game.GreenThumb,
	game.EarlyRiser, game.Rancher, game.Angler, game.NightOwl, game.Sprinter, game.Matchmaker, game.Herder, game.Tracker,
}

func (pl plan) choosePerk(g game.Game) (Advice, bool) {
	offer := g.PerksOnOffer()
	if len(offer) == 0 || !pl.makes(game.TakePerk) {
		return Advice{}, false
	}
	perk := slices.MinFunc(offer, func(a, b game.Perk) int { return slices.Index(favourites, a) - slices.Index(favourites, b) })
	return newAdvice(game.Move{Action: game.TakePerk, Perk: perk}, "next.perk", message.Nested("Perk", perk.Name())), true
}

// claim takes all the pay at once, unless a delivery would take the rice that helpers are about to eat.
func (pl plan) claim(g game.Game) (Advice, bool) {
	all := g.Claimable()
	places := slices.DeleteFunc(slices.Clone(all), func(place int) bool {
		r := g.Adventure.Requests[place]
		return r.Kind == request.Rice && g.Adventure.Stores.Rice-r.Need < riceForGrowers(g) && spareMoney(g) > g.Pay(r).Money
	})
	// A met request keeps its pay, so a farm that is not short collects in the evening.
	if len(places) == 0 || !pl.makes(game.Claim) || g.Adventure.HuntsLeft > 0 && spareMoney(g) > 500 {
		return Advice{}, false
	}
	move, r := game.Move{Action: game.Claim, Request: places[0]}, g.Adventure.Requests[places[0]]
	switch {
	case len(places) > 1 && len(places) == len(all):
		return newAdvice(game.Move{Action: game.ClaimAll}, "next.claim-all", message.Number("Requests", len(all))), true
	case r.IsDelivery():
		return newAdvice(move, "next.deliver", message.Nested("Crops", game.Delivery(r).Message())), true
	}
	return newAdvice(move, "next.claim", message.Nested("Request", r.Message())), true
}

// rescue speaks up when the money will not last the next few days. It makes the
// cattle earn if it can, and otherwise lets the dearest idle worker go.
func rescue(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	danger := message.New("next.danger-tonight")
	if !f.RisksBankruptcy() {
		if f.Money >= f.Reserve() || dailyProfit(f) >= 0 {
			return Advice{}, false
		}
		danger = message.New("next.danger-soon")
		if advice, found := staffCattle(g); found {
			return Advice{Move: advice.Move, Message: message.Join(danger, advice.Message)}, true
		}
	}
	var dearest farm.Worker
	for _, p := range f.Properties {
		for _, w := range p.Workers {
			idle := !w.Working() || p.Reward().Min < p.Salaries()
			if idle && w.Kind.Rules().Salary > dearest.Kind.Rules().Salary {
				dearest = w
			}
		}
	}
	remedy := message.New("next.dismiss", message.Nested("Worker", dearest.Kind.Count(1)))
	return Advice{Move: game.Move{Action: game.Dismiss, At: dearest.At}, Message: message.Join(danger, remedy)}, dearest.Kind != ""
}

// giveUp waits until the bag is empty: one bounty would start the farm again.
func giveUp(g game.Game) (Advice, bool) {
	return newAdvice(game.Move{Action: game.Bankrupt}, "next.bankrupt"), g.Bag.Total() == 0 && stalled(g.Adventure.Farm)
}
