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

// lastNews is how the last move ended; the zero Event before the first.
func lastNews(p *play.View) game.Event {
	if p.Last == nil {
		return game.Event{}
	}
	return p.Last.Events[len(p.Last.Events)-1]
}

// dayNews is what cut the last move's days short, or "".
func dayNews(p *play.View) string {
	switch news := lastNews(p); news.Kind {
	case game.EventBankrupt, game.EventStoppedForCows, game.EventStoppedForRisk:
		return news.Text(p.Dex)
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
