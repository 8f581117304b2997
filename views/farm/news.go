package farm

import (
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/views/play"
)

func lastEvents(p *play.View) []game.Event {
	if p.Last == nil {
		return nil
	}
	return p.Last.Events
}

// daysEnded are the ledgers of the last move, which may have skipped several days.
func daysEnded(p *play.View) []game.Event {
	return slices.DeleteFunc(slices.Clone(lastEvents(p)), func(e game.Event) bool { return e.Kind != game.EventDayEnded })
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

// panelNews is what the last move did to the selected property or ground, or "".
func panelNews(p *play.View) string {
	for _, event := range lastEvents(p) {
		if event.Property == "" || p.Selected == nil {
			continue
		}
		site := farm.Farm{Properties: []farm.Property{{Kind: event.Property, At: event.At}}}
		if _, onSite := site.PropertyAt(*p.Selected); onSite {
			return p.Say(event.Message(p.Dex))
		}
	}
	return ""
}
