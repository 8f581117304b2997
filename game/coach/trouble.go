package coach

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/words"
)

// rescue speaks up when the money will not last the next few days. It makes the
// cattle earn if it can, and otherwise lets the dearest idle worker go.
func rescue(g game.Game) (Advice, bool) {
	f := g.Adventure.Farm
	tonight := f.RisksBankruptcy()
	if !tonight && (f.Money >= f.Reserve() || dailyProfit(f) >= 0) {
		return Advice{}, false
	}
	danger := "Tonight's salaries could bankrupt the farm."
	if !tonight {
		danger = "At this rate the farm is bankrupt within three days."
		if advice, found := staffCattle(g); found {
			advice.Text = danger + " " + advice.Text
			return advice, true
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
	name := words.A(dearest.Kind.Rules().Name)
	return Advice{
		Text:  fmt.Sprintf("%s Dismiss %s to lower the bill.", danger, name),
		Label: "Dismiss " + name,
		Move:  game.Move{Action: game.Dismiss, At: dearest.At},
	}, dearest.Kind != ""
}

func dailyProfit(f farm.Farm) float64 {
	profit := 0.0
	for _, p := range f.Properties {
		profit += p.DailyProfit()
	}
	return profit
}

// stalled reports whether the farm has no cattle, and cannot pay for a start within a week.
func stalled(f farm.Farm) bool {
	return !hasCattleAtWork(f) && f.Money+farm.Money(7*max(0, dailyProfit(f))) < stillToPay(f, 1)
}

// giveUp waits until the bag is empty: one bounty would start the farm again.
func giveUp(g game.Game) (Advice, bool) {
	return Advice{
		Text:  "With no balls for bounties, this farm cannot earn its way back. Bankruptcy gives you a clear map and fresh money.",
		Label: "Declare bankruptcy",
		Move:  game.Move{Action: game.Bankrupt},
	}, g.Bag.Total() == 0 && stalled(g.Adventure.Farm)
}
