package game

import (
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
)

// Message tells the event in a sentence or two. It is zero for an unknown kind.
func (e Event) Message(d *dex.Dex) message.Message {
	name, money := message.Nested("Name", d.Name(e.Entry)), message.Money("Money", e.Money)
	if e.Shiny {
		name = message.Nested("Name", message.New("event.shiny", name))
	}
	switch kind := e.Kind; {
	case kind == EventMet:
		return message.New("event.met", name)
	case kind == EventThrew && e.Outcome == capture.CriticalCatch:
		return message.New("event.threw-critical", message.Nested("Ball", e.Ball.Count(1)))
	case kind == EventThrew && e.Outcome.Catches():
		return message.New("event.threw", message.Nested("Ball", e.Ball.Count(1)))
	case kind == EventThrew:
		return message.New("event.missed", message.Nested("Ball", e.Ball.Count(1)), name)
	case kind == EventCaught && e.New:
		return message.New("event.caught-new", name)
	case kind == EventCaught && e.Money > 0:
		return message.New("event.caught-bounty", name, money)
	case kind == EventCaught:
		return message.New("event.caught-again", name)
	case kind == EventWeakened:
		return message.New("event.weakened", name, message.Number("HP", e.HP))
	case kind == EventFled:
		return message.New("event.fled", name)
	case kind == EventLeft:
		return message.New("event.left", name)
	case kind == EventLulled:
		return message.New("event.lulled", name)
	case kind == EventWithdrew:
		return message.New("event.withdrew", name)
	case kind == EventTrailed:
		return message.New("event.trailed")
	case kind == EventBaited:
		return message.New("event.baited", message.Nested("Crops", e.Crops.Message()))
	case kind == EventBought:
		return message.New("event.bought", message.Nested("Balls", e.Ball.Count(e.Quantity)), money)

	case kind == EventBuilt:
		return message.New("event.built", e.place(), money)
	case kind == EventHired:
		return message.New("event.hired", message.Nested("Workers", e.Worker.Count(e.Quantity)), e.place(), money)
	case kind == EventStaffed:
		return message.New("event.staffed", message.Count(e.Quantity), e.place(), money)
	case kind == EventUpgraded:
		return message.New("event.upgraded", e.place(), message.Number("Level", e.Level), money)
	case kind == EventDismissed:
		return message.New("event.dismissed", message.Nested("Worker", e.Worker.Count(1)), e.place())
	case kind == EventDemolished:
		return message.New("event.demolished", e.place())
	case kind == EventHelperSet && e.On:
		return message.New("event.helper-set", name, e.place())
	case kind == EventHelperSet:
		return message.New("event.helper-gone", e.place())
	case kind == EventRestockSet && e.On:
		return message.New("event.restock-on", e.place())
	case kind == EventRestockSet:
		return message.New("event.restock-off", e.place())

	case kind == EventDayEnded:
		return e.dayEnded()
	case kind == EventHarvested:
		return message.New("event.harvested", message.Nested("Crops", e.Crops.Message()))
	case kind == EventStoppedForCows:
		return message.New("event.stopped-for-cows")
	case kind == EventStoppedForRisk:
		return message.New("event.stopped-for-risk")
	case kind == EventBankrupt:
		return message.New("event.bankrupt", message.Money("Money", farm.StartingMoney), message.Number("Day", e.ShopOpens))

	case kind == EventEvolved:
		return message.New("event.evolved", message.Nested("From", d.Name(e.From)), message.Nested("Crops", e.Crops.Message()), name)
	case kind == EventFollowed:
		return message.New("event.followed", name, message.Nested("From", d.Name(e.From)))
	case kind == EventRequestMet:
		return message.New("event.request-met", message.Nested("Request", e.Request.Message()))
	case kind == EventClaimed:
		return message.New("event.claimed", message.Nested("Request", e.Request.Message()), message.Nested("Pay", e.Request.Pay.Message()))
	case kind == EventBadge:
		return message.New("event.badge", message.Nested("Habitat", e.Habitat.Name()))
	case kind == EventPerkChosen:
		return message.Join(message.New("event.perk-chosen", message.Nested("Perk", e.Perk.Name())), e.Perk.Effect())
	case kind == EventTrailsOpened:
		return message.New("event.trails-opened", message.Nested("Habitat", e.Habitat.Name()))
	case kind == EventWon:
		return message.New("event.won", message.Number("Day", e.Day))
	case kind == EventOutOfBalls:
		return message.New("event.out-of-balls")
	case kind == EventBonus:
		return message.New("event.bonus", message.Type("Type", e.Bonus.Type), message.Number("Points", e.Bonus.Points))
	case kind == EventTrekEnded:
		return message.New("event.trek-ended")
	case kind == EventQuit:
		return message.New("event.quit")
	}
	return message.Message{}
}

func (e Event) place() message.Value {
	if e.Number == 0 { // stored before properties had numbers
		return message.Nested("Place", message.New("farm.property-at", message.Nested("Kind", e.Property.Name()), message.Text("Cell", e.At.String())))
	}
	return message.Nested("Place", e.Property.Label(e.Number))
}

func (e Event) dayEnded() message.Message {
	l := e.Ledger
	income := message.Money("Income", l.Income()+e.Money) // a journal keeps the rewards' sum, in Money
	sentences := []message.Message{message.New("event.day-ended", message.Number("Day", e.Day), income, message.Money("Salaries", l.Salaries))}
	if l.Died > 0 {
		sentences = append(sentences, message.New("event.cows-died", message.Count(l.Died)))
	}
	if l.Replaced > 0 {
		sentences = append(sentences, message.New("event.cows-replaced", message.Count(l.Replaced), message.Money("Money", l.Restocking)))
	}
	return message.Join(sentences...)
}
