package farm

import (
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/ui"
)

// daysEnded are the ledgers of the last move, which may have skipped several days.
func daysEnded(p *play.View) []game.Event {
	var ended []game.Event
	if p.Last != nil {
		for _, event := range p.Last.Events {
			if event.Kind == game.EventDayEnded {
				ended = append(ended, event)
			}
		}
	}
	return ended
}

// harvested is what the fields gave over the days that the last move ended.
func harvested(p *play.View) game.Crops {
	var sum game.Crops
	for _, event := range p.Last.Events {
		if event.Kind == game.EventHarvested {
			sum.Rice, sum.Berries = sum.Rice+event.Crops.Rice, sum.Berries+event.Crops.Berries
		}
	}
	return sum
}

// gainAt is what the property on that corner paid over those days.
func gainAt(days []game.Event, corner farm.Cell) farm.Money {
	var gain farm.Money
	for _, ended := range days {
		for _, reward := range ended.Ledger.Rewards {
			if reward.At == corner {
				gain += reward.Amount + reward.Helper
			}
		}
	}
	return gain
}

// lastNews is the last move's final event; the zero Event before the first move.
func lastNews(p *play.View) game.Event {
	if p.Last == nil {
		return game.Event{}
	}
	return p.Last.Events[len(p.Last.Events)-1]
}

// dayNews is what went wrong in the nights of the last move, or "".
func dayNews(p *play.View) string {
	for _, kind := range []game.EventKind{game.EventBankrupt, game.EventStoppedForCows, game.EventStoppedForRisk} {
		if news, happened := p.LastEvent(kind); happened {
			return news.Text(p.Dex)
		}
	}
	if sum := sumOf(daysEnded(p)); sum.Died > sum.Replaced {
		return ui.Count(sum.Died-sum.Replaced, "cow died last night and was", "cows died last night and were") + " not replaced."
	}
	return ""
}

// panelNews is what the last move did to the selected property or ground, or "".
func panelNews(p *play.View) string {
	news := lastNews(p)
	if evolved, ok := p.LastEvent(game.EventEvolved); ok {
		news = evolved // a badge or a trail may have followed it
	}
	if news.Property == "" || p.Selected == nil {
		return ""
	}
	site := farm.Farm{Properties: []farm.Property{{Kind: news.Property, At: news.At}}}
	_, onSite := site.PropertyAt(*p.Selected)
	return ui.Choose(onSite, news.Text(p.Dex), "")
}
