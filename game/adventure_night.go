package game

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/words"
	"github.com/tallgrass/tallgrass/game/message"
)

// chartedDays bounds MoneyByDay, so that a save does not grow with the game.
const chartedDays = 60

// night is the end of one day, for the steps that make it up.
type night struct {
	givenUp bool        // the player has declared bankruptcy
	hunts   int         // what the day's work has earned for tomorrow
	berries int         // picked today
	ledger  farm.Ledger // once the farm is settled
}

// nightSteps run in this order. Those before dawn belong to the day that ends.
var nightSteps = []func(*draft, *night){
	leaveMeeting, countHunts, pickBerries, settleFarm, storeHarvest, countBankruptcy, dawn, chartMoney, postRequests,
}

func bankruptcyTerms() string {
	return fmt.Sprintf("Bankruptcy clears the map and your stores, sets your money to %s and closes the shop for %d days. Your Pokédex and balls stay.",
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

// askAboutSkipping is a Careful SkipAhead's question. It names what the days until after would cost.
func askAboutSkipping(g, after Game) message.Message {
	var losses []message.Message
	a := g.Adventure
	if a.HuntsLeft > 0 {
		losses = append(losses, message.New("loss.hunts", message.Count(a.HuntsLeft)))
	}
	if g.Meeting != nil {
		losses = append(losses, message.New("loss.meeting", message.Text("Name", g.Dex.At(g.Meeting.Entry).Label())))
	}
	for place, r := range a.Requests {
		if checkClaim(g, Move{Request: place}) == nil && after.Adventure.Requests[place] != r {
			losses = append(losses, message.New("loss.request", message.Text("Request", r.String())))
		}
	}
	if medal := MedalFor(g.Dex.Len(), a.Day); !g.Won() && MedalFor(g.Dex.Len(), after.Adventure.Day) != medal {
		losses = append(losses, message.New("loss.medal", message.Text("Medal", medal.Name())))
	}
	if losses == nil {
		return message.Message{}
	}
	return message.New("ask.skip", message.Nested("Losses", losses...), message.Text("Risk", askEndDay(g, Move{})))
}

// NightWarning says what went wrong in the last night of the last move, if anything did.
func (g Game) NightWarning() string {
	for _, kind := range []EventKind{EventBankrupt, EventStoppedForCows, EventStoppedForRisk} {
		if event, happened := g.LastEvent(kind); happened {
			return event.Text(g.Dex)
		}
	}
	if ended, happened := g.LastEvent(EventDayEnded); happened && ended.Ledger.Died > ended.Ledger.Replaced {
		return words.Capital(words.Count(ended.Ledger.Died-ended.Ledger.Replaced, "cow")) + " died last night, with no replacement."
	}
	return ""
}

func askBankrupt(Game, Move) string {
	return "Declare bankruptcy and end the day? " + bankruptcyTerms()
}

func (d *draft) endDay(Move) { d.pass(night{}) }

func (d *draft) declareBankruptcy(Move) { d.pass(night{givenUp: true}) }

func (d *draft) skipAhead(Move) {
	for day := 1; ; day++ {
		ledger := d.pass(night{})
		switch {
		case ledger.Bankrupt || day == MaxSkippedDays:
			return
		case ledger.Died > ledger.Replaced:
			d.record(Event{Kind: EventStoppedForCows})
			return
		case d.Adventure.Farm.RisksBankruptcy():
			d.record(Event{Kind: EventStoppedForRisk})
			return
		}
	}
}

func (d *draft) pass(n night) farm.Ledger {
	for _, step := range nightSteps {
		step(d, &n)
	}
	return n.ledger
}

func leaveMeeting(d *draft, _ *night) { d.leave(Move{}) }

func countHunts(d *draft, n *night) { n.hunts = d.HuntsTomorrow() }

func settleFarm(d *draft, n *night) {
	if n.givenUp {
		d.Adventure.Farm, n.ledger = farm.New(), farm.Ledger{Bankrupt: true}
		return
	}
	d.Adventure.Farm, n.ledger = d.Adventure.Farm.EndDay(d.roll)
	d.record(Event{Kind: EventDayEnded, Ledger: new(n.ledger)})
}

func countBankruptcy(d *draft, n *night) {
	if a := d.Adventure; n.ledger.Bankrupt {
		a.Bankruptcies++
		a.ShopOpens = a.Day + 1 + ShopClosedDays
		d.record(Event{Kind: EventBankrupt, ShopOpens: a.ShopOpens})
	}
}

func dawn(d *draft, n *night) {
	d.Adventure.Day++
	d.Adventure.HuntsLeft = n.hunts
}

func chartMoney(d *draft, _ *night) {
	a := d.Adventure
	a.MoneyByDay = append(a.MoneyByDay[max(0, len(a.MoneyByDay)+1-chartedDays):], a.Farm.Money)
}
