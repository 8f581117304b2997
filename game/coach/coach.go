// Package coach writes the "what next" line. Its advice is a way to play well,
// not a rule, and may get better in later versions.
package coach

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/words"
)

// Advice is the next thing to do.
type Advice struct {
	Text  string
	Label string    // a few words for a button that makes the move
	Move  game.Move // one that Game.Check allows; the zero Move when the game is over
}

// Advise says what to do next.
func Advise(g game.Game) Advice {
	if g.Over {
		return Advice{Text: "This game is over. Read the final statistics, or play again."}
	}
	return advisers[g.Mode](g)
}

var advisers = map[game.Mode]func(game.Game) Advice{game.Safari: adviseSafari, game.Adventure: adviseAdventure}

func adviseAdventure(g game.Game) Advice {
	switch {
	case g.Meeting != nil:
		return adviseMeeting(g)
	case g.Adventure.Farm.RisksBankruptcy():
		return adviseRescue(g)
	}
	if _, won := g.LastEvent(game.EventWon); won {
		return Advice{Text: "You did it! Play on for bounties, or play again and beat your day.", Label: "End day", Move: game.Move{Action: game.EndDay}}
	}
	hunt, canHunt := adviseHunt(g)
	if canHunt && g.Totals.Caught == 0 {
		return hunt
	}
	if advice, found := adviseFarm(g); found {
		return advice
	}
	if canHunt {
		return hunt
	}
	return adviseEvening(g)
}

func adviseSafari(g game.Game) Advice {
	if g.Meeting == nil {
		return Advice{
			Text:  fmt.Sprintf("Hunt to meet a Pokémon. You have %s left.", words.Count(g.Bag.Total(), "ball")),
			Label: "Hunt",
			Move:  game.Move{Action: game.Hunt},
		}
	}
	advice := Advice{Text: "Choose a ball. You get one throw.", Label: "Throw"}
	for _, ball := range g.Mode.Balls() {
		if advice.Move = (game.Move{Action: game.Throw, Ball: ball}); g.Check(advice.Move) == nil {
			break
		}
	}
	return advice
}

func adviseHunt(g game.Game) (Advice, bool) {
	move := game.Move{Action: game.Hunt}
	most := 0
	for _, habitat := range dex.Habitats() {
		if missing := g.Missing(habitat); missing > most {
			move.Habitat, most = habitat, missing
		}
	}
	if g.Check(move) != nil || !hasBallToThrow(g) {
		return Advice{}, false
	}
	hunts := words.Count(g.Adventure.HuntsLeft, "hunt")
	advice := Advice{Label: "Hunt in the " + move.Habitat.Name(), Move: move}
	switch {
	case most == 0:
		advice.Text = fmt.Sprintf("Your Pokédex is complete. You have %s left today, for bounties.", hunts)
		advice.Label = "Hunt anywhere"
	case g.Totals.Caught == 0:
		advice.Text = "Make your first catch: choose a habitat and hunt."
	default:
		advice.Text = fmt.Sprintf("You have %s left today, and the %s has %d still missing.", hunts, move.Habitat.Name(), most)
	}
	return advice, true
}

func adviseEvening(g game.Game) Advice {
	f := g.Adventure.Farm
	profit := 0.0
	for _, p := range f.Properties {
		profit += p.DailyProfit()
	}
	if profit < 2 && !hasCattleAtWork(f) && f.Money < stillToPay(f, 1) {
		return Advice{
			Text:  "This farm cannot earn its way back. Declaring bankruptcy gives you a clear map and fresh money.",
			Label: "Declare bankruptcy",
			Move:  game.Move{Action: game.Bankrupt},
		}
	}
	return Advice{
		Text:  fmt.Sprintf("End the day: the farm pays %s, and you get %d new hunts.", f.Forecast().Income, g.HuntsTomorrow()),
		Label: "End day",
		Move:  game.Move{Action: game.EndDay},
	}
}
