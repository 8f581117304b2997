// Package coach writes the "what next" line. Its advice is a way to play well,
// not a rule, and may get better in later versions.
package coach

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game"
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

var advisers = map[game.Mode]func(game.Game) Advice{game.Safari: adviseSafari, game.Adventure: standardPlan.advise}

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
