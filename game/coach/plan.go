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
	pickers      int         // Employees in every ten places on a field
	prefers      []game.Perk // before the usual favourites

	without []game.Action // kinds of move that it never makes
	noBait  bool
}

var standardPlan = plan{cattlefarms: 2, settledLevel: 4, fieldLevel: 7, pickers: 5}

func (pl plan) makes(action game.Action) bool { return !slices.Contains(pl.without, action) }

// advise takes the first step that there is a call for. They are in the order in which a newcomer should learn them.
func (pl plan) advise(g game.Game) Advice {
	if g.Meeting != nil {
		return pl.adviseMeeting(g)
	}
	for _, step := range []func(game.Game) (Advice, bool){
		celebrate, pl.choosePerk, pl.claim, rescue, pl.firstCatch,
		firstCattlefarm, makeRoom, staffCattle, firstUpgrades, keepStocked, helpCattle,
		workFields, pl.evolve, pl.postGrower, pl.moreLand, pl.improveFields, bestReturn, upgradeForHunts,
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

// favourites ranks the perks by how much they tend to help, the best first.
var favourites = []game.Perk{
	game.Neighbour, game.Warden, game.Forager, game.BountyHunter, game.Angler, game.GentleHand, game.LightStep, game.GreenThumb,
	game.Regular, game.NightOwl, game.EarlyRiser, game.Matchmaker, game.Rancher, game.Sprinter, game.Herder, game.Tracker,
}

func (pl plan) choosePerk(g game.Game) (Advice, bool) {
	offer := g.PerksOnOffer()
	if len(offer) == 0 || !pl.makes(game.ChoosePerk) {
		return Advice{}, false
	}
	ranked := slices.Concat(pl.prefers, favourites)
	perk := slices.MinFunc(offer, func(a, b game.Perk) int { return slices.Index(ranked, a) - slices.Index(ranked, b) })
	return newAdvice(game.Move{Action: game.ChoosePerk, Perk: perk}, "next.perk", message.Text("Perk", perk.Name())), true
}

func (pl plan) claim(g game.Game) (Advice, bool) {
	for i, r := range g.Adventure.Requests {
		switch move := (game.Move{Action: game.Claim, Request: i}); {
		case !r.Met() && !r.IsDelivery() || !pl.makes(game.Claim) || g.Check(move) != nil:
		case r.Kind == request.Rice && g.Adventure.Stores.Rice-r.Need < riceForGrowers(g) && spareMoney(g) > g.Pay(r).Money:
		case r.IsDelivery():
			return newAdvice(move, "next.deliver", message.Nested("Crops", game.Delivery(r).Message())), true
		default:
			return newAdvice(move, "next.claim", message.Nested("Request", r.Message())), true
		}
	}
	return Advice{}, false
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
