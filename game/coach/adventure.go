package coach

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/words"
)

// step is one thing to do, if there is a call for it.
type step func(game.Game) (Advice, bool)

// advise takes the steps in the order in which a newcomer should learn them.
func (pl plan) advise(g game.Game) Advice {
	if g.Meeting != nil {
		return pl.adviseMeeting(g)
	}
	for _, next := range []step{
		celebrate, pl.choosePerk, pl.claim, rescue, pl.firstCatch,
		firstCattlefarm, makeRoom, staffCattle, firstUpgrades, keepStocked, helpCattle,
		workFields, pl.evolve, pl.plantHelper, pl.moreLand, pl.improveFields, bestReturn, upgradeForHunts,
		pl.hunt, giveUp,
	} {
		if advice, found := next(g); found {
			return advice
		}
	}
	return endDay(g)
}

func celebrate(g game.Game) (Advice, bool) {
	if _, won := g.LastEvent(game.EventWon); !won {
		return Advice{}, false
	}
	advice := hunting(dex.Anywhere, false, "")
	if g.Check(advice.Move) != nil {
		advice = endDay(g)
	}
	advice.Text = "You did it! Play on for bounties, or play again and beat your day."
	return advice, true
}

// firstCatch puts the hunt before the farm, unless a farm is there and losing money.
func (pl plan) firstCatch(g game.Game) (Advice, bool) {
	if g.Totals.Caught > 0 || g.Adventure.Farm.Reserve() > 0 {
		return Advice{}, false
	}
	return pl.hunt(g)
}

func endDay(g game.Game) Advice {
	a := g.Adventure
	text := fmt.Sprintf("End the day: the farm pays %s, and you get %d new hunts.", a.Farm.Forecast().Income, g.HuntsTomorrow())
	if a.HuntsLeft > 0 {
		why := "the farm needs its money"
		if a.ShopClosed() {
			why = "the shop is closed"
		}
		text = fmt.Sprintf("You have %s left but no ball, and %s. End the day: it pays %s.", words.Count(a.HuntsLeft, "hunt"), why, a.Farm.Forecast().Income)
	}
	return Advice{Text: text, Label: "End day", Move: game.Move{Action: game.EndDay}}
}
