package game

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/capture"
)

func payBounty(d *draft, t throw) {
	if t.caught && t.wasKnown {
		bounty := d.Bounty(d.Dex.At(t.entry))
		d.Adventure.Farm = d.Adventure.Farm.Earn(bounty)
		d.recorded(EventCaught).Money = bounty
	}
}

func askThrow(g Game, move Move) string {
	if move.Ball != capture.Master || !g.Caught.Has(g.Meeting.Entry) {
		return ""
	}
	species := g.Dex.At(g.Meeting.Entry)
	return fmt.Sprintf("Use a %s Master Ball on %s? You have caught one already, and the bounty is only %s.",
		g.Price(capture.Master), species.Label(), g.Bounty(species))
}
